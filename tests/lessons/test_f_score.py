"""The pictures of the lesson on F-scores show what `metrics` says."""

import numpy as np
import pytest

from threshold_lab.lessons.f_score.outcome_rows import SIZES

from ..visit import COURSE, visit


def shown(step, settings):
    return visit(f"{COURSE.step(f'f-score/{step}').link}&reveal=1&{settings}").frame


@pytest.mark.parametrize(("beta", "winner"), [(0.5, 70), (1, 55), (2, 40)])
def test_each_threshold_tops_the_podium_at_some_beta(beta, winner):
    frame = shown("beta", f"beta={beta}")
    assert [at for at in (40, 55, 70) if frame[f"{at}.rank"] == "best"] == [winner]
    assert f"{winner} wins" in frame["sentence"]


def test_f1_is_pinned_near_the_smaller_number():
    frame = shown("harmonic", "threshold=99")
    assert frame["recall.place"] < frame["f1.place"] < 0.02 < frame["mean.place"]


def test_an_undefined_precision_has_no_pin():
    frame = shown("harmonic", "threshold=100")
    assert [frame[f"{key}.pin"] for key in ("precision", "mean", "f1")] == ["off", "off", "on"]


@pytest.mark.parametrize(("scale", "per_figure"), [("singly", 1), ("in-tens", 10)])
@pytest.mark.parametrize("shoppers", [0, 5, 250, 870, 5000, 50_000])
def test_the_true_negatives_have_the_right_number_of_figures(shoppers, scale, per_figure):
    frame = shown("true-negatives", f"tn={shoppers}")
    floors = {size: frame[f"{scale}{n}"] for n, size in enumerate(SIZES)}
    [(size, points)] = [(size, points) for size, points in floors.items() if points]
    x, y = np.array([point.split(",") for point in points.split()], dtype=float).T
    area = abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2
    assert area / (2 * size**2) == pytest.approx(np.ceil(shoppers / per_figure))


def test_mcc_waits_for_its_explanation():
    before = visit(COURSE.step("f-score/true-negatives").link).frame
    assert not any("mcc" in key for key in before)
    assert any("mcc" in key for key in shown("true-negatives", "tn=5000"))
