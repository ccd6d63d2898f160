"""The slider's stops, goals and the table, against plain counting."""

import csv
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import average_precision_score, roc_auc_score

from threshold_lab.predictions import goals
from threshold_lab.predictions.cases import Scored
from threshold_lab.predictions.limits import Refusal
from threshold_lab.teaching.scenarios.cases import Cases

from ..files import ACTUAL, SCORES, opened, written

VALUES = st.sampled_from([0.0, 0.1, 0.3, 0.7, 1.0]) | st.floats(-1e6, 1e6)
SIDE = st.lists(VALUES, min_size=1, max_size=12)


def model_of(positives, negatives):
    cases = Cases.of(positives, negatives)
    return Scored(cases, np.arange(len(cases.scores)), 1)


def flagged(threshold, *sides):
    return [sum(score >= threshold for score in side) for side in sides]


@given(SIDE, SIDE)
def test_every_stop_counts_at_the_number_it_shows(positives, negatives):
    model = model_of(positives, negatives)
    counts = model.summary().counts
    shown = [flagged(float(model.show(stop)), positives, negatives) for stop in model.stops]
    assert shown == np.column_stack([counts.tp, counts.fp]).tolist()
    assert (shown[0], shown[-1]) == ([len(positives), len(negatives)], [0, 0])
    assert model.start in model.stops


@pytest.mark.parametrize("score", ["0.3", "30%", "3e-1"])
def test_three_tenths_is_flagged_at_three_tenths(score):
    matrix = opened(f"truth,score\n1,{score}\n0,0.29\n").summary().at(0.3)
    assert (matrix.tp, matrix.fp) == (1, 0)


def test_scores_that_crowd_near_zero_get_useful_steps():
    random = np.random.default_rng(0)
    model = model_of([*random.lognormal(-7, 1, 200), 0.9], random.lognormal(-10, 1, 5000))
    counts = model.summary().counts
    assert max(-np.diff(counts.recall).min(), -np.diff(counts.false_positive_rate).min()) < 0.05
    assert max(len(model.show(stop)) for stop in model.stops) <= 10


def test_margins_start_at_zero_and_ties_agree_with_scikit_learn():
    margins = [round(10 * score - 5) for score in SCORES]
    rows = "".join(f"{int(y)},{margin}\n" for y, margin in zip(ACTUAL, margins, strict=True))
    model = opened("truth,score\n" + rows)
    assert model.start == 0
    assert model.summary().roc_auc == pytest.approx(roc_auc_score(ACTUAL, margins))
    expected = average_precision_score(ACTUAL, margins)
    assert model.summary().average_precision == pytest.approx(expected)


def test_lower_means_positive_flags_at_or_below_the_threshold():
    model = opened("truth,score\n1,0.1\n1,0.3\n0,0.31\n0,0.9\n", lower="yes")
    stop = next(stop for stop in model.stops if model.show(stop) == "0.3")
    assert (model.summary().at(stop).tp, model.summary().at(stop).fp) == (2, 0)


@pytest.mark.parametrize(
    ("goal", "number"), [("recall", 70), ("precision", 60), ("f_beta", 2), ("cost", 3)]
)
@given(SIDE, SIDE)
def test_no_threshold_beats_the_recommended_one(goal, number, positives, negatives):
    def merit(threshold):
        """None where the goal is not met."""
        tp, fp = flagged(threshold, positives, negatives)
        fn = len(positives) - tp
        return {
            "recall": -fp if 100 * tp >= number * (tp + fn) else None,
            "precision": (tp, -fp) if tp and 100 * tp >= number * (tp + fp) else None,
            "f_beta": Fraction(5 * tp, 5 * tp + 4 * fn + fp),
            "cost": -fp - number * fn,
        }[goal]

    merits = [m for m in map(merit, [*positives, *negatives, np.inf]) if m is not None]
    model = model_of(positives, negatives)
    if merits:
        assert merit(goals.recommend(model, goal, number)) == max(merits)
    else:
        with pytest.raises(Refusal, match="No threshold reaches"):
            goals.recommend(model, goal, number)


def test_the_table_holds_the_counts_and_no_text_of_the_file():
    model = opened(written("=truth,@score\n", "{y},{s}", ("=1+1", "@SUM(A1)")), positive="=1+1")
    text = goals.threshold_table(model, model.summary())
    assert not set(text) & set("=@")
    rows = list(csv.DictReader(text.splitlines()))
    assert len(rows) == 101
    for row in rows:
        expected = flagged(float(row["threshold"]), model.cases.positives, model.cases.negatives)
        assert [int(row["tp"]), int(row["fp"])] == expected
    assert rows[-1]["precision"] == ""


@pytest.mark.parametrize(("sign", "start"), [(1, 50), (-1, -50)])
def test_points_out_of_a_hundred_start_in_the_middle_though_one_is_zero(sign, start):
    assert model_of([sign * 80, sign * 100], [0, sign * 30]).start == start
