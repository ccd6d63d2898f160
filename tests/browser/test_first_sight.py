"""The lab's numbers come with its document, and Streamlit takes the page over unnoticed."""

import pytest
from playwright.sync_api import expect

from .tour import settle
from .widget import button, expect_param, expect_threshold, metric, place, slider


@pytest.fixture
def start_streamlit(page):
    """The lab is open, and Streamlit's script is held back until this is called."""
    held = []
    page.route("**/js/index.*.js", lambda route: held.append(route))
    page.goto("/lab?threshold=40", wait_until="commit")
    expect_threshold(page, 40)
    return lambda: held[0].continue_()


def test_a_drag_begun_before_streamlit_starts_goes_on_through_it(page, start_streamlit):
    box = metric(page, "recall").bounding_box()
    page.mouse.move(*place(page, 40))
    page.mouse.down()
    page.mouse.move(*place(page, 60))
    expect_threshold(page, 60)
    start_streamlit()
    expect(page.get_by_role("navigation", name="Pages")).to_be_attached()
    for threshold in (80, 40, 41):
        page.mouse.move(*place(page, threshold))
        expect_threshold(page, threshold)
    page.mouse.up()
    settle(page)
    expect_param(page, "threshold", 41)
    expect(slider(page)).to_be_focused()
    assert metric(page, "recall").bounding_box() == box


def test_what_is_chosen_before_streamlit_starts_is_kept(page, start_streamlit):
    slider(page).press("End")
    button(page, "Options").click()
    start_streamlit()
    expect(button(page, "Costs")).to_be_visible()
    expect_threshold(page, 100)
