"""A fresh server, as `streamlit run app.py` starts it."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.server import ROOT, Server
from threshold_lab.hosts.streamlit.payload import unpacked

from ..browser.firefox import until
from .test_install import first_run

STREAMLIT = (sys.executable, "-m", "streamlit", "run", "app.py")
NOT_THE_APP = shutil.ignore_patterns(".[!s]*", "node_modules", "tests", "docs", "__pycache__")
FINDERS = (".DS_Store", "._x.js", "._x.css", "._x.html", "._x.py", "._words.toml", "._lesson.md")
PAGES = ("lab", "your-data", "curves", "lab", "real-model", "reference", "your-data", "")
BROWSER = "import sys, pathlib; pathlib.Path('opened').write_text(sys.argv[1])"


# One test, because a start takes seconds.
@pytest.mark.walk
def test_a_fresh_server(tmp_path, subtests):
    clone = shutil.copytree(ROOT, tmp_path / "clone", ignore=NOT_THE_APP)
    for folder in list(clone.glob("**/")):
        for name in FINDERS:
            (folder / name).write_bytes(b"\x00\x05\x16\x07\xff\xfe")
    env = {"BROWSER": f'"{sys.executable}" -c "{BROWSER}" %s', "HOME": str(tmp_path)}

    with Server("--server.headless", "false", command=STREAMLIT, cwd=clone, env=env) as server:
        with subtests.test("gives every first visitor the page, whatever Finder left behind"):
            with ThreadPoolExecutor(len(PAGES)) as visitors:
                runs = list(visitors.map(lambda path: first_run(server, path), PAGES))
            for messages in runs:
                elements = [message.delta.new_element for message in messages]
                assert not any(element.HasField("alert") for element in elements), server.log
                panels = [e.bidi_component.bytes for e in elements if e.bidi_component.bytes]
                assert unpacked(panels[-1])["parts"]
            assert "Traceback" not in server.log

        with subtests.test("says its address, opens it, and advertises nothing"):
            assert f"Threshold Lab is at {server.url}/\n" in server.log
            assert until((clone / "opened").read_text) == f"{server.url}/"
            assert "skills" not in server.log
