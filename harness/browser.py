"""The Chromium or Chrome that is already on this computer."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, ViewportSize, sync_playwright

from .server import HOST

LAPTOP: ViewportSize = {"width": 1280, "height": 720}
PHONE: ViewportSize = {"width": 390, "height": 844}
OTHER_SITE = "localhost"  # loopback too, but to a browser not the same site as HOST
NO_BROWSER = "no Chromium or Chrome was found: install one, or put it on PATH"

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find_chromium() -> str | None:
    mac = [
        folder / f"{name}.app/Contents/MacOS/{name}"
        for folder in (Path("/Applications"), Path.home() / "Applications")
        for name in ("Chromium", "Google Chrome")
    ]
    windows = [
        Path(os.environ[folder], name, "Application/chrome.exe")
        for folder in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
        for name in ("Chromium", "Google/Chrome")
        if folder in os.environ
    ]
    return next(filter(None, (shutil.which(str(p)) for p in (*_NAMES, *mac, *windows))), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    """It finds no host but this machine, so an outside request fails with a console error."""
    path = find_chromium()
    if not path:
        raise RuntimeError(NO_BROWSER)
    only_loopback = (
        f"--host-resolver-rules=MAP {OTHER_SITE} {HOST}, MAP * ~NOTFOUND, EXCLUDE {HOST}"
    )
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=[only_loopback]) as browser,
    ):
        yield browser


def sent_messages(page: Page) -> list[str | bytes]:
    """A list that grows with each websocket message to the server. Ask before the page opens."""
    sent: list[str | bytes] = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda data: sent.append(data)))
    return sent


def point(element: Locator, across: float = 0.5, down: float = 0.5) -> tuple[float, float]:
    """The place on screen at these proportions of an element's width and height."""
    box = element.bounding_box()
    if not box:
        raise ValueError(f"{element} is not shown")
    return box["x"] + across * box["width"], box["y"] + down * box["height"]
