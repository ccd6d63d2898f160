"""The pictures of costs agree with the arithmetic."""

import pytest

from threshold_lab.widgets.markup import prose

from ..visit import COURSE, visit

SHIFT = COURSE.scenarios["guard-you"].cases()


def shown(step, sliders):
    return visit(f"{COURSE.step(f'which-mistake/{step}').link}&reveal=1&{sliders}").frame


def dollars(text):
    return int(text.removeprefix("$").replace(",", ""))


@pytest.mark.parametrize("threshold", [0, 37, 100])
@pytest.mark.parametrize(("fp_cost", "fn_cost"), [(1, 10), (1000, 1), (0, 5), (0, 0)])
def test_the_two_costs_add_up_to_the_total(threshold, fp_cost, fn_cost):
    frame = shown("prices", f"threshold={threshold}&fp_cost={fp_cost}&fn_cost={fn_cost}")
    fp, fn, total = (dollars(frame[key]) for key in ("fp.cost", "fn.cost", "cost"))
    assert fp + fn == total == SHIFT.at(threshold).cost(fp_cost, fn_cost)
    assert all(0 <= frame[f"{cell}.height"] <= 1 for cell in ("fp", "fn"))


def test_the_cost_curve_keeps_its_scale_when_the_question_raises_a_cost():
    before, after = (shown("prices", f"threshold=37&fn_cost={cost}") for cost in (10, 20))
    assert before["cost.top"] == after["cost.top"]
    assert before["fp.area"] == after["fp.area"]
    for frame in (before, after):
        height = dollars(frame["cost"]) / dollars(frame["cost.top"])
        assert frame["cost.dot"][1] == pytest.approx(height, abs=0.001)


@pytest.mark.parametrize("step", ["cheapest", "prices"])
def test_an_arrow_replaces_the_dot_when_the_cost_is_above_the_chart(step):
    above, within = shown(step, "threshold=96"), shown(step, "")
    assert dollars(above["cost"]) > dollars(above["cost.top"])
    assert above["cost.above"] == pytest.approx([0.96, 1], abs=0.01)
    assert above["cost.dot"] is within["cost.above"] is None


def test_the_dot_is_at_the_flag_after_the_guess():
    for step in ("cheapest", "prices"):
        frame = shown(step, "")
        assert frame["cost.dot"] == frame["lowest.dot"]


@pytest.mark.parametrize(
    ("sliders", "verdict"),
    [
        ("threshold=16", "shipping is cheaper"),
        ("threshold=17", "rejecting is cheaper"),
        ("threshold=20&fn_cost=4", "cost the same"),
        ("fp_cost=0&fn_cost=0", "every choice has a total cost of 0"),
    ],
)
def test_the_cheaper_choice_changes_where_the_formula_says(sliders, verdict):
    assert shown("formula", sliders)["sentence"].endswith(f"{verdict}.")


def test_the_cost_matrix_has_axis_titles_and_outcome_colours():
    html = prose(COURSE.step("which-mistake/cheapest").text)
    assert "Actual</b>" in html and "Predicted</b>" in html
    for cell, cost in {"tn": 0, "fp": 1, "fn": 10, "tp": 0}.items():
        assert f'<td data-outcome="{cell}">{cell.upper()}: ${cost}</td>' in html
