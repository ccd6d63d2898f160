"""The four kinds of question."""

import pytest

from threshold_lab.metrics import Matrix
from threshold_lab.teaching.questions.fill_matrix import FillMatrix
from threshold_lab.teaching.questions.question import Choose, Option, Slip
from threshold_lab.teaching.questions.threshold_goals import least_cost, reach_recall
from threshold_lab.teaching.questions.type_number import TypeNumber
from threshold_lab.teaching.questions.typed_numbers import Unreadable
from threshold_lab.teaching.scenarios.cases import THRESHOLDS, Cases
from threshold_lab.teaching.text.words import say

from ..visit import COURSE

STORE = COURSE.scenarios["guard-you"].story
SLIP = Slip("why", "slip")
FEW = Cases.of([30, 60, 90], [10, 40, 70])
CHOOSE = Choose(prompt="", options=(Option("no", SLIP), Option("yes")))
PROPORTION = TypeNumber(prompt="", value=0.764, routes=((0.5, SLIP), (float("nan"), SLIP)))
COUNT = TypeNumber(prompt="", value=1000, is_count=True)
MATRIX = FillMatrix(prompt="", story=STORE, matrix=Matrix(tn=870, fp=25, fn=24, tp=81))
RECALL = reach_recall("", STORE, FEW, 1, THRESHOLDS)
COST = least_cost("", STORE, FEW, (5, 1), THRESHOLDS)


@pytest.mark.parametrize(
    ("question", "right", "wrong", "unreadable"),
    [
        (CHOOSE, ["2"], ["1"], ["0", "3", "yes"]),
        (PROPORTION, ["76%", "76.9", "75.9", "81/106"], ["77", "75.8", "undefined"], ["most"]),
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
        (PROPORTION, "50.4%", "slip"),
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
    slips = [PROPORTION.mark("75").slip, PROPORTION.mark("12%").slip, COUNT.mark("1001").slip]
    assert [slip.why for slip in slips] == [say(f"typed.{key}") for key in ("close", "low", "high")]
    assert {slip.misconception for slip in slips} == {None}
