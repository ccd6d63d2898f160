import fcntl
import gc
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from harness.server import Server
from harness.static_host import StaticServer
from threshold_lab.hosts.site.build import build
from threshold_lab.lessons import load

from .needs import needs

settings.register_profile("quick", max_examples=50, derandomize=True, deadline=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--site", action="store_true", help="use the static site, not the app")
    parser.addoption("--site-folder", type=Path, help="keep the site here, or use the one there")


def pytest_runtest_setup(item):
    if item.config.getoption("site") and item.get_closest_marker("app_only"):
        pytest.skip("it runs on the app only")


@pytest.fixture(scope="session")
def site_folder(request, tmp_path_factory):
    """Built once in a run: the first worker to ask builds it, and the others wait for it."""
    needs(shutil.which("npm"), "the static site needs Node.js")
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    folder = request.config.getoption("site_folder") or shared / "site"
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            build(own / "unfinished-site", load())
            shutil.move(own / "unfinished-site", folder)
    return folder.resolve()


@pytest.fixture(scope="session")
def server(request):
    is_site = request.config.getoption("site")
    with StaticServer(request.getfixturevalue("site_folder")) if is_site else Server() as server:
        yield server


def pytest_sessionstart():
    """Python would otherwise search the many long-lived objects for garbage again and again."""
    gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()
