"""JupyterLab as a process on a free loopback port, with settings of its own."""

import json
import os
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.request import urlopen

from playwright.sync_api import Locator, Page

from .server import HOST, ROOT, STARTUP_SECONDS, free_port

# Without these, JupyterLab itself asks outside hosts for news and extensions.
QUIET = (
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
    "--LabApp.news_url=",
)
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false"},
    "notebook-extension/tracker": {"windowingMode": "none"},
}
IS_READY = """() => window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus
    === "idle" && !document.querySelector("#jupyterlab-splash")"""


@dataclass(frozen=True)
class Jupyter:
    url: str
    token: str
    folder: Path

    def open(self, page: Page, *sources: str) -> None:
        """A new notebook with these cells."""
        name = f"{secrets.token_hex(4)}.ipynb"
        empty: dict[str, object] = {"metadata": {}, "outputs": [], "execution_count": None}
        cells = [{"cell_type": "code", "source": source, **empty} for source in sources]
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python"}}
        notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": kernel, "cells": cells}
        (self.folder / name).write_text(json.dumps(notebook), encoding="utf-8")
        page.goto(f"{self.url}/doc/tree/{name}?token={self.token}")
        page.wait_for_function(IS_READY, timeout=1000 * STARTUP_SECONDS)


def run_cell(page: Page, number: int) -> Locator:
    """Gives the cell's output."""
    page.evaluate(
        """number => {
            jupyterapp.shell.currentWidget.content.activeCellIndex = number;
            return jupyterapp.commands.execute("notebook:run-cell");
        }""",
        number,
    )
    return page.locator(".jp-CodeCell").nth(number).locator(".jp-OutputArea")


@contextmanager
def jupyter() -> Iterator[Jupyter]:
    with tempfile.TemporaryDirectory() as home:
        port, token = free_port(), secrets.token_hex()
        for name, settings in SETTINGS.items():
            file = Path(home, "settings", "@jupyterlab", f"{name}.jupyterlab-settings")
            file.parent.mkdir(parents=True)
            file.write_text(json.dumps(settings), encoding="utf-8")
        own = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTERLAB_WORKSPACES_DIR", "IPYTHONDIR")
        env = {name: f"{home}/{name}" for name in own} | {
            "JUPYTERLAB_SETTINGS_DIR": f"{home}/settings",
            "JUPYTER_TOKEN": token,
            "PYTHONPATH": str(ROOT),
        }
        flags = [f"--ip={HOST}", f"--port={port}", "--no-browser", "--allow-root", *QUIET]
        command = [sys.executable, "-m", "jupyterlab", "--expose-app-in-browser", *flags]
        process = subprocess.Popen(
            command, cwd=home, env=os.environ | env, stderr=subprocess.DEVNULL
        )
        try:
            url, deadline = f"http://{HOST}:{port}", time.monotonic() + STARTUP_SECONDS
            while not _answers(url):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError("JupyterLab did not start")
                time.sleep(0.1)
            yield Jupyter(url, token, Path(home))
        finally:
            process.terminate()
            process.wait()


def _answers(url: str) -> bool:
    try:
        with urlopen(f"{url}/api", timeout=5):
            return True
    except OSError:
        return False
