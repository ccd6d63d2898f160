"""The four kinds of question, and the tries that a card allows."""

from urllib.parse import urlencode

import pytest

from lessons.cases import THRESHOLDS, Cases
from lessons.course import find_step, lesson
from lessons.goals import least_cost, reach_recall
from lessons.questions import Choose, FillMatrix, Option, Slip, TypeNumber
from lessons.scenarios import STORE
from lessons.typed import Unreadable
from metrics import Matrix

from .visit import visit

SLIP = Slip("why", "slip")
FEW = Cases.of([30, 60, 90], [10, 40, 70])
CHOOSE = Choose(prompt="", options=(Option("no", SLIP), Option("yes")))
SHARE = TypeNumber(prompt="", value=0.764, routes=((0.5, SLIP), (float("nan"), SLIP)))
COUNT = TypeNumber(prompt="", value=1000, is_count=True)
MATRIX = FillMatrix(prompt="", story=STORE, matrix=Matrix(tn=870, fp=25, fn=24, tp=81))
RECALL = reach_recall("", STORE, FEW, 1, THRESHOLDS)
COST = least_cost("", STORE, FEW, (5, 1), THRESHOLDS)


@pytest.mark.parametrize(
    ("question", "right", "wrong", "unreadable"),
    [
        (CHOOSE, ["2"], ["1"], ["0", "3", "yes"]),
        (SHARE, ["76%", "76.9", "75.9", "81/106"], ["77", "75.8", "undefined"], ["most"]),
        (COUNT, ["1,000"], ["999", "1001"], ["2.5", "undefined"]),
        (MATRIX, ["870; 25;24;81"], ["870;25;24;80"], ["870;25;24", "870;;24;81", "1;2;3;4;5"]),
        (RECALL, ["11", "30"], ["10", "31"], ["101", "30.5", ""]),
        (COST, ["71", "90"], ["70", "91"], ["-1"]),
    ],
)
def test_marking(question, right, wrong, unreadable):
    assert [answer for answer in right + wrong if question.mark(answer).right] == right
    for answer in unreadable:
        with pytest.raises(Unreadable):
            question.mark(answer)


@pytest.mark.parametrize(
    ("question", "answer", "misconception"),
    [
        (CHOOSE, "1", "slip"),
        (SHARE, "50.4%", "slip"),
        (MATRIX, "870;24;25;81", "fp-fn-swapped"),
        (MATRIX, "81;25;24;870", "tp-top-left"),
        (MATRIX, "81;24;25;870", "positive-means-good"),
        (MATRIX, "870;25;24;80", None),
        (RECALL, "50", "half-is-the-threshold"),
        (RECALL, "51", None),
    ],
)
def test_diagnosis(question, answer, misconception):
    assert question.mark(answer).slip.misconception == misconception


def test_an_unforeseen_number_gets_a_direction_and_no_diagnosis():
    slips = [SHARE.mark("75").slip, SHARE.mark("12%").slip, COUNT.mark("1001").slip]
    assert [slip.why.split()[2:4] for slip in slips] == [
        ["close,", "but"],
        ["too", "low."],
        ["too", "high."],
    ]
    assert {slip.misconception for slip in slips} == {None}


def card(*answers):
    link = find_step("precision-recall/check-nothing-flagged").link
    page = visit(f"{link}&{urlencode({'answer': answers}, doseq=True)}")
    return page.text("card"), page.parts["card"]["data"]["result"]


def test_unreadable_input_costs_no_try():
    text, result = card("dunno", "", "200%")
    assert "That did not count as a try." in text
    assert result is None
    text, result = card("dunno", "eh", "undefined")
    assert "Right undefined" in text
    assert result["right"]


def test_a_hint_follows_one_miss_and_the_solution_a_second():
    solution = lesson("precision-recall").step("check-nothing-flagged").question.solution
    text, _ = card("0", "dunno")
    assert "You have one more try." in text
    assert solution not in text
    text, result = card("0", "1", "undefined")
    assert f"Answer undefined {solution}" in text
    assert result == {"given": "0%", "right": False, "misconception": "zero-over-zero"}


def test_the_same_answer_again_costs_no_try():
    text, _ = card("0", "0%")
    assert "You have tried that answer already. That did not count as a try." in text
    assert "Right on the second try" in card("0", "0%", "no answer")[0]


def test_a_missed_matrix_is_corrected_cell_by_cell():
    step = find_step("confusion-matrix/check-fill-from-story")
    m = step.question.matrix
    text = visit(f"{step.link}&answer={m.tn};{m.fp};0;{m.tp}&reveal=1").text("card")
    assert f"TN {m.tn} FP {m.fp} Thief FN {m.fn} , not 0 TP {m.tp}" in text
