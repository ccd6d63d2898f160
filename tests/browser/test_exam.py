"""An exam keeps its answers in the URL, and marks them at the end."""

import pytest
from playwright.sync_api import expect

from harness.browser import point
from threshold_lab.screens.exam.paper import Answered, paper

from ..visit import COURSE
from .answering import give, right_answer
from .test_progress import FILL_STORAGE
from .tour import probe, settle
from .widget import button, expect_param, tap_twice

pytestmark = pytest.mark.walk

SEED = 7
TASKS = paper(COURSE, SEED, ())
KINDS = [task.question.kind for task in TASKS]


def expect_question(page, number):
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"Question {number} of")


def test_an_answer_outlasts_a_reload_and_back_and_a_miss_leads_to_its_step(page):
    page.goto("/exam")
    button(page, "Start the exam").click()
    expect_question(page, 1)

    number = KINDS.index("number") + 1
    page.goto(f"/exam?seed={SEED}&n={number}")
    give(page, TASKS[number - 1].question, "1")
    expect_question(page, number + 1)
    page.reload()
    following = TASKS[number].question
    give(page, following, right_answer(following))
    expect_question(page, number + 2)
    expect(page.locator(".feedback")).to_have_count(0)
    page.go_back()
    expect_question(page, number + 1)
    page.go_forward()
    expect_question(page, number + 2)
    for earlier in (number + 1, number):
        button(page, "Back").press("Enter")
        expect_question(page, earlier)
    expect(page.get_by_role("textbox")).to_have_value("1")

    button(page, "Go to the end").click()
    expect(page.get_by_text(f"You have answered 2 of {len(TASKS)}")).to_be_visible()
    button(page, "Show my result").click()
    heading = page.get_by_role("heading", level=1)
    step = Answered.of(TASKS[number - 1], "1").step(COURSE)
    expect(heading).to_have_text(f"1 of {len(TASKS)} right")
    page.locator(".skill-map [data-right]").filter(has_text="Missed").get_by_role("link").click()
    expect(heading).to_have_text(step.heading)
    page.go_back()
    expect(heading).to_have_text(f"1 of {len(TASKS)} right")


def test_what_is_typed_is_not_lost_by_leaving_the_question(page):
    number, box = KINDS.index("number") + 1, page.get_by_role("textbox")
    page.goto(f"/exam?seed={SEED}&n={number + 1}")
    button(page, "Back").press("Enter")
    expect_question(page, number)
    box.fill("1")
    page.reload()
    expect(box).to_have_value("1")
    page.go_back()
    expect_question(page, number + 1)
    page.go_forward()
    expect_question(page, number)
    expect(box).to_have_value("1")

    button(page, "Go to the end").press("Enter")
    expect(page.get_by_text(f"You have answered 1 of {len(TASKS)}")).to_be_visible()
    expect_param(page, f"a{number}", 1)
    page.go_back()
    box.fill("no idea")
    page.locator(f"#question-{number + 1}").press("Enter")
    expect_question(page, number + 1)
    page.locator(f"#question-{number}").press("Enter")
    expect_question(page, number)
    expect(box).to_have_value("no idea")


@pytest.mark.parametrize("latency", [0, 300])
def test_a_double_tap_on_an_option_does_not_answer_the_next_question(new_page, latency):
    page = new_page("phone")
    number = next(n for n in range(1, len(KINDS)) if KINDS[n - 1] == KINDS[n] == "choose")
    page.goto(f"/exam?seed={SEED}&n={number}")
    settle(page)
    option = page.locator("#option-2")
    option.scroll_into_view_if_needed()
    probe(page, "delayReplies", latency)
    tap_twice(page, point(option))
    expect_question(page, number + 1)
    settle(page)
    expect_param(page, f"a{number}", 2)
    expect_param(page, "n", number + 1)
    assert f"a{number + 1}=" not in page.url


