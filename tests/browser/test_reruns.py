"""Python's replies arrive late, and must neither disturb the widget nor show a wrong number."""

import pytest
from playwright.sync_api import expect

from harness.browser import point

from ..visit import COURSE
from .tour import probe, settle
from .widget import button, expect_cut, expect_threshold, metric, open_lab, slider

pytestmark = pytest.mark.walk


def test_a_rerun_keeps_the_node_the_held_thumb_and_the_focus(page):
    page.goto(f"/{COURSE.step('threshold/crossing').link}")
    expect(slider(page)).to_have_attribute("aria-valuetext", "70")
    node = slider(page).element_handle()
    probe(page, "holdReplies")
    button(page, "Skip and show the answer").click()
    track = page.locator("[data-slider=threshold] .track")
    page.mouse.move(*point(track, 0.7))
    page.mouse.down()
    page.mouse.move(*point(track, 0.2), steps=3)

    probe(page, "deliverReplies")
    expect(page.get_by_text("Answer", exact=True)).to_be_visible()
    assert node.evaluate("input => input.isConnected")
    expect(slider(page)).to_be_focused()
    expect_cut(page, 20)


def test_a_frame_for_other_slider_positions_is_never_shown(page):
    page.goto(f"/{COURSE.step('accuracy/share-right').link}&reveal=1")
    accuracy = metric(page, "accuracy")
    expect(accuracy).to_have_text("75%")
    probe(page, "holdReplies")
    slider(page, "unsafe pages blocked").press("Home")
    expect(accuracy).to_have_text("25%")
    slider(page, "safe pages allowed").press("End")
    expect(accuracy).to_have_text("…")
    expect(page.get_by_text("Updating…")).to_be_visible()

    accuracy.evaluate("(element) => probes.collectTexts(element)")
    probe(page, "deliverReplies")
    expect(accuracy).to_have_text("50%")
    assert set(page.evaluate("probes.texts")) == {"50%"}
    expect(page.get_by_text("Updating…")).to_be_hidden()


def test_a_burst_of_replies_keeps_the_node_and_the_focus(page):
    open_lab(page, 0)
    node = slider(page).element_handle()
    node.focus()
    for threshold in range(1, 31):
        page.keyboard.press("ArrowRight")
        assert node.evaluate("input => input === document.activeElement"), f"lost at {threshold}"
    expect_threshold(page, 30)
    # Only a reply to the last of them can bring this.
    button(page, "Options").evaluate("button => button.click()")
    expect(button(page, "Costs")).to_be_visible()
    assert node.evaluate("input => input === document.activeElement")
    expect_threshold(page, 30)


def test_quick_changes_on_a_slow_link_all_count(page):
    page.goto("/lab?more=1")
    expect_threshold(page, 50)
    probe(page, "holdReplies")
    for name in ("Prevalence and separation", "Costs", "All metrics"):
        button(page, name).press("Enter")
    probe(page, "deliverReplies")
    expect(page.get_by_role("button", pressed=True)).to_have_count(3)


def test_an_answer_is_marked_and_kept_although_its_step_is_left_at_once(page):
    page.goto(f"/{COURSE.step('threshold/trade').link}")
    slider(page).wait_for()
    probe(page, "holdReplies")
    slider(page).press("Home")
    for name in ("Recall rises, precision falls", "Neither changes"):
        button(page, name).press("Enter")
    page.get_by_role("link", name="Next", exact=True).press("Enter")
    probe(page, "deliverReplies")
    expect(page.get_by_role("heading", level=1)).to_have_text(
        COURSE.step("threshold/crossing").heading
    )
    kept = page.evaluate("JSON.parse(localStorage['threshold-lab-progress']).answers")
    assert kept["threshold/trade"]["last"]["right"]


@pytest.mark.parametrize("is_reply_under_way", [False, True])
def test_back_overtakes_a_link_on_a_slow_link(page, is_reply_under_way):
    page.goto("/")
    page.get_by_role("link", name="ROC and PR curves").wait_for()
    probe(page, "delayReplies", 250)
    page.get_by_role("link", name="ROC and PR curves").click()
    if is_reply_under_way:
        page.wait_for_function("probes.delayed")
    page.go_back()
    page.wait_for_function(
        "probes.delayed"
    )  # `settle` then waits for every reply that is under way
    settle(page, "Threshold Lab")
    expect(page).to_have_url("/")
