"""The static site beside the app, on loopback, each in a browser with an empty cache.

A lesson is usable when its counts are painted. Its size is that of all that had arrived by then,
gzipped. A chart's hold is the time in tasks of over 50 ms, from then until it is drawn. Bare
Pyodide is the same worker with the same compiled files, stopped once it has imported NumPy.
"""

import gzip
import re
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from harness.browser import LAPTOP, chromium
from harness.server import Server
from harness.static_host import FOLDER, StaticServer
from threshold_lab.hosts.site.build import build
from threshold_lab.lessons import load

from .drag import Result, drag_once
from .support import IN_PAGE
from .support.report import table, target

ROUNDS = 5
LESSON = "threshold?step=2"
STOP_AT_NUMPY = ("postMessage({ proportion: 0.9 });", 'postMessage({ json: "1" }); return;')


def cold_lesson(browser: Browser, url: str) -> tuple[float, list[str]]:
    """The time until it is usable, and what it needed."""
    with browser.new_context(viewport=LAPTOP) as context:
        context.add_init_script(path=IN_PAGE / "first_sight.js")
        page = context.new_page()
        page.goto(url)
        ms = page.wait_for_function("window.usableAt", polling=100).json_value()
        loads = page.evaluate("performance.getEntries().map((e) => [e.name, e.responseEnd])")
        return ms, [name for name, end in loads if end and end <= ms]


def chart_hold(browser: Browser, url: str) -> float:
    with browser.new_context(viewport=LAPTOP) as context:
        for script in ("first_sight.js", "site.js"):
            context.add_init_script(path=IN_PAGE / script)
        page = context.new_page()
        page.goto(url)
        page.locator(".js-line").first.wait_for()
        page.wait_for_timeout(100)  # a task is reported after it has ended
        return float(page.evaluate("heldSincePlotly()"))


def python_ready(browser: Browser, site: str, worker: str) -> float:
    with browser.new_context(viewport=LAPTOP) as context:
        context.add_init_script(path=IN_PAGE / "site.js")
        page = context.new_page()
        page.goto(f"{site}join.html?alone=1")
        return float(page.evaluate("([w, link]) => firstReply(w, link)", [worker, LESSON]))


def wait_until_kept(page: Page) -> None:
    """By then the page has done all that it does in the background."""
    page.wait_for_function("navigator.serviceWorker.controller", polling=100)


def run() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        build(folder := Path(temporary, "site"), load())
        (release,) = folder.glob("release-*")
        (release / "bare.js").write_text(
            (release / "worker.js").read_text(encoding="utf-8").replace(*STOP_AT_NUMPY)
        )
        with Server() as app, StaticServer(folder) as host, chromium() as browser:
            link = f"{host.site}threshold.2.html"
            _warm_up, *rounds = (
                (
                    cold_lesson(browser, link)[0],
                    cold_lesson(browser, f"{app.url}/{LESSON}")[0],
                    chart_hold(browser, f"{host.site}lab.html"),
                    chart_hold(browser, f"{app.url}/lab"),
                    python_ready(browser, host.site, f"{release.name}/worker.js"),
                    python_ready(browser, host.site, f"{release.name}/bare.js"),
                )
                for _ in range(1 + ROUNDS)
            )
            early, later, in_app = Result(), Result(), Result()
            for _ in range(ROUNDS):
                drag_once(browser, f"{host.site}lab.html", early)
                drag_once(browser, f"{host.site}lab.html", later, wait_until_kept)
                drag_once(browser, f"{app.url}/lab", in_app)
            needed = {re.sub(f".*{FOLDER}", "", url) for url in cold_lesson(browser, link)[1]}
        size = sum(len(gzip.compress((folder / name).read_bytes())) for name in needed)
    times = [median(each) for each in zip(*rounds, strict=True)]
    rows = {
        "a cold lesson is usable, against the app": (*times[0:2], 0.3),
        "a chart holds the page, against the app's full Plotly": (*times[2:4], 0.25),
        "Python has rendered a step, against bare Pyodide with NumPy": (*times[4:6], 1.4),
        "a drag paints, against the app": (later.ms(50), in_app.ms(50), 1.1),
        "the same just after the page has loaded": (early.ms(50), in_app.ms(50), 1.1),
    }
    print()
    table(
        (f"median of {ROUNDS}", "site", "other"),
        *((name, f"{ours:,.0f} ms", f"{other:,.0f} ms") for name, (ours, other, _) in rows.items()),
    )
    for name, (ours, other, most) in rows.items():
        target(f"{name}: at most {most}×", f"{ours / other:.2f}×", ours <= most * other)
    target("a cold lesson needs at most 250 kB", f"{size / 1000:.0f} kB", size <= 250_000)
