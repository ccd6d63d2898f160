"""What holds for any cases at all."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from threshold_lab.metrics import (
    ConfusionMatrix,
    average_precision,
    confusion_matrix,
    roc_auc,
    sweep,
)
from threshold_lab.metrics.curves import areas_by_class

RATES = ("accuracy", "precision", "recall", "specificity", "f1", "balanced_accuracy", "mcc")
THRESHOLDS = range(11)

rows = st.lists(st.tuples(st.booleans(), st.integers(0, 9)), min_size=1, max_size=30)
cases = rows.map(lambda rows: tuple(map(np.array, zip(*rows, strict=True))))
count = st.integers(0, 50)
matrices = st.builds(ConfusionMatrix, tp=count, fp=count, fn=count, tn=count)


def same(value):
    return pytest.approx(value, nan_ok=True)


def rates(matrix):
    return [getattr(matrix, name) for name in RATES]


@given(cases)
def test_a_sweep_is_the_matrix_at_each_threshold(cases):
    actual, scores = cases
    swept = sweep(actual, scores, THRESHOLDS)
    for threshold in THRESHOLDS:
        single = confusion_matrix(actual, scores >= threshold)
        assert swept.at(threshold) == single
        assert single.total == len(actual)
        assert [values[threshold] for values in rates(swept)] == same(rates(single))


@given(cases)
def test_raising_the_threshold_never_flags_more(cases):
    swept = sweep(*cases, THRESHOLDS)
    assert (np.diff([swept.tp, swept.fp]) <= 0).all()
    assert (swept.predicted_positives[0], swept.predicted_positives[-1]) == (len(cases[0]), 0)


@given(cases)
def test_roc_auc_is_the_proportion_of_rightly_ordered_pairs(cases):
    actual, scores = cases
    pairs = [(p > n) + (p == n) / 2 for p in scores[actual] for n in scores[~actual]]
    assert roc_auc(actual, scores) == same(np.mean(pairs) if pairs else math.nan)


@pytest.mark.parametrize("area", [roc_auc, average_precision])
@given(cases, st.data())
def test_areas_depend_only_on_the_ranking(area, cases, data):
    actual, scores = cases
    order = data.draw(st.permutations(range(len(actual))))
    assert area(actual[order], np.exp(scores[order]) - 40) == same(area(actual, scores))


@given(cases)
def test_swapping_is_calling_the_other_class_positive(cases):
    actual, flagged = cases[0], cases[1] >= 5
    matrix, other = confusion_matrix(actual, flagged), confusion_matrix(~actual, ~flagged)
    assert matrix.swapped() == other
    assert [other.accuracy, other.mcc] == same([matrix.accuracy, matrix.mcc])
    assert other.recall == same(matrix.specificity)


@given(matrices, st.integers(2, 1000))
def test_more_of_the_same_changes_no_rate(matrix, times):
    larger = ConfusionMatrix(**{cell: times * n for cell, n in vars(matrix).items()})
    assert rates(larger) == same(rates(matrix))


@given(matrices.filter(lambda matrix: matrix.tp))
def test_f1_is_the_harmonic_mean(matrix):
    assert matrix.f1 == same(2 / (1 / matrix.precision + 1 / matrix.recall))


@given(cases)
def test_the_quick_areas_are_exactly_the_plain_ones(cases):
    actual, scores = cases
    quick = areas_by_class(scores[actual], scores[~actual])
    np.testing.assert_array_equal(quick, (roc_auc(*cases), average_precision(*cases)))
