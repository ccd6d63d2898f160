"""One server and one browser for each worker, and a fresh, watched page for each test."""

import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.harness.browser import LAPTOP, NO_BROWSER, chromium, find_chromium
from benchmarks.harness.server import HOST, Server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server():
    with Server() as server:
        yield server


@pytest.fixture
def new_page(browser, server):
    """Takes Playwright's context options. A console error or an outside request fails the test."""
    contexts, problems = [], []

    def check_host(request):
        if urlsplit(request.url).hostname not in (HOST, None):
            problems.append(f"request to {request.url}")

    def check_console(message):
        if message.type == "error":
            problems.append(f"{message.text} at {message.location['url']}")

    def new_page(**options):
        contexts.append(
            browser.new_context(**{"base_url": server.url, "viewport": LAPTOP} | options)
        )
        page = contexts[-1].new_page()
        page.on("request", check_host)
        page.on("websocket", check_host)
        page.on("console", check_console)
        page.on("pageerror", lambda error: problems.append(error.stack))
        return page

    yield new_page
    seen = list(problems)
    for context in contexts:
        context.close()
    assert seen == []


@pytest.fixture
def page(new_page):
    return new_page()
