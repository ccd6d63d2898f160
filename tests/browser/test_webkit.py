"""What a student with an iPhone does, in Safari's engine. With `--site` it runs on the site too."""

import json

import pytest

from threshold_lab.widgets import card

from ..needs import needs
from ..visit import COURSE, visit
from .answering import right_answer
from .webdriver import until
from .webkit import NO_WEBKIT, has_webkit, webkit

pytestmark = pytest.mark.walk
IS_RIGHT = '//*[@class="outcome"]/*[@data-right="true"]'
# Of each fraction that is shown: does its top stand wholly above its bottom, and is it in sight?
FRACTIONS = """[...document.querySelectorAll("mfrac")]
  .map((fraction) => [...fraction.children].map((half) => half.getBoundingClientRect()))
  .filter(([top]) => top.width)
  .map(([top, bottom]) => top.bottom <= bottom.top + 1 && bottom.right <= innerWidth)"""


def metric(name):
    return f'//*[@data-metric="{name}"]'


def steps_of(kind):
    return (step for step in COURSE.steps if step.question and step.question.kind == kind)


def has_fraction(link):
    return any("<mfrac" in part.html for part in visit(link).parts.values())


# One test, so that parallel workers do not each start WebKit.
def test_a_drag_a_guess_a_typed_answer_progress_and_a_formula(server, tmp_path, subtests):
    needs(has_webkit(), NO_WEBKIT)
    guess = next(steps_of("choose"))
    typed = next(step for step in steps_of("number") if step.skill)
    with webkit(tmp_path) as page:
        page.send("SetWindowRect", width=390, height=900)  # it stops at its narrowest, about 450
        assert page.run("innerWidth") < 500

        def go(link):
            page.send("Navigate", url=f"{server.url}/{link}")

        with subtests.test("drag"):
            cases = COURSE.scenarios["guard-you"].cases()
            go("lab")
            page.expect(metric("tp"), str(cases.at(50).tp))
            page.act('//*[@class="js-line"]', "GetElementRect")
            box = page.act('//input[@type="range"]', "GetElementRect")
            middle, right = (
                round(box["x"] + box["width"] * proportion) for proportion in (0.5, 0.8)
            )
            move = {"type": "pointerMove", "y": round(box["y"] + box["height"] / 2)}
            page.mouse(move | {"x": middle}, {"type": "pointerDown", "button": 0})
            page.mouse(move | {"x": right, "duration": 100})
            value = "Number(document.querySelector('[type=range]').value)"
            threshold = until(lambda: page.run(f"{value} > 75 && {value}"))
            assert threshold < 88
            page.expect(metric("tp"), str(cases.at(threshold).tp))
            page.mouse({"type": "pointerUp", "button": 0})
            until(lambda: f"threshold={threshold}" in page.send("GetCurrentURL"))

        with subtests.test("guess"):
            go(guess.link)
            page.act(f'//*[@id="option-{right_answer(guess.question)}"]', "ElementClick")
            page.expect(IS_RIGHT, guess.question.key)

        with subtests.test("typed answer"):
            go(typed.link)
            page.act('//*[@id="typed"]', "ElementSendKeys", text=typed.question.key)
            page.act('//*[@id="submit"]', "ElementClick")
            page.expect(IS_RIGHT, typed.question.key)

        with subtests.test("progress"):
            go(typed.link)  # with no answer in the address
            page.expect("//*[@data-last-time]", card.say("script.was_right"))
            answers = json.loads(page.run("localStorage['threshold-lab-progress']"))["answers"]
            assert [answers[step.name]["first"]["right"] for step in (guess, typed)] == [True, True]

        with subtests.test("formula"):
            go(next(filter(has_fraction, (f"{step.link}&reveal=1" for step in COURSE.steps))))
            assert all(until(lambda: page.run(FRACTIONS)))
