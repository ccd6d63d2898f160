"""Each kind of guess is made by hand, alone and in a vote, and cases walk without delaying it."""

import pytest
from playwright.sync_api import expect

from ..visit import COURSE
from .answering import give, right_answer
from .room import controls, open_room, press
from .tour import settle, turn_to
from .widget import metric, slider

GUESSES = [step for step in COURSE.steps if "ask" in step.written]
ONE_OF_EACH = {(s.question.kind, getattr(s.question, "takes_many", 0)): s for s in GUESSES[::-1]}
PICTURE = "canvas => new Promise(done => requestAnimationFrame(() => done(canvas.toDataURL())))"


@pytest.mark.walk
def test_every_guess_can_be_got_right_through_its_fields(page):
    page.goto("/join")
    settle(page)
    for step in GUESSES:
        turn_to(page, step.link, step.heading)
        give(page, step.question, right_answer(step.question))
        expect(page.locator("[data-right=true]"), step.name).to_be_visible()


@pytest.mark.walk
def test_a_sort_with_only_one_row_answered_is_not_marked(page):
    page.goto("/join")
    settle(page)
    sorts = [step for step in GUESSES if step.question.kind == "sort"][:3]
    assert sorts
    for step in sorts:
        turn_to(page, step.link, step.heading)
        page.locator("#sort-2-1").check()
        page.locator(".card .sends").click()
        expect(page.get_by_role("alert"), step.name).to_have_text("Choose an answer in every row.")
        expect(page.locator(".sorting :checked")).to_have_id("sort-2-1")


@pytest.mark.walk
@pytest.mark.parametrize("kind", ["estimate", "dot"])
def test_a_dial_that_was_not_moved_costs_a_try_only_when_sent_again(page, kind):
    page.goto("/" + next(step.link for step in GUESSES if step.question.kind == kind))
    send = page.locator(".card #submit")
    send.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("You have not moved the marker")
    assert "answer=" not in page.url
    send.press("Enter")
    expect(page.locator(".card [data-takes-focus]")).to_be_visible()


@pytest.mark.walk
@pytest.mark.app_only
def test_each_kind_is_voted_on_and_a_reload_keeps_the_vote(page, new_page):
    phone = new_page("phone")
    page.goto("/lab?present=1")
    phone.goto(open_room(page))
    for step in ONE_OF_EACH.values():
        question = step.question
        turn_to(page, f"{step.link}&present=1", step.heading)
        press(page, "Ask the class")
        expect(phone.locator("#prompt")).to_have_text(question.prompt)
        give(phone, question, answer := right_answer(question))
        expect(controls(page)).to_contain_text("1 of 1 voted")
        phone.reload()
        expect(phone.get_by_text(f"Your vote: {question.mark(answer).given}")).to_be_visible()
        if question.kind in ("estimate", "dot", "sort"):
            kept = "form => [...new FormData(form).values()].join(';')"
            assert phone.locator("form[data-round]").evaluate(kept) == answer
        press(page, "Show votes")
        press(page, "Show the answer")
        expect(phone.get_by_text("Your answer is correct")).to_be_visible()
        press(page, "Done")


def test_with_reduced_motion_the_cases_are_in_their_pens_by_the_next_frame(page):
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"/{COURSE.step('accuracy/share-right').link}&reveal=1")
    expect(metric(page, "fp")).to_have_text("25")
    canvas, allows = page.locator(".piles canvas"), slider(page, "safe pages allowed")
    start = canvas.evaluate(PICTURE)
    allows.press("ArrowRight")
    expect(metric(page, "fp")).to_have_text("20")
    assert canvas.evaluate(PICTURE) != start
    allows.press("ArrowLeft")
    assert canvas.evaluate(PICTURE) == start


def test_a_dots_graph_stays_with_the_learners_dot_and_the_answer(page):
    step = COURSE.step("precision-recall/both-guards")
    page.goto(f"/{step.link}&answer=50%25;50%25&answer=20%25;70%25")
    expect(page.locator("[data-given]")).to_be_visible()
    expect(page.locator("[data-given]")).to_have_attribute("style", "left: 20%; bottom: 70%;")
    expect(page.locator(".marked-pad [tabindex]")).to_have_count(0)
    x, y = (round(100 * each, 1) for each in step.question.place)
    expect(page.locator(".square-pad > .aim")).to_have_attribute(
        "style", f"left: {x}%; bottom: {y}%"
    )


def test_a_count_of_one_takes_the_singular(page):
    page.goto(f"/{COURSE.step('which-mistake/formula').link}&reveal=1&threshold=1")
    expect(page.locator(".part-counts b").first).to_have_text("1")
    expect(page.get_by_text("faulty parts", exact=True)).to_be_hidden()
    shown = "noun => getComputedStyle(noun, '::before').content"
    assert page.locator(".noun").first.evaluate(shown) == '"faulty part"'
