"""Plotly draws the lines late and once; the markers are laid over them."""

import pytest
from playwright.sync_api import expect

from harness.browser import point

from ..visit import COURSE
from .tour import settle
from .widget import expect_threshold, open_lab, slider

LINES = ".scatterlayer .js-line"
DISTANCE = "(line, point) => probes.distanceToLine(line, point)"


def test_the_counts_do_not_wait_for_plotly(new_page):
    page = new_page(charts=True)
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
    ("link", "lines", "markers"),
    [
        ("lab", LINES, ["precision", "recall"]),
        (COURSE.step("threshold/pr-curve").link, "polyline.drawn", ["pr"]),
    ],
)
def test_markers_land_on_their_lines(new_page, link, lines, markers):
    page = new_page(charts=True)
    page.goto(f"/{link}")
    expect(page.locator(lines)).to_have_count(len(markers))
    for threshold in (5, 35, 90):
        slider(page).fill(str(threshold))
        for line, name in zip(page.locator(lines).all(), markers, strict=True):
            assert line.evaluate(DISTANCE, point(page.locator(f"[data-at='{name}.dot']"))) < 2


@pytest.mark.parametrize(
    ("link", "canvas"), [("lab", "canvas[data-cell=tp]"), ("accuracy?step=2", ".piles canvas")]
)
def test_the_marks_are_drawn_and_follow_the_width(page, link, canvas):
    page.goto(f"/{link}")
    settle(page)
    marks = page.locator(canvas).first.element_handle()
    for width in (1280, 360):
        page.set_viewport_size({"width": width, "height": 720})
        page.wait_for_function("probes.isDrawn", arg=marks)
