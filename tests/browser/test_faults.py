"""Whatever happens to the connection, the numbers shown belong to the controls shown."""

from playwright.sync_api import expect

from benchmarks.harness.browser import LAPTOP
from benchmarks.harness.server import Server
from lessons.scenarios import SCENARIOS

from .tour import settle
from .widget import expect_param, expect_threshold, metric, place, slider

SHIFTS = """
    window.shifted = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((shift) => {
        const isOurs = shift.sources.some(({ node }) => node?.parentElement?.closest(".panel"));
        if (isOurs && !shift.hadRecentInput) shifted += shift.value;
    })).observe({ type: "layout-shift", buffered: true });"""


def test_a_drag_outlives_the_server_and_the_page_recovers_after_a_restart(browser):
    with Server() as server, browser.new_page(viewport=LAPTOP) as page:
        page.goto(f"{server.url}/lab?show=population")
        expect_threshold(page, 50)
        page.mouse.move(*place(page, 50))
        page.mouse.down()
        page.mouse.move(*place(page, 40))
        server.stop()
        page.mouse.move(*place(page, 30))
        expect_threshold(page, 30)
        page.mouse.up()
        expect_param(page, "threshold", 30)

        # Frames for a second slider need Python, so until it is back no number is claimed.
        slider(page, "Share of thieves").evaluate("""(input) => {
            input.value = input.max;
            for (const type of ["input", "change"]) input.dispatchEvent(new Event(type));
        }""")
        expect(metric(page, "tp")).to_have_text("…")
        server.start()
        expected = SCENARIOS["guard-you"].cases(positives=1000).at(30)
        expect(metric(page, "tp")).to_have_text(str(expected.tp), timeout=60_000)
        expect(slider(page)).to_have_attribute("aria-valuetext", "30")


def test_nothing_jumps_while_the_lab_loads_or_on_release(page):
    page.add_init_script(SHIFTS)
    page.goto("/lab")
    settle(page)
    assert page.evaluate("shifted") == 0
    boxes = "[...document.querySelectorAll('.matrix, .rates li, .plot')].map((e) => e.offsetTop)"
    before = page.evaluate(boxes)
    for key, threshold in (("End", 100), ("Home", 0)):
        slider(page).press(key)
        expect_param(page, "threshold", threshold)
        settle(page)
        assert page.evaluate(boxes) == before
