"""From navigation to a slider with painted counts, on a warm server over loopback.

Bytes are those of all HTTP responses until the chart is drawn too. A repeat visit has the
first visit's browser cache. Streamlit waits 100 ms more at any path but the root, where it first
looks for its server in the wrong place, so the plain page is timed at both.
"""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext

from harness.browser import LAPTOP, chromium
from harness.server import Server

from .support import IN_PAGE
from .support.report import table, target
from .support.rivals import PLAIN, plain_server

ROUNDS = 5
MOST_SLOWDOWN = 1.1
VISITS = ("first", "repeat")


class Visit(NamedTuple):
    ms: float
    size: float


def visit(context: BrowserContext, url: str) -> Visit:
    sizes: list[float] = []
    with context.new_page() as page:
        devtools = context.new_cdp_session(page)
        devtools.on("Network.loadingFinished", lambda load: sizes.append(load["encodedDataLength"]))
        devtools.send("Network.enable")
        page.add_init_script(path=IN_PAGE / "first_sight.js")
        page.goto(url)
        ms = page.wait_for_function("window.usableAt", polling=100).json_value()
        page.locator(".js-line").first.wait_for()
        page.wait_for_load_state("networkidle")
    return Visit(ms, sum(sizes))


def first_and_repeat(browser: Browser, url: str) -> tuple[Visit, Visit]:
    with browser.new_context(viewport=LAPTOP) as context:
        return visit(context, url), visit(context, url)


def run() -> None:
    with Server() as app, plain_server() as plain, chromium() as browser:
        urls = {"/lab": f"{app.url}/lab", f"{PLAIN} at /lab": f"{plain.url}/lab"}
        urls[f"{PLAIN} at /"] = plain.url
        _warm_up, *rounds = (
            {name: first_and_repeat(browser, url) for name, url in urls.items()}
            for _ in range(1 + ROUNDS)
        )
    rows = [
        (
            f"{name}, {which} visit",
            f"{median(each[name][n].ms for each in rounds):,.0f} ms",
            f"{median(each[name][n].size for each in rounds) / 1000:,.0f} kB",
        )
        for n, which in enumerate(VISITS)
        for name in urls
    ]
    table((f"median of {ROUNDS}", "usable after", "downloaded"), *rows)
    for n, which in enumerate(VISITS):
        ours, theirs, at_root = (median(each[name][n].ms for each in rounds) for name in urls)
        target(
            f"a {which} visit within {MOST_SLOWDOWN}× the plain page",
            f"{ours / theirs:.2f}× at the same path, {ours / at_root:.2f}× that at the root",
            ours <= MOST_SLOWDOWN * theirs,
        )
