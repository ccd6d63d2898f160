"""Wilson intervals against SciPy, and reliability bins against scikit-learn."""

from math import nan

import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn.calibration import calibration_curve

from threshold_lab.metrics import reliability, wilson_interval


@pytest.mark.parametrize(("part", "whole"), [(0, 1), (1, 1), (0, 40), (81, 106), (9999, 10_000)])
def test_wilson(part, whole):
    low, high = wilson_interval(part, whole)
    assert (low, high) == pytest.approx(
        tuple(binomtest(part, whole).proportion_ci(method="wilson"))
    )
    assert 0 <= low < high <= 1


def test_no_cases_give_no_interval():
    assert np.isnan(wilson_interval(0, 0)).all()


@pytest.mark.parametrize("bins", [1, 4, 10])
def test_reliability(bins):
    random = np.random.default_rng(2)
    scores = np.append(random.random(300), [0, 0.5, 1])
    actual = random.random(len(scores)) < scores**2
    found = reliability(actual, scores, bins)
    expected = calibration_curve(actual, scores, n_bins=bins)
    np.testing.assert_allclose([found.proportion_positive, found.mean_score], expected)
    assert found.cases.sum() == len(scores)


def test_an_edge_belongs_below_and_an_empty_bin_is_undefined():
    found = reliability([0, 1], [0.25, 0.5], bins=2)
    np.testing.assert_array_equal(found, [[2, 0], [0.375, nan], [0.5, nan]])


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (wilson_interval, (3, 2), "between 0 and whole"),
        (wilson_interval, (-1, 2), "between 0 and whole"),
        (wilson_interval, (nan, 2), "between 0 and whole"),
        (reliability, ([1, 0], [80, 20]), "between 0 and 1"),
        (reliability, ([1, 0], [0.8, -0.2]), "between 0 and 1"),
        (reliability, ([1, 0], [0.8, nan]), "must not hold NaN"),
        (reliability, ([1, 2], [0.8, 0.2]), "must be binary"),
    ],
)
def test_refusals(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)
