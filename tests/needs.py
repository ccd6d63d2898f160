import os

import pytest


def needs(is_there, what_is_missing):
    """Skip a test that lacks its tool. In CI that is a failure."""
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(what_is_missing)
