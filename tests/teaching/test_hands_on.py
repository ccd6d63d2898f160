"""Guesses that are dragged, placed, picked or sorted, and their second try."""

from urllib.parse import urlencode

import pytest

from threshold_lab.teaching.questions.from_settings import build_question
from threshold_lab.teaching.questions.typed_numbers import Unreadable

from ..visit import COURSE, visit


def asked(**settings):
    return build_question({"ask": "?", "hint": "Think."} | settings, COURSE.scenarios["guard-you"])


def marks(question, *answers):
    return [(v.right, v.slip and v.slip.why) for v in map(question.mark, answers)]


def card(step, *answers):
    return visit(f"{COURSE.step(step).link}&{urlencode({'answer': answers}, doseq=True)}")


def test_a_dragged_number_is_right_within_reach_on_both_sides():
    question = asked(
        proportion=0.8, within=0.05, wrong=[{"proportion": 0.2, "why": "Upside down."}]
    )
    assert marks(question, "75%", "85%", "90%", "25%") == [
        (True, None),
        (True, None),
        (False, "Your answer is too high."),
        (False, "Upside down."),
    ]
    assert question.hint_for(question.mark("90%")) == "Your answer is too high. Think."
    assert question.hint_for(question.mark("25%")) == "Upside down."


@pytest.mark.parametrize(
    "settings", [{"proportion": 0.01, "scale": [0, 0.1, 0.01]}, {"count": 1, "scale": [0, 9, 1]}]
)
def test_every_stop_reads_back_as_itself(settings):
    question = asked(within=0, **settings)
    answers = list(map(question.answer_at, question.stops))
    assert [question.mark(a).given for a in answers] == list(map(question.show, question.stops))


def test_a_dot_must_be_near_on_both_axes():
    wrong = [{"dot": [1, 1], "why": "Everyone."}]
    question = asked(dot=[0, 1], axes=["Alarms", "Recall"], within=0.1, wrong=wrong)
    assert question.key == "Alarms 0%, recall 100%"
    assert marks(question, "10%;90%", "0%;85%", "85%;100%") == [
        (True, None),
        (False, None),
        (False, "Everyone."),
    ]


def test_cells_are_picked_in_any_order():
    question = asked(cells=["fp", "tp"], wrong=[{"cells": ["fn", "tp"], "why": "A row."}])
    assert question.key == "FP (shoppers stopped) and TP (thieves stopped)"
    assert marks(question, "tp;fp", "tp;fn", "tp") == [
        (True, None),
        (False, "A row."),
        (False, None),
    ]


def test_a_sorting_is_diagnosed_by_its_first_misplaced_item():
    question = COURSE.step("accuracy/rare").question
    assert question.mark("1;3").right
    assert "Strict's" in question.mark("2;2").slip.why
    assert "Lenient's" in question.mark("1;2").slip.why


@pytest.mark.parametrize("step", ["accuracy/rare", "confusion-matrix/flip", "accuracy/fraud"])
@pytest.mark.parametrize("answer", ["", "9;9", "1;", "fp;zz", "<b>"])
def test_a_non_answer_is_refused(step, answer):
    with pytest.raises(Unreadable):
        COURSE.step(step).question.mark(answer)


def test_a_first_miss_gets_a_hint_and_shows_no_answer():
    page = card("confusion-matrix/ferret", "50%")
    assert "That is not correct yet. That would be so if half" in page.text("card")
    assert "89.4" not in page.text()
    assert page.live["veil"] == "counts"


@pytest.mark.parametrize(("second", "said"), [("90%", "is close 90%"), ("70%", "was 70%")])
def test_a_second_try_ends_it_and_progress_keeps_the_first(second, said):
    page = card("confusion-matrix/ferret", "50%", second)
    assert f"Your answer {said} Answer 89.4%" in page.text("card")
    assert page.parts["card"].data["result"]["misconception"] == "mix-does-not-matter"
