"""One server and one browser for each worker, and watched tabs for each test."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from harness.browser import NO_BROWSER, chromium, find_chromium

from ..needs import needs
from .tabs import Tabs

expect.set_options(timeout=20_000)
# Plotly is a third of the work of opening a page, so only the tests that look at charts load it.
NO_PLOTLY = "window.Plotly = { react: (chart) => chart.append(''), purge() {} }"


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
    is_watching, process = True, getattr(server, "process", None)

    def check_console(message):
        # A browser logs each failed attempt to reach a server that the test has stopped.
        is_down = bool(process) and process.poll() is not None
        is_expected = is_down and "NAME_NOT_RESOLVED" not in message.text
        # On a deep link, Streamlit first looks for its server under the page's own path.
        is_expected |= message.location["url"].endswith(("/health", "/host-config"))
        # Streamlit logs a request that falls into a cut connection. It is then sent again.
        is_expected |= "when disconnected from server" in message.text
        if message.type == "error" and is_watching and not is_expected:
            problems.append(f"{message.text} at {message.location['url']}")

    def new_page(screen="laptop", theme="light", charts=False):
        page = lent.enter_context(tabs.lend(screen))
        page.emulate_media(color_scheme=theme)
        if not charts:
            page.add_init_script(NO_PLOTLY)
        page.on("console", check_console)
        page.on("pageerror", lambda error: problems.append(error.stack))
        return page

    with ExitStack() as lent:
        yield new_page
        is_watching = False
        if process and server.process.poll() is not None:
            server.start()


@pytest.fixture
def page(new_page):
    return new_page()
