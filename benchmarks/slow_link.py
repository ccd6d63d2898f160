"""The static site on a phone's link: 1.6 Mbit/s, 150 ms a request, gzip, and an empty cache.

A lesson is usable when its counts are painted. A whole lesson is every step of lesson 1, each
with its answer shown. An answer's wait runs from the Enter key to its verdict on the page.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from harness.browser import LAPTOP, chromium
from threshold_lab.hosts.site.build import build
from threshold_lab.lessons import load

from .site import cold_lesson
from .support.report import table, target
from .support.slow import SlowServer

ROUNDS = 5
READING_MS = 1500  # for each step
WAIT_FOR_VERDICT = """() => new Promise((resolve) => {
  const start = performance.now();
  const look = () => document.querySelector(".feedback") && resolve(performance.now() - start);
  new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  document.querySelector("form.card").requestSubmit();
})"""


def whole_lesson(browser: Browser, host: SlowServer) -> tuple[int, float]:
    """The bytes that it took, and the longest wait for a typed answer's verdict."""
    before, waits, steps = host.sent, [], load().core[0].steps
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        page.goto(f"{host.site}{steps[0].lesson.path}.html")
        for step in steps:
            page.get_by_role("heading", level=1, name=step.heading).wait_for()
            page.wait_for_timeout(READING_MS)
            if page.locator("#typed").count():
                page.locator("#typed").fill("3")
                waits.append(page.evaluate(WAIT_FOR_VERDICT))
            if page.locator("#reveal").count():
                page.locator("#reveal").click()
            if step is not steps[-1]:
                page.locator("a[rel=next]").click()
    return host.sent - before, max(waits)


def first_exercise(browser: Browser, host: SlowServer) -> float:
    with browser.new_context(viewport=LAPTOP) as context:
        page, start = context.new_page(), time.monotonic()
        page.goto(f"{host.site}practice.html")
        page.locator("[data-exercise]").wait_for(timeout=120_000)
        return 1000 * (time.monotonic() - start)


def measure(folder: Path) -> None:
    with SlowServer(folder) as host, chromium() as browser:
        link = f"{host.site}threshold.2.html"
        usable = median(cold_lesson(browser, link)[0] for _ in range(ROUNDS))
        size, wait = whole_lesson(browser, host)
        practice = first_exercise(browser, host)
    table(
        ("on the slow link", "time"),
        (f"a lesson is usable, median of {ROUNDS}", f"{usable:,.0f} ms"),
        ("practice shows its first exercise", f"{practice:,.0f} ms"),
    )
    target("a typed answer is marked within 100 ms", f"{wait:.0f} ms", wait <= 100)
    target("a whole lesson needs under 1 MB", f"{size / 1000:.0f} kB", size < 1_000_000)


def run() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        build(folder := Path(temporary, "site"), load())
        measure(folder)
