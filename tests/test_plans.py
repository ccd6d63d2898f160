"""Class plans, and the route that Back and Next take through one."""

import re
from html import unescape

import pytest

from classroom.plans import plans
from tests.visit import visit


def links(shown, part, attributes=""):
    found = re.findall(rf'{attributes} href="([^"]*)"', shown.parts[part]["html"])
    return [unescape(link) for link in found]


def turns(link):
    shown = visit(link)
    return links(shown, "bar", 'rel="prev"'), links(shown, "bar", 'rel="next"')


@pytest.mark.parametrize("minutes", ["20", "50", "90"])
def test_a_plan_fills_its_minutes_with_steps_in_the_order_of_the_course(minutes):
    items = plans()[minutes].items
    assert sum(item.minutes for item in items) == int(minutes)
    places = [(item.lesson.number, item.lesson.steps.index(item.step)) for item in items]
    assert places == sorted(set(places))
    assert all(item.step.question for item in items if item.is_vote)


@pytest.mark.parametrize("minutes", ["20", "50", "90"])
def test_the_page_gives_each_step_its_link_question_and_wrong_answer(minutes):
    shown, items = visit(f"teach?plan={minutes}"), plans()[minutes].items
    start, *listed = links(shown, "plan")
    assert listed == [f"{item.link}&present=1&plan={minutes}" for item in items]
    assert start == listed[0]
    for item in items:
        assert f"Ask: {item.ask}" in shown.text("plan")
        assert f"Wrong answer to expect: {item.expect}" in shown.text("plan")
        assert item.ask and item.expect


def test_every_link_opens_its_step():
    headings = {item.link: item.step.heading for plan in plans().values() for item in plan.items}
    assert {link: visit(link).text("heading") for link in headings} == headings


def test_a_plan_closes_on_takeaways_that_lead_back_into_it():
    last, closing = "threshold?step=2", "threshold?step=10"
    assert turns(f"{last}&present=1&plan=20")[1] == [closing]
    assert turns(f"{closing}&present=1&plan=20") == ([last], ["which-mistake?step=1"])


@pytest.mark.parametrize("query", ["plan=20", "present=1&plan=21", "present=1"])
def test_outside_a_presented_plan_the_course_sets_the_order(query):
    assert turns(f"accuracy?step=3&{query}") == (["accuracy?step=2"], ["accuracy?step=4"])
