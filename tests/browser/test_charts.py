"""Plotly draws the lines late and once; the markers are laid over them."""

import pytest
from playwright.sync_api import expect

from benchmarks.harness.browser import point
from lessons.course import find_step

from .widget import expect_threshold, open_lab, slider

LINES = ".scatterlayer .js-line"
DISTANCE = "(line, point) => probes.distanceToLine(line, point)"


def test_the_counts_do_not_wait_for_plotly(page):
    held = []
    page.route("**/plotly.min.js", lambda route: held.append(route))
    with page.expect_request("**/plotly.min.js"):
        open_lab(page)
    slider(page).press("ArrowRight")
    expect_threshold(page, 51)
    expect(page.locator(LINES)).to_have_count(0)
    (only_request,) = held
    only_request.continue_()
    expect(page.locator(LINES)).to_have_count(2)


@pytest.mark.parametrize(
    ("link", "markers"),
    [("lab", ["precision", "recall"]), (find_step("threshold/pr-curve").link, ["pr"])],
)
def test_markers_land_on_their_lines(page, link, markers):
    page.goto(f"/{link}")
    expect(page.locator(LINES)).to_have_count(len(markers))
    for threshold in (5, 35, 90):
        slider(page).fill(str(threshold))
        for line, name in zip(page.locator(LINES).all(), markers, strict=True):
            assert line.evaluate(DISTANCE, point(page.locator(f"[data-at='{name}.dot']"))) < 2
