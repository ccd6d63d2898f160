"""A released link opens the same step, in the same state."""

from pathlib import Path

import pytest

from threshold_lab.teaching.text.words import read_toml

from ..visit import COURSE, visit

STEPS = read_toml(Path(__file__).with_name("steps.toml"))


@pytest.mark.parametrize("path", STEPS)
def test_each_step_keeps_its_number_and_id(path):
    released = {f"{path}?step={n}": f"{path}/{id}" for n, id in enumerate(STEPS[path], 1)}
    assert released.items() <= {step.link: step.name for step in COURSE.steps}.items()


def frame(step, query):
    return visit(f"{COURSE.step(step).link}&{query}").frame


@pytest.mark.parametrize(
    ("state", "cells", "verdict", "onward"),
    [
        (0, [0, 0, 0, 0], "", "5 2 3 4"),
        (2, [0, 0, 0, 0], "wrong", "5 2 3 4"),
        (5, [1, 0, 0, 0], "", "6 7 8 10"),
        (6, [1, 0, 0, 0], "wrong", "6 7 8 10"),
        (13, [1, 0, 0, 1], "wrong", "11 15 13 14"),
        (22, [2, 1, 0, 1], "wrong", "21 22 25 24"),
        (25, [2, 1, 1, 1], "", "26 27 28 30"),
        (30, [2, 1, 1, 2], "", "30 30 30 30"),
    ],
)
def test_sorted_is_the_visitors_done_and_the_last_wrong_cell(state, cells, verdict, onward):
    shown = frame("confusion-matrix/sort", f"sorted={state}")
    assert (shown["cells"], shown["verdict"]) == (cells, verdict)
    assert [shown[f"{cell}.next"] for cell in ("tn", "fp", "fn", "tp")] == onward.split()


@pytest.mark.parametrize(("name", "solution"), [("precision", 10), ("recall", 12)])
def test_picked_has_a_bit_for_each_cell(name, solution):
    states = {0: "", 1: "tn", 2: "fp", 4: "fn", 8: "tp", 10: "fp tp", 12: "fn tp"}
    for state, cells in states.items():
        shown = frame(f"precision-recall/pick-{name}", f"picked={state}")
        assert (shown["lit"], shown["solved"] == "yes") == (cells.split(), state == solution)


def test_pick_counts_the_classes_from_zero():
    assert [frame("multiclass/fold", f"pick={n}")["cells"] for n in range(4)] == [
        [152, 48, 23, 777],
        [863, 17, 26, 94],
        [926, 14, 21, 39],
        [978, 2, 11, 9],
    ]


OPTIONS = read_toml(Path(__file__).with_name("options.toml"))


# On these a small number is also a threshold or a count, so it opens the step with that as a try.
NUMERIC = {
    "threshold/crossing",
    "which-mistake/children",
    "which-mistake/prices",
    "f-score/best-threshold",
}


@pytest.mark.parametrize("name", OPTIONS)
def test_an_options_number_means_what_it_meant_or_else_simply_opens_its_step(name):
    step = COURSE.step(name)
    for number, meant in enumerate(OPTIONS[name], 1):
        page = visit(f"{step.link}&answer={number}")
        if step.question.kind == "choose":
            verdict = step.question.mark(str(number))
            assert ("right" if verdict.right else verdict.slip.misconception or "wrong") == meant
            assert verdict.given in page.text("card")
        elif name in NUMERIC:
            assert page.parts["card"].data["result"]["given"] == str(number)
        else:
            assert page.parts == visit(step.link).parts
