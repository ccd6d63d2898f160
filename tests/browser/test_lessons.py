"""Guessing, sorting and picking."""

import pytest
from playwright.sync_api import expect

from harness.browser import point

from ..visit import COURSE
from .answering import give, right_answer
from .room import press
from .widget import button, expect_cut, expect_param, metric, slider


def test_the_result_waits_for_a_guess_and_stands_beside_it(page):
    page.goto(f"/{COURSE.step('accuracy/share-right').link}")
    expect(metric(page, "accuracy")).to_have_text("?")
    dial = slider(page, "Your guess")
    page.mouse.click(*point(page.locator(".dial .track"), 0.5))
    expect(dial).to_have_attribute("aria-valuetext", "50%")
    press(page, "Check")
    expect(page.get_by_text("That counts only one class of page.")).to_be_focused()
    expect(metric(page, "accuracy")).to_have_text("?")
    page.reload()
    dial.press("ArrowRight")
    press(page, "Try again")
    expect(page.get_by_role("term")).to_have_text(["Your answer was", "Answer"])
    expect(page.get_by_role("definition")).to_have_text(["55%", "75%"])
    expect(metric(page, "accuracy")).to_have_text("75%")


def test_an_answer_takes_the_slider_to_what_the_step_shows(page):
    page.goto(f"/{COURSE.step('threshold/trade').link}")
    slider(page).press("Home")
    expect_param(page, "threshold", 0)
    button(page, "Recall rises, precision falls").click()
    expect_cut(page, 50)
    expect(page.get_by_text("0.95% at threshold 99")).to_be_visible()
    button(page, "Stop comparing").click()
    page.reload()
    expect(button(page, "Save to compare")).to_be_visible()


def test_a_threshold_is_locked_in_as_the_answer(page):
    page.goto(f"/{COURSE.step('threshold/target').link}")
    slider(page).press("Home")
    button(page, "Check this threshold").click()
    expect(page.get_by_text("of 0 meets the goal, but 895 shoppers are stopped")).to_be_visible()


def test_visitors_are_sorted_into_cells(page):
    page.goto(f"/{COURSE.step('confusion-matrix/sort').link}")
    counts = page.locator("[data-metric]")
    button(page, "caught").click()
    expect(page.get_by_role("status").filter(has_text="that cell is for thieves")).to_be_attached()
    expect(counts).to_have_text(["0", "0", "0", "0"])
    for cell in (
        "rightly let go",
        "caught",
        "wrongly stopped",
        "rightly let go",
        "got away",
        "caught",
    ):
        button(page, cell).click()
    expect(counts).to_have_text(["2", "1", "1", "2"])
    expect(page.get_by_role("status").filter(has_text="All 6 are sorted")).to_be_attached()
    button(page, "Start again").click()
    expect(counts).to_have_text(["0", "0", "0", "0"])


def test_the_formula_appears_once_its_denominator_is_picked(page):
    page.goto(f"/{COURSE.step('precision-recall/pick-precision').link}")
    formula = page.locator("[data-name=explanation] .formula").first
    for cell in ("caught", "got away", "wrongly stopped"):
        button(page, cell).click()
        expect(button(page, cell)).to_have_attribute("aria-pressed", "true")
        expect(metric(page, "precision")).to_be_hidden()
        expect(formula).to_be_hidden()
    button(page, "got away").click()
    expect(metric(page, "precision")).to_be_visible()
    expect(metric(page, "precision")).to_have_text("76.4%")
    expect(formula).to_be_visible()
    page.reload()
    expect(formula).to_be_visible()

    # The next task starts unsolved.
    page.get_by_role("link", name="Next", exact=True).click()
    expect(formula).to_contain_text("Recall")
    expect(formula).to_be_hidden()
    page.locator("[data-show-me]").click()
    expect(formula).to_be_visible()


# A docked question can cover what is in the viewport.
IS_IN_SIGHT = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_on_a_phone_a_guess_brings_its_result_into_view(new_page, motion):
    page = new_page("phone")
    page.emulate_media(reduced_motion=motion)
    page.goto(f"/{COURSE.step('threshold/trade').link}")
    expect(metric(page, "recall")).to_have_text("?")
    assert not metric(page, "tp").evaluate(IS_IN_SIGHT)
    button(page, "Recall rises, precision falls").tap()
    for part in (page.get_by_text("Your answer is correct"), slider(page), metric(page, "recall")):
        expect(part).to_be_in_viewport(ratio=0.99)
    for name in ("recall", "tp"):
        page.wait_for_function(IS_IN_SIGHT, arg=metric(page, name).element_handle())


def tab_past_terms(page, key):
    """A term takes the focus too, to show its definition."""
    page.keyboard.press(key)
    while page.locator(".term:focus").count():
        page.keyboard.press(key)


def test_a_step_is_answered_and_left_by_keyboard_alone(page):
    step, press = COURSE.step("threshold/trade"), page.keyboard.press
    page.goto(f"/{step.link}")
    page.get_by_role("link", name="Next", exact=True).focus()
    tab_past_terms(page, "Tab")
    press("Enter")
    expect(page.locator(".feedback")).to_be_focused()
    tab_past_terms(page, "Tab")
    press("ArrowRight")
    expect_cut(page, 51)
    tab_past_terms(page, "Shift+Tab")
    press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text(
        COURSE.step("threshold/crossing").heading
    )


def test_on_a_phone_the_goal_is_met_with_slider_recall_and_button_in_view(new_page):
    page = new_page("phone")
    page.goto(f"/{COURSE.step('threshold/target').link}")
    for part in (slider(page), metric(page, "recall"), button(page, "Check this threshold")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_on_a_phone_what_rarer_thieves_change_is_in_view_with_the_slider(new_page):
    page = new_page("phone")
    step = COURSE.step("curves/prevalence")
    page.goto(f"/{step.link}")
    give(page, step.question, right_answer(step.question))
    expect(page.locator(".outcome")).to_be_visible()
    precision = metric(page, "average_precision")
    plot = page.locator(".group").filter(has=precision).locator(".plot")
    for part in (slider(page, "Prevalence of thieves"), plot, precision):
        expect(part).to_be_in_viewport(ratio=1)
