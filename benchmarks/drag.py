"""From a pointer event to painted counts, with the pages taking turns.

A move is shown if the counts change before the next move. A page that shows no move is timed
from the release instead. Frames tick steadily, as a screen's do, so each time includes the wait
for the next one. At a steady pace the moves lock to one moment of the frame, and that wait hides
a page's own work; at an uneven pace it does not.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from playwright.sync_api import Browser, Page

from harness.browser import LAPTOP, chromium, point, sent_messages
from harness.server import Server

from .support import IN_PAGE
from .support.report import table, target
from .support.rivals import BARE, PLAIN, bare_url, plain_server

# A page needs a slider named Threshold, and counts that change at each of the STOPS.
LINKS = ("/lab", "/lab?more=1&show=metrics,curves,costs,population")
STOPS = (*range(46, 10, -4), *range(10, 74, 4))  # percent of the track, after a press at 50
ROUNDS = 8  # with fewer, the ratio at the uneven pace varies by more than a tenth
GAPS_MS = {"steady": (60, 60), "uneven": (17, 34)}
SETTLE_MS = 500


@dataclass
class Result:
    pace: str = "uneven"
    moves: int = 0
    messages: int = 0
    held_ms: list[float] = field(default_factory=list)
    released_ms: list[float] = field(default_factory=list)

    @property
    def shown(self) -> float:
        return len(self.held_ms) / self.moves

    def ms(self, percentile: int) -> float:
        return float(np.percentile(self.held_ms or self.released_ms or [np.nan], percentile))


def drag_once(
    browser: Browser, url: str, result: Result, prepare: Callable[[Page], object] | None = None
) -> None:
    with browser.new_page(viewport=LAPTOP) as page:
        sent = sent_messages(page)
        page.goto(url)
        if prepare:
            prepare(page)
        page.locator("[data-metric]").first.wait_for()
        if page.locator("[data-view=chart], .stPlotlyChart").count():
            page.locator(".main-svg").first.wait_for()
        slider, stock = (
            page.get_by_role("slider", name="Threshold"),
            page.get_by_test_id("stSlider"),
        )
        slider.scroll_into_view_if_needed()
        track, y = stock if stock.count() else slider, point(slider)[1]
        start, *stops = (point(track, stop / 100)[0] for stop in (50, *STOPS))
        page.mouse.move(start, y)
        page.mouse.down()
        page.wait_for_timeout(SETTLE_MS)

        page.add_script_tag(path=IN_PAGE / "drag.js", type="module")
        page.wait_for_function("window.events")
        before = len(sent)
        gaps = np.random.default_rng(result.moves).uniform(*GAPS_MS[result.pace], len(stops))
        for x, gap in zip(stops, gaps, strict=True):
            page.mouse.move(x, y)
            page.wait_for_timeout(gap)
        result.moves += len(stops)
        result.messages += len(sent) - before
        page.mouse.up()
        page.wait_for_function("events.some((event) => event.ms)")
        for event in page.evaluate("events.filter((event) => event.ms)"):
            times = result.held_ms if event["type"] == "pointermove" else result.released_ms
            times.append(event["ms"])


def print_times(results: dict[str, Result]) -> None:
    rows = [
        (
            name if r.held_ms else f"{name} (on release)",
            f"{r.ms(50):.1f} ms",
            f"{r.ms(95):.1f} ms",
            f"{len(r.held_ms)} of {r.moves}",
            str(r.messages),
        )
        for name, r in results.items()
    ]
    table(("page", "median", "p95", "moves shown", "messages sent"), *rows)


def report(results: dict[str, Result]) -> None:
    print_times(results)
    for link in LINKS:
        ours = results[link]
        for label, percentile, limit in (("median", 50, 1.25), ("p95", 95, 2)):
            times = ours.ms(percentile) / results[BARE].ms(percentile)
            target(f"{link} {label} at most {limit}× bare", f"{times:.2f}×", times <= limit)
        target(f"{link} shows at least 95% of moves", f"{ours.shown:.1%}", ours.shown >= 0.95)
        target(f"{link} sends no message in a drag", str(ours.messages), not ours.messages)


def run() -> None:
    with Server() as app, plain_server() as plain, chromium() as browser:
        urls = {BARE: bare_url(), **{link: app.url + link for link in LINKS}, PLAIN: plain.url}
        for url in urls.values():
            drag_once(browser, url, Result())  # warms the server
        for pace in GAPS_MS:
            results = {name: Result(pace) for name in urls}
            for _ in range(ROUNDS):
                for name, url in urls.items():
                    drag_once(browser, url, results[name])
            print(f"\nPace: {pace}")
            report(results)