def test_the_start_leads_back_to_an_unfinished_exam_and_then_to_its_result(page):
    number, heading = KINDS.index("number") + 1, page.get_by_role("heading", level=1)
    page.goto(f"/exam?seed={SEED}&n={number}")
    give(page, question := TASKS[number - 1].question, right_answer(question))
    expect_question(page, number + 1)
    page.goto("/exam")
    expect(page.get_by_role("link", name="See your last result")).to_be_hidden()
    page.get_by_role("link", name="Continue your unfinished exam").click()
    expect_question(page, number + 1)
    button(page, "Go to the end").click()
    button(page, "Show my result").click()
    expect(heading).to_have_text(f"1 of {len(TASKS)} right")
    page.goto("/exam")
    page.get_by_role("link", name="See your last result").click()
    expect(heading).to_have_text(f"1 of {len(TASKS)} right")


def answer_rightly(page, *numbers):
    for number in numbers:
        expect_question(page, number)
        give(page, question := TASKS[number - 1].question, right_answer(question))
    expect_question(page, numbers[-1] + 1)


def hand_in(page):
    page.locator("#to-end").press("Enter")
    button(page, "Show my result").press("Enter")
    expect(page.locator(".skill-map")).to_be_visible()


def test_back_and_a_second_tab_erase_no_answer(page):
    page.goto(f"/exam?seed={SEED}")
    tab = page.context.new_page()
    tab.goto(f"/exam?seed={SEED}&n=5")
    for each in (page, tab):  # on the site, two Pythons start at once
        each.locator("form.card").wait_for(timeout=90_000)
    answer_rightly(page, 1, 2, 3, 4)
    for number in (4, 3, 2):
        page.go_back()
        expect_question(page, number)
        expect(page.locator("#question-4")).to_have_class("seen")
    answer_rightly(page, 2)
    answer_rightly(tab, 5)
    expect(page.locator("#question-5")).to_have_class("seen")
    page.locator("#skip").press("Enter")
    expect(tab.locator("#question-3")).not_to_have_class("seen")
    tab.close()
    page.goto("/exam")
    page.locator("#go-on").click()
    hand_in(page)
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"4 of {len(TASKS)}")


def test_the_first_hand_in_stands_and_its_misses_reach_practice(page):
    heading, first = page.get_by_role("heading", level=1), f"1 of {len(TASKS)}"
    page.goto(f"/exam?seed={SEED}")
    answer_rightly(page, 1)
    give(page, TASKS[1].question, "1;2;3;4")
    expect_question(page, 3)
    hand_in(page)
    page.go_back()
    page.locator("#question-2").press("Enter")
    expect(page.locator(".remark")).to_contain_text(first)
    answer_rightly(page, 2)
    hand_in(page)
    expect(heading).to_have_text(f"Your score stays at {first}")
    page.goto("/exam")
    page.locator("#last-result").click()
    expect(heading).to_have_text(f"Your score stays at {first}")

    page.goto("/practice?seed=1&n=2")
    page.locator("#next").click()
    expect(heading).to_contain_text(f": {TASKS[1].skill.name}")


def test_with_storage_full_the_exam_says_so_and_still_takes_a_changed_answer(page):
    number = KINDS.index("number") + 1
    page.goto(f"/exam?seed={SEED}&n={number}")
    give(page, TASKS[number - 1].question, "1")
    expect_question(page, number + 1)
    page.evaluate(FILL_STORAGE)
    page.locator("#back").press("Enter")
    expect_question(page, number)
    expect(page.locator(".remark")).to_contain_text("not being saved")
    page.get_by_role("textbox").fill("2")
    page.keyboard.press("Enter")
    expect_question(page, number + 1)
    page.reload()
    page.locator("#back").press("Enter")
    expect_question(page, number)
    expect(page.get_by_role("textbox")).to_have_value("2")


def test_a_question_of_several_parts_keeps_its_draft_and_its_paper_keeps_its_edition(page):
    number, question = next(
        (n, task.question)
        for n, task in enumerate(paper(COURSE, SEED, (), 2), 1)
        if task.question.kind == "parts"
    )
    page.goto(f"/exam?seed={SEED}&edition=2&n={number}")
    page.locator("#submit").evaluate("button => { button.type = 'button'; }")
    give(page, question, right_answer(question))
    page.reload()
    page.locator("#submit").click()
    expect_question(page, number + 1)
    page.goto(f"/exam?seed={SEED}&n={len(TASKS) + 1}")
    expect(page.get_by_text("You have answered 0 of")).to_be_visible()
    page.goto("/exam")
    page.locator("#go-on").click()
    expect_param(page, "edition", 2)
    hand_in(page)
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"{question.marks} of")
