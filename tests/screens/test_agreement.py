"""A step's text, question and picture are about the same thing."""

import re

import pytest

from threshold_lab.teaching.questions.type_number import TypeNumber

from ..visit import COURSE, visit

PICTURED = [s for s in COURSE.steps if not s.skill and s is not s.lesson.steps[-1]]
each_step = pytest.mark.parametrize("step", PICTURED, ids=lambda step: step.name)


def moved(page):
    """A query that moves every control and switch."""
    ends = {control["param"]: control["values"][1] for control in page.live["controls"]}
    switches = dict(re.findall(r'data-sets="(\w+)" value="([\w-]+)"', page.parts["live"].html))
    return "&".join(f"{name}={value}" for name, value in (ends | switches).items())


@each_step
def test_a_picture_that_is_asked_about_holds_still_until_the_guess(step):
    start = visit(step.link)
    asks_for_its_number = isinstance(step.question, TypeNumber) and not step.show
    if asks_for_its_number and start.controls and "explore" not in step.written:
        assert start.live["isStill"]
    if step.is_about_its_picture and moved(start):
        assert visit(f"{step.link}&{moved(start)}").parts == start.parts
        after = visit(f"{step.link}&{moved(start)}&reveal=1")
        assert not after.live["isStill"]
        assert after.frame != start.frame


@pytest.mark.parametrize(
    "name", ["accuracy/share-right", "precision-recall/per-class", "real-model/reliability"]
)
def test_these_pictures_hold_still(name):
    assert visit(COURSE.step(name).link).live["isStill"]


@each_step
def test_a_pin_has_something_to_compare(step):
    html = visit(step.link).parts["live"].html
    assert "data-pin>" not in html or "data-pinned-text" in html


@each_step
def test_the_digits_are_credited_wherever_they_show(step):
    html = visit(step.link).parts["live"].html
    if step.lesson.path == "real-model" or 'class="gallery"' in html:
        assert "Alpaydin" in html
        assert "creativecommons.org/licenses/by/4.0" in html


def test_your_shift_has_the_same_areas_in_the_lesson_and_the_lab():
    lab, link = visit("lab?show=curves").frame, COURSE.step("curves/prevalence").link
    lesson = visit(f"{link}&reveal=1&prevalence=10.5")
    for area in ("roc_auc", "average_precision"):
        assert lesson.frame[area] == lab[area]
        assert lab[area] in lesson.text("text", "card")


def test_the_same_decisions_cost_the_same_whichever_class_is_positive():
    usual, other = (
        visit(f"lab?scenario=clinic&fn_cost=50&positive={which}") for which in ("usual", "other")
    )
    assert usual.frame["cost"] == other.frame["cost"]
    assert (
        'data-id="slider-fn_cost" aria-label="Cost of one FP (missed)"' in other.parts["live"].html
    )


def test_a_plans_shared_ending_is_its_takeaways_and_no_answer():
    shared = visit("teach?plan=20&present=1").parts["tools"].data["shared"]
    assert list(visit(shared).parts) == ["search", "text"]
    assert "precision-recall trade-off" in visit(shared).text()
