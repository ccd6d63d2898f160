"""One server and one browser for each worker, and watched tabs for each test."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.harness.browser import NO_BROWSER, chromium, find_chromium
from benchmarks.harness.server import HOST

from ..needs import needs
from .tabs import Tabs

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def tabs(server):
    needs(find_chromium(), NO_BROWSER)
    with chromium() as browser:
        yield Tabs(browser, server.url)


@pytest.fixture
def problems():
    """What a page does wrong fails the test."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def new_page(tabs, server, problems):
    """Each call gives another person's browser. An error or an outside request is a problem."""
    is_watching, process = True, server.process

    def check_host(request):
        if urlsplit(request.url).hostname not in (HOST, None):
            problems.append(f"request to {request.url}")

    def check_console(message):
        # A browser logs each failed attempt to reach a server that the test has stopped.
        if message.type == "error" and is_watching and process.poll() is None:
            problems.append(f"{message.text} at {message.location['url']}")

    def new_page(screen="laptop", theme="light"):
        page = lent.enter_context(tabs.lend(screen))
        page.emulate_media(color_scheme=theme)
        page.on("request", check_host)
        page.on("websocket", check_host)
        page.on("console", check_console)
        page.on("pageerror", lambda error: problems.append(error.stack))
        return page

    with ExitStack() as lent:
        yield new_page
        is_watching = False
        if server.process.poll() is not None:
            server.start()


@pytest.fixture
def page(new_page):
    return new_page()
