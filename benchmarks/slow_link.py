"""The static site on a phone's link: 1.6 Mbit/s, 150 ms a request, gzip, and an empty cache.

A lesson is usable when its counts are painted. A whole lesson is every step, each with its answer
shown. An answer's wait runs from the Enter key to its verdict on the page.

`python -m benchmarks.slow_link --beside OLD` takes turns with the site that is built in the folder
OLD, and `--site FOLDER` measures a site that is already built.
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from harness.browser import LAPTOP, chromium
from threshold_lab.hosts.site.build import build
from threshold_lab.lessons import load
from threshold_lab.teaching.authoring.lesson import Lesson

from .site import cold_lesson
from .support.report import table, target
from .support.slow import ROUND_TRIP_S, SlowServer

ROUNDS = 5
LESSON = "threshold.2.html"
PRACTICE = ("practice.html", "practice.html?skill=f1")
WAIT_FOR_VERDICT = """() => new Promise((resolve) => {
  const start = performance.now();
  const look = () => document.querySelector(".feedback") && resolve(performance.now() - start);
  new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  document.querySelector("form.card").requestSubmit();
})"""


def wait_until_quiet(page: Page, host: SlowServer) -> None:
    """Until nothing has crossed the link for two round trips."""
    before = -1
    while before != host.sent:
        before = host.sent
        page.wait_for_timeout(2000 * ROUND_TRIP_S)


def whole_lesson(browser: Browser, host: SlowServer, lesson: Lesson) -> tuple[int, float]:
    """The bytes that it took, and the longest wait for a typed answer's verdict."""
    before, waits, steps = host.sent, [0.0], lesson.steps
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        page.goto(f"{host.site}{lesson.path}.html")
        for step in steps:
            page.get_by_role("heading", level=1, name=step.heading).wait_for()
            wait_until_quiet(page, host)
            if page.locator("#typed").count():
                page.locator("#typed").fill("3")
                waits.append(page.evaluate(WAIT_FOR_VERDICT))
            if page.locator("#reveal").count():
                page.locator("#reveal").click()
            if step is not steps[-1]:
                page.locator("a[rel=next]").click()
        wait_until_quiet(page, host)
    return host.sent - before, max(waits)


def first_exercise(browser: Browser, url: str) -> float:
    with browser.new_context(viewport=LAPTOP) as context:
        page, start = context.new_page(), time.monotonic()
        page.goto(url)
        page.locator("[data-exercise]").wait_for(timeout=120_000)
        return 1000 * (time.monotonic() - start)


def compare(browser: Browser, host: SlowServer, other: Path) -> None:
    with SlowServer(other) as beside:
        rounds = [
            [cold_lesson(browser, each.site + LESSON)[0] for each in (host, beside)]
            for _ in range(ROUNDS)
        ]
    ours, theirs = map(median, zip(*rounds, strict=True))
    result = f"{ours / theirs:.2f}× ({ours:,.0f} ms against {theirs:,.0f} ms)"
    target(f"a lesson is usable in 0.75× the time of {other}", result, ours <= 0.75 * theirs)


def measure(folder: Path, other: Path | None) -> None:
    with SlowServer(folder) as host, chromium() as browser:
        usable = median(cold_lesson(browser, host.site + LESSON)[0] for _ in range(ROUNDS))
        practice = {link: first_exercise(browser, host.site + link) for link in PRACTICE}
        table(
            ("on the slow link", "time"),
            (f"a lesson is usable, median of {ROUNDS}", f"{usable:,.0f} ms"),
            *((f"{link} shows an exercise", f"{ms:,.0f} ms") for link, ms in practice.items()),
        )
        if other:
            compare(browser, host, other)
        whole = {path: whole_lesson(browser, host, each) for path, each in load().lessons.items()}
    wait = max(wait for _, wait in whole.values())
    size, largest = max((size, path) for path, (size, _) in whole.items())
    target("a typed answer is marked within 100 ms", f"{wait:.0f} ms", wait <= 100)
    target("every lesson needs under 1 MB", f"{size / 1000:.0f} kB for {largest}", size < 1_000_000)


def run(site: Path | None = None, beside: Path | None = None) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        if not site:
            build(site := Path(temporary, "site"), load())
        measure(site, beside)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.slow_link")
    parser.add_argument("--site", type=Path, help="a built site, in place of a new build")
    parser.add_argument("--beside", type=Path, help="another built site to compare with")
    run(**vars(parser.parse_args()))
