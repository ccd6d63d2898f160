"""A lesson and the exam are completed with keys alone, finding controls by role and name."""

import re

import pytest
from playwright.sync_api import expect

from threshold_lab.screens.exam.paper import paper
from threshold_lab.teaching.editions import NEWEST
from threshold_lab.teaching.scenarios.story import CELLS

from ..visit import COURSE
from .answering import right_answer
from .tour import serious_findings, settle

pytestmark = pytest.mark.walk
MOST_KEYS = 250


def tab_to(page, role, name, within=None):
    """Tab goes round the page until it reaches the control, so one that it skips fails the test."""
    control = (within or page).get_by_role(role, name=name, exact=isinstance(name, str))
    expect(control).to_be_visible()
    is_earlier = "e => Boolean(e.compareDocumentPosition(document.activeElement) & 4)"
    key = "Shift+Tab" if control.evaluate(is_earlier) else "Tab"
    for _ in range(MOST_KEYS):
        if control.evaluate("e => e === document.activeElement"):
            return control
        page.keyboard.press(key)
    pytest.fail(f"Tab does not reach the {role} {name}")


def activate(page, role, name):
    tab_to(page, role, name)
    page.keyboard.press("Enter")


def press(page, key, times):
    for _ in range(times):
        page.keyboard.press(key)


def slide(page, name, stop):
    tab_to(page, "slider", name)
    page.keyboard.press("Home")
    press(page, "ArrowRight", stop)


def answer_rightly(page, question, send):
    answer = right_answer(question)
    parts = answer.split(";")
    match question.kind:
        case "choose":
            return activate(page, "button", question.options[int(answer) - 1].text)
        case "number":
            tab_to(page, "textbox", question.prompt)
            page.keyboard.type(answer)
        case "matrix":
            for cell, count in zip(CELLS, parts, strict=True):
                tab_to(page, "textbox", re.compile(f"^{cell.upper()}: "))
                page.keyboard.type(count)
        case "parts":
            for (letter, part), text in zip(question.lettered.items(), parts, strict=True):
                is_choice = part.kind == "choose"
                tab_to(page, "combobox" if is_choice else "textbox", re.compile(rf"^\({letter}\) "))
                press(page, "ArrowDown", int(text)) if is_choice else page.keyboard.type(text)
        case "estimate":
            slide(page, "Your guess", [*map(question.answer_at, question.stops)].index(answer))
        case "threshold":
            slide(page, "Threshold", list(question.slips).index(float(answer)))
            send = "Check this threshold"
        case "sort":
            for item, bin in zip(question.items, parts, strict=True):
                row = page.get_by_role("radiogroup", name=item.text)
                tab_to(page, "radio", question.bins[0], row)
                page.keyboard.press("Space")
                press(page, "ArrowRight", int(bin) - 1)
        case kind:
            pytest.fail(f"this test has no keys for a question of the kind {kind}")
    return activate(page, "button", send)


def heading(page):
    return page.get_by_role("heading", level=1)


def test_a_lesson_is_completed(page):
    lesson = COURSE.lessons["threshold"]
    page.goto("/")
    activate(page, "link", re.compile(f"^{lesson.label} {lesson.title}"))
    for step in lesson.steps[:-1]:
        expect(heading(page)).to_have_text(step.heading)
        settle(page)
        if step.question:
            answer_rightly(page, step.question, "Check")
            verdict = page.get_by_role("term").filter(has_text=re.compile("correct|close", re.I))
            expect(verdict).to_be_visible()
        activate(page, "link", "Next")
    result = page.get_by_role("region", name="You can now do the following")
    expect(result).to_contain_text("You answered every question correctly")
    expect(result.get_by_role("link")).to_have_count(0)
    assert serious_findings(page) == []
    activate(page, "link", "Next lesson")
    expect(heading(page)).to_have_text(lesson.following.steps[0].heading)


def test_the_exam_is_completed(page):
    tasks = paper(COURSE, 7, (), NEWEST)
    page.goto(f"/exam?seed=7&edition={NEWEST}&n=1")
    for number, task in enumerate(tasks, 1):
        expect(heading(page)).to_contain_text(f"Question {number} of")
        settle(page)
        answer_rightly(page, task.question, "Save and continue")
    activate(page, "button", "Show my result")
    marks = sum(task.question.marks for task in tasks)
    expect(heading(page)).to_contain_text(f"{marks} of {marks}")
