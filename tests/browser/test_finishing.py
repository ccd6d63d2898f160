"""A lesson's last screen, and what keeps a learner from leaving a step or a try by accident."""

import pytest
from playwright.sync_api import expect

from ..visit import COURSE
from .answering import give, right_answer
from .tour import answered, settle, turn_to
from .widget import button

pytestmark = pytest.mark.walk


def test_the_last_screen_leads_to_what_was_missed_and_what_is_still_to_do(page):
    lesson = COURSE.lessons["threshold"]
    right, missed, last = (
        *map(COURSE.step, ("threshold/trade", "threshold/target")),
        lesson.steps[-1],
    )
    page.goto(f"/{right.link}")
    give(page, right.question, right_answer(right.question))
    expect(page.locator(".outcome")).to_be_visible()
    turn_to(page, missed.link, missed.heading)
    give(page, missed.question, "0")
    expect(page.locator(".card .why")).to_be_visible()
    turn_to(page, last.link, last.heading)
    result = page.locator(".lesson-result")
    expect(result.locator("[data-question]:visible")).to_have_text(
        [f"Missed at first {missed.heading}"]
    )
    expect(result).to_contain_text("You answered 1 of the")
    expect(result).to_contain_text(f"{len(lesson.steps) - 3} steps are not done yet")
    expect(result).not_to_contain_text("You can now")
    result.get_by_role("link", name="Continue the lesson").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(lesson.steps[0].heading)


def test_a_threshold_that_was_not_moved_costs_a_try_only_when_sent_again(page):
    page.goto(f"/{COURSE.step('threshold/target').link}")
    settle(page)
    send = button(page, "Check this threshold")
    send.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("You have not moved the slider")
    assert "answer=" not in page.url
    send.press("Enter")
    expect(page.locator(".card [data-takes-focus]")).to_be_visible()


def test_next_becomes_the_main_action_when_the_task_is_done(page):
    plain, onward = "rgba(0, 0, 0, 0)", page.locator("#next")
    page.goto(f"/{COURSE.step('precision-recall/pick-recall').link}")
    expect(onward).to_have_css("background-color", plain)
    page.locator("[data-show-me]").click()
    expect(onward).not_to_have_css("background-color", plain)
    step = next(e for e in COURSE.steps if e.question and e.question.kind == "estimate")
    turn_to(page, step.link, step.heading)
    expect(onward).to_have_css("background-color", plain)
    turn_to(page, answered(step), step.heading)
    expect(onward).not_to_have_css("background-color", plain)
    step = COURSE.lessons["threshold"].steps[0]
    turn_to(page, step.link, step.heading)
    expect(onward).to_have_css("background-color", plain)
    page.get_by_role("slider", name="Threshold").press("ArrowLeft")
    expect(onward).not_to_have_css("background-color", plain)


def test_next_stays_in_sight_at_the_end_of_a_long_explanation(page):
    page.set_viewport_size({"width": 1280, "height": 600})
    page.goto(f"/{answered(COURSE.step('accuracy/share-right'))}")
    settle(page)
    page.locator(".card").evaluate("card => card.scrollIntoView({block: 'end'})")
    assert page.get_by_role("heading", level=1).bounding_box()["y"] < 60
    assert page.locator("#next").evaluate("""next => {
        const {x, y, width} = next.getBoundingClientRect();
        return next.getRootNode().elementFromPoint(x + width / 2, y + 2) === next;
    }""")


def test_a_missed_sort_shows_the_learners_own_choices(page):
    step = next(e for e in COURSE.steps if e.question and e.question.kind == "sort")
    question = step.question
    page.goto(f"/{step.link}")
    give(page, question, ";".join("2" for _ in question.items))
    expect(page.locator(".card .why")).to_be_visible()
    for row in page.get_by_role("radiogroup").all():
        expect(row.get_by_role("radio", name=question.bins[1])).to_be_checked()
    page.locator("#reveal").press("Enter")
    expect(page.locator(".outcome")).to_contain_text(f"You chose “{question.bins[1]}”")
