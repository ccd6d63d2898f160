"""Every page and step. The page fixture also fails on a console error or an outside request."""

import random
from itertools import product

import pytest
from playwright.sync_api import expect

from threshold_lab.screens.lab import LAB_VIEWS

from ..visit import COURSE
from .tabs import SCREENS
from .tour import (
    BROKEN,
    MOST_SHIFT,
    answered,
    faults,
    heading_of,
    probe,
    serious_findings,
    settle,
    turn_to,
)

pytestmark = pytest.mark.walk

EVERY_VIEW = "more=1&show=metrics,curves,costs,population"
PAGES = [
    "practice?seed=7&skill=fill-from-story&answer=1;2;3;4",
    "your-data",
    "shift?calls=gsgs",
    "shift?rope=3",
    "exam",
    "exam?seed=7&n=2",
    "exam?seed=7&n=15",
    "exam?seed=7&a1=1&n=16",
    "exam?seed=7&a1=1&done=1",
    "practice?seed=7&skill=which-metric",
    "practice?seed=7&skill=roc-by-hand&reveal=1",
    "exam?seed=7&edition=2&n=2",
    "reference",
    "search?q=recall",
    "notes?lesson=curves",
    "cheat-sheet",
    "calculator",
    "teach",
    "teach?view=lecture",
    "teach?view=homework&seed=7",
    "teach?view=plan",
    "teach?plan=20&print=handout",
    "teach?plan=20&item=0&present=1",
    "teach?view=scenario",
    "teach?view=course",
    "teach?view=hand-ins",
    "code?step=5",
    *(f"lab?more=1&view={view}" for view in LAB_VIEWS),
    "join",
    f"lab?{EVERY_VIEW}&pin=99",
    f"lab?{EVERY_VIEW}&scenario=digits",
    "threshold?step=2&present=1",
    "",
]


def start(page):
    page.goto("/join")
    settle(page)
    return page


def broken_by_sliders(page, dice):
    """Each slider goes to both its ends, in a seeded order, and the others stay where they are."""
    moves = list(product(range(page.get_by_role("slider").count()), ("min", "max")))
    found = []
    for move in dice.sample(moves, len(moves)):
        words, jump = probe(page, "pushTo", move)
        found += [broken[0] for broken in BROKEN.finditer(words)]
        found += [f"slider {move} jumps {jump} px"] if jump else []
    return found


@pytest.mark.parametrize(("screen", "theme"), [("laptop", "light"), ("phone", "dark")])
def test_every_page_is_accessible_and_fits_the_width(new_page, screen, theme):
    page, dice, found = start(new_page(screen, theme, charts=True)), random.Random(screen), {}
    for link in PAGES:
        turn_to(page, link, heading_of(link))
        found[link] = faults(page, checked=set())
        found[link] += broken_by_sliders(page, dice)
    assert {link: each for link, each in found.items() if each} == {}


def test_every_step_is_accessible_on_a_dark_phone_before_the_guess(new_page):
    page, checked, found = start(new_page("phone", "dark")), set(), {}
    for step in COURSE.steps:
        turn_to(page, step.link, step.heading)
        found[step.name] = probe(page, "outOfSight") + faults(page, checked)
    assert {name: each for name, each in found.items() if each} == {}


@pytest.mark.parametrize("screen", SCREENS)
def test_every_step_is_accessible_after_a_guess_and_survives_its_sliders(new_page, screen):
    page, dice, checked, found = start(new_page(screen, charts=True)), random.Random(7), set(), {}
    for step in COURSE.steps:
        turn_to(page, answered(step), step.heading)
        found[step.name] = faults(page, checked) + broken_by_sliders(page, dice)
    assert {name: each for name, each in found.items() if each} == {}


@pytest.mark.parametrize("screen", SCREENS)
def test_no_page_jumps_while_it_loads(new_page, screen):
    page, shifts = new_page(screen, charts=True), {}
    for link in [*PAGES, "threshold?step=2", "curves?step=2&reveal=1"]:
        page.goto(f"/{link}")
        settle(page)
        shifts[link] = round(probe(page, "layoutShift"), 3)
    assert {link: shift for link, shift in shifts.items() if shift > MOST_SHIFT} == {}


def test_at_double_zoom_the_lab_reflows(page):
    page.set_viewport_size({"width": 640, "height": 360})
    page.goto(f"/lab?{EVERY_VIEW}")
    settle(page)
    assert probe(page, "sidewaysScroll") == 0
    turn_to(page, "accuracy?step=3", heading_of("accuracy?step=3"))
    assert probe(page, "sidewaysScroll") == 0
    expect(page.get_by_role("link", name="Next", exact=True)).to_be_in_viewport()


@pytest.mark.app_only
def test_the_checks_notice_a_fault(page, problems):
    start(page).locator(".panel").evaluate("(all) => all.append(document.createElement('input'))")
    assert serious_findings(page) == ["label: <input>"]
    page.add_style_tag(content="#code { outline: none !important }")
    assert [html[:16] for html in probe(page, "unseenFocus")] == ['<input id="code"']

    with page.expect_console_message():
        page.evaluate("void (new Image().src = 'http://outside.invalid/')")
    assert "NAME_NOT_RESOLVED" in problems.pop()
