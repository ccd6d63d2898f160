"""The pictures of the lesson on curves show what `metrics` says."""

import re
from itertools import pairwise
from statistics import mean

import pytest
from sklearn.metrics import roc_curve

from threshold_lab.lessons.curves.figures import EIGHT

from ..visit import COURSE, visit


def shown(step, settings):
    return visit(f"{COURSE.step(f'curves/{step}').link}&reveal=1&{settings}").frame


def test_a_thief_is_one_step_up_and_a_shopper_one_step_right():
    dots = [shown("roc", f"threshold={threshold}")["roc.dot"] for threshold in (100, 87, 80)]
    assert dots == [[0, 0], [0, 1 / 5], [round(1 / 7, 4), 1 / 5]]


@pytest.mark.parametrize("shopper", [2, 37, 47, 67, 82, 92, 97])
def test_the_proportion_of_right_pairs_is_the_area(shopper):
    frame, credit = shown("pairs", f"shopper={shopper}"), {"wrong": 0, "tied": 0.5, "right": 1}
    proportion = mean(credit[order] for key, order in frame.items() if key.startswith("pair"))
    assert proportion == pytest.approx(float(frame["roc_auc"]), abs=0.001)


@pytest.mark.parametrize("shopper", [2, 37, 47, 67, 82, 92, 97])
def test_the_mean_bar_is_the_average_precision(shopper):
    frame = shown("average-precision", f"shopper={shopper}&stopped=12")
    height = mean(value for key, value in frame.items() if key.startswith("bar"))
    assert height == pytest.approx(float(frame["average_precision"]), abs=0.001)
    assert height == pytest.approx(frame["mean"][1], abs=0.001)


def test_the_pr_curve_is_drawn_only_as_far_as_the_threshold():
    frames = [shown("average-precision", f"stopped={stopped}") for stopped in (0, 1, 5)]
    ends = [frame["pr.path"].split()[-1:] for frame in frames]
    assert ends == [[], ["200,0"], ["800,200"]]
    assert frames[0]["pr.dot"] is None


@pytest.mark.parametrize("shopper", [2, 47, 82, 97])
def test_the_area_under_the_drawn_pr_curve_is_the_average_precision(shopper):
    frame = shown("average-precision", f"shopper={shopper}&stopped=12")
    corners = [[int(n) / 1000 for n in point.split(",")] for point in frame["pr.path"].split()]
    area = sum((x - left) * (1 - (y + last) / 2) for (left, last), (x, y) in pairwise(corners))
    assert area == pytest.approx(float(frame["average_precision"]), abs=0.002)


@pytest.mark.parametrize(("budget", "winner"), [(2, "Model A"), (30, "Model B")])
def test_the_better_model_depends_on_the_budget(budget, winner):
    assert f"{winner} catches more" in shown("crossing", f"budget={budget}")["sentence"]


def test_the_roc_curve_that_is_worked_by_hand_is_scikit_learns():
    [(_, method)] = COURSE.step("curves/roc").methods
    rows = re.findall(r"\| (\d+)% \| (\d+)% \|$", method, re.M)
    across, up, _ = roc_curve(EIGHT.actual, EIGHT.scores, drop_intermediate=False)
    assert [(int(tpr) / 100, int(fpr) / 100) for tpr, fpr in rows] == list(
        zip(up, across, strict=True)
    )
