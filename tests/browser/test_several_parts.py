"""A question of several parts is one form, whose fields are marked one by one."""

import pytest
from playwright.sync_api import expect

from threshold_lab.screens.exam.paper import paper
from threshold_lab.teaching.editions import NEWEST
from threshold_lab.teaching.practice import turn

from ..visit import COURSE
from .answering import give, right_answer
from .tour import probe, serious_findings, settle

pytestmark = pytest.mark.walk


def test_one_wrong_part_is_corrected_on_the_second_try(new_page):
    page, question = new_page("phone"), turn(COURSE, 7, 1, only="read-a-curve").question
    page.goto("/practice?seed=7&skill=read-a-curve")
    settle(page)
    *choices, count = right_answer(question).split(";")
    give(page, question, ";".join([*choices, "1"]))
    expect(page.locator(".parts > [data-right=true]")).to_have_count(len(choices))
    expect(page.locator("#part-a")).to_have_value(choices[0])
    assert serious_findings(page) == []
    page.locator(".parts > [data-right=false] input").fill(count)
    page.locator("#submit").click()
    expect(page.locator(".parts.solved > [data-right=true]")).to_have_count(question.marks)
    expect(page.locator("[data-name=figure] table")).to_be_visible()
    assert not probe(page, "sidewaysScroll")
    assert serious_findings(page) == []


def test_an_exam_gives_marks_for_the_answered_parts_and_leads_to_practice(page):
    tasks = paper(COURSE, 7, (), NEWEST)
    number = [task.skill.id for task in tasks].index("from-a-table") + 1
    task = tasks[number - 1]
    page.goto(f"/exam?seed=7&edition={NEWEST}&n={number}")
    settle(page)
    for letter in "ac":
        page.locator(f"#part-{letter}").fill(task.question.lettered[letter].key)
    page.locator("#part-c").press("Enter")
    expect(page.locator("#part-d")).to_be_focused()
    page.reload()
    settle(page)
    expect(page.locator("#part-a")).to_have_value(task.question.parts[0].key)
    page.locator("#to-end").click()
    page.locator("#submit:not(.sends)").click()
    total = sum(each.question.marks for each in tasks)
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"2 of {total}")
    assert serious_findings(page) == []
    page.locator(".marked a[href*='skill=from-a-table']").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(task.skill.name)
