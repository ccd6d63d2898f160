"""The wheel, installed outside the project and run from another folder."""

import os
import subprocess
import sys
from zipfile import ZipFile

import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.NewSession_pb2 import Config
from websockets.sync.client import connect

from harness.server import HOST, ROOT, Server
from threshold_lab.hosts.streamlit.payload import unpacked
from threshold_lab.launch import __version__
from threshold_lab.screens import contents

from ..visit import COURSE, visit

IMPORTS = """
import importlib, pkgutil, sys
import metrics, widgets, threshold_lab

STREAMLITS = ("threshold_lab.app", "threshold_lab.pages", "threshold_lab.hosts.streamlit")

def import_all(package):
    for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        if found.name not in STREAMLITS:
            module = importlib.import_module(found.name)
            if found.ispkg:
                import_all(module)

import_all(threshold_lab)
print(threshold_lab.__file__)
print(threshold_lab.metrics.roc_auc([0, 1, 0], [1, 2, 3]))
print(metrics.WHOSE, widgets.WHOSE)
print("streamlit" in sys.modules)
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def first_run(server, path):
    """The messages that a browser would get for a page."""
    request = BackMsg(rerun_script={"page_name": path})
    messages = []
    with connect(f"ws://{HOST}:{server.port}/_stcore/stream", proxy=None) as socket:
        socket.send(request.SerializeToString())
        while not messages or not messages[-1].HasField("script_finished"):
            messages.append(ForwardMsg.FromString(socket.recv(timeout=60)))
    return messages


def test_in_a_clone_metrics_imports_by_its_own_name():
    code = "from metrics import roc_auc; print(roc_auc([0, 1, 0], [1, 2, 3]))"
    assert run(sys.executable, "-c", code, cwd=ROOT) == "0.5\n"


def install(tmp_path):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    (command,) = site.glob("*/threshold-lab*")
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    return wheel, site, command, elsewhere


@pytest.mark.walk
def test_the_wheel_builds_the_same_static_site(tmp_path, site_folder):
    *_, command, elsewhere = install(tmp_path)
    assert "Wrote" in run(command, "site", "out", **elsewhere)
    for name in ("accuracy.2.html", "licences/threshold-lab.txt"):
        assert (tmp_path / "out" / name).read_bytes() == (site_folder / name).read_bytes()


# One test, so that parallel workers do not each build the wheel.
@pytest.mark.walk
def test_the_wheel(tmp_path, subtests: pytest.Subtests):
    wheel, site, command, elsewhere = install(tmp_path)
    for name in ("metrics", "widgets"):
        (tmp_path / f"{name}.py").write_text('WHOSE = "mine"')

    with subtests.test("holds one package"), ZipFile(wheel) as archive:
        folders = {name.split("/")[0] for name in archive.namelist()}
        assert folders == {"threshold_lab", f"threshold_lab-{__version__}.dist-info"}

    with subtests.test("credits the digits"):
        (info,) = site.glob("*.dist-info")
        metadata = (info / "METADATA").read_text(encoding="utf-8")
        assert "License-Expression: MIT AND CC-BY-4.0" in metadata
        for text in (metadata, (info / "licenses/LICENSE").read_text(encoding="utf-8")):
            assert "Alpaydin" in text
            assert "https://creativecommons.org/licenses/by/4.0/" in text

    with subtests.test("--help and --version"):
        assert "usage: threshold-lab" in run(command, "--help", **elsewhere)
        assert run(command, "--version", **elsewhere) == f"threshold-lab {__version__}\n"

    with subtests.test("every layer imports without Streamlit, beside a user's own modules"):
        shown = run(sys.executable, "-c", IMPORTS, **elsewhere).splitlines()
        assert shown == [str(site / "threshold_lab" / "__init__.py"), "0.5", "mine mine", "False"]

    with subtests.test("serves with its config"), Server(command=[command], **elsewhere) as server:
        messages = first_run(server, "lab")
        panels = [message.delta.new_element.bidi_component.bytes for message in messages]
        assert any(b"76.4%" in panel for panel in panels), server.log
        config = next(m.new_session.config for m in messages if m.HasField("new_session"))
        assert not config.gather_usage_stats
        assert config.toolbar_mode == Config.VIEWER
        for path in {path for menu in contents(COURSE).values() for path in menu}:
            sent = [each.delta.new_element.bidi_component.bytes for each in first_run(server, path)]
            shown = [part for panel in sent if panel for part in unpacked(panel)["parts"]]
            assert [part["name"] for part in shown] == list(visit(path).parts), server.log
            if lesson := COURSE.lessons.get(path):
                assert lesson.steps[0].name in [part["data"] for part in shown]
