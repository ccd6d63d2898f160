import pytest
from hypothesis import settings

from benchmarks.harness.server import Server

settings.register_profile("quick", max_examples=50, derandomize=True, deadline=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def server():
    with Server() as server:
        yield server
