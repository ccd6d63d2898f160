"""A page that is left ends its Python, and has it again after the Back button."""

import pytest
from playwright.sync_api import expect

from harness.browser import LAPTOP
from harness.static_host import StaticServer

pytestmark = pytest.mark.walk
# Playwright turns off the cache of pages, so these are the events that the browser would send.
SEND = "(name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true }))"


def test_python_ends_with_the_page_and_then_answers_what_it_was_asked(tabs, site_folder):
    link = "practice.html?seed=7"
    with StaticServer(site_folder) as host, tabs.browser.new_page(viewport=LAPTOP) as page:

        def leave_and_return(worker):
            with worker.expect_event("close"):
                page.evaluate(SEND, "pagehide")
            page.evaluate(SEND, "pageshow")

        with page.expect_worker() as started:
            page.goto(host.site + link)
        with page.expect_worker() as restarted:
            leave_and_return(started.value)  # while the exercise is still asked for
        expect(page.locator(".card")).to_be_visible(timeout=60_000)
        leave_and_return(restarted.value)
        with page.expect_worker():  # nothing was waiting, so it starts only when it is needed
            page.locator("#reveal").click()
        expect(page.locator(".outcome")).to_be_visible(timeout=60_000)
