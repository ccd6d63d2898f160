"""The map of two features, as a learner uses it."""

import pytest
from playwright.sync_api import expect

from threshold_lab.lessons.training import figures

from ..visit import COURSE
from .widget import button, metric, slider

pytestmark = pytest.mark.walk


def test_dragging_on_the_map_moves_the_line_and_the_matrix(page):
    page.goto(f"/{COURSE.step('training/features').link}")
    expect(metric(page, "tp")).to_have_text(f"{figures.judged_by_hand(3, 0).tp:g}")
    field = page.locator(".feature-map-field").bounding_box()
    page.mouse.move(field["x"] + 0.3 * field["width"], field["y"] + 20)
    page.mouse.down()
    page.mouse.move(field["x"] + 0.6 * field["width"], field["y"] + 20, steps=3)
    page.mouse.up()
    expect(slider(page, "Position")).to_have_attribute("aria-valuetext", "6.0")
    moved = figures.judged_by_hand(6, 0)
    expect(metric(page, "tp")).to_have_text(f"{moved.tp:g}")
    expect(page.locator(".map-person[data-is=stopped]")).to_have_count(
        int(moved.predicted_positives)
    )


def test_each_way_of_rebalancing_shows_its_own_results(page):
    page.goto(f"/{COURSE.step('training/rebalancing').link}&reveal=1")
    for name, model in [("SMOTE", "smote"), ("Not used", figures.RARE)]:
        button(page, name).click()
        expect(metric(page, "tp")).to_have_text(f"{figures.on_new(model).at(50).tp:g}")
