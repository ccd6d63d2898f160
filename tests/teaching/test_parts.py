"""A question of several parts is marked part by part."""

import math

import pytest

from threshold_lab.teaching.questions.question import Choose, Option, Slip
from threshold_lab.teaching.questions.several_parts import SeveralParts
from threshold_lab.teaching.questions.type_number import TypeAmount, TypeNumber
from threshold_lab.teaching.questions.typed_numbers import Unreadable, read_amount

SWAPPED = Slip("That is recall.", "precision-recall-swapped")
QUESTION = SeveralParts(
    prompt="",
    parts=(
        TypeAmount(prompt="", value=-1200, is_count=True),
        TypeNumber(prompt="", value=0.75, routes=((0.6, SWAPPED),)),
        Choose(prompt="", options=(Option("No", Slip("Not so.")), Option("Yes"))),
    ),
)


def test_each_part_has_its_own_mark_and_mistake():
    assert QUESTION.mark("-1,200; 3/4 ;2").right
    verdict = QUESTION.mark("5;60%;2")
    assert [part.right for part in verdict.parts] == [False, False, True]
    assert (verdict.right, verdict.marks, verdict.slip) == (False, 1, SWAPPED)
    assert verdict.given == "(a) 5; (b) 60%; (c) Yes"


@pytest.mark.parametrize(
    ("answer", "named"),
    [
        ("", r"\(a\)"),
        ("5;;2", r"\(b\)"),
        ("5;60%", r"\(c\)"),
        ("5;eh;2", r"\(b\)"),
        ("1;2;3;2", "semi"),
    ],
)
def test_in_practice_a_blank_or_unreadable_part_is_named_and_costs_no_try(answer, named):
    with pytest.raises(Unreadable, match=named):
        QUESTION.mark(answer)


def test_in_an_exam_a_blank_or_unreadable_part_loses_only_its_own_mark():
    verdict, problem = QUESTION.mark_once(";75%;2")
    assert (verdict.marks, problem) == (2, "")
    verdict, problem = QUESTION.mark_once("eh;75%;")
    assert verdict.marks == 1
    assert problem.startswith("Part (a)")
    assert QUESTION.mark_once(";;") == (None, "")


def test_a_route_that_cannot_be_told_apart_or_typed_is_left_out():
    routes = tuple((value, SWAPPED) for value in (0.755, 0.6, 0.61, 1.5, math.nan, 0.0))
    question = TypeNumber(prompt="", value=0.75, routes=routes).with_distinct_routes()
    assert [value for value, _ in question.routes] == [0.6, 0.0]


@pytest.mark.parametrize(
    ("text", "is_whole", "amount"),
    [
        ("-1,200", True, -1200),
        ("−$1.200", True, -1200),
        ("$ -30", True, -30),
        ("+40 dollars", True, 40),
        ("1.250", False, 1.25),
        ("0,45", False, 0.45),
        ("45%", False, 0.45),
        ("-1,040/200", False, -5.2),
        ("0.22/0.44", False, 0.5),
        ("(0.7-0.5)/0.5 = 0.4", False, 0.4),
    ],
)
def test_an_amount_is_read_as_people_type_it(text, is_whole, amount):
    assert read_amount(text, is_whole=is_whole) == pytest.approx(amount)


@pytest.mark.parametrize("text", ["", "a lot", "--3", "1/0", "nan", "1e9", "9" * 40])
def test_what_is_no_amount_is_refused(text):
    with pytest.raises(Unreadable):
        read_amount(text, is_whole=False)


@pytest.mark.parametrize("text", ["0.5", "2000.4", "-1/3", "50%"])
def test_a_whole_amount_is_not_rounded_into_another_answer(text):
    with pytest.raises(Unreadable, match="whole number"):
        read_amount(text, is_whole=True)
