"""The metrics of the electives, against scikit-learn and the published figures."""

import math
from itertools import permutations

import numpy as np
import pytest
from sklearn import metrics as oracle

from threshold_lab import metrics
from threshold_lab.metrics import Matrix

seeded = pytest.mark.parametrize("seed", range(12))


def drawn(seed):
    luck = np.random.default_rng(seed)
    actual = luck.random(60) < 0.4
    return actual, np.round(np.clip(luck.normal(0.4 + 0.2 * actual, 0.3), 0, 1), 1)


@seeded
def test_losses_ratios_and_kappa_agree_with_scikit_learn(seed):
    actual, scores = drawn(seed)
    said = scores >= 0.5
    m = metrics.confusion_matrix(actual, said)
    assert metrics.log_loss(actual, scores) == pytest.approx(oracle.log_loss(actual, scores))
    assert metrics.brier_score(actual, scores) == pytest.approx(
        oracle.brier_score_loss(actual, scores)
    )
    assert m.kappa == pytest.approx(oracle.cohen_kappa_score(actual, said))
    assert m.npv == pytest.approx(oracle.precision_score(actual, said, pos_label=0))
    ratios = m.positive_likelihood_ratio, m.negative_likelihood_ratio
    assert ratios == pytest.approx(oracle.class_likelihood_ratios(actual, said))


@seeded
def test_kappa_of_many_classes_agrees_with_scikit_learn(seed):
    one, other = np.random.default_rng(seed).integers(0, 4, (2, 50))
    ours = metrics.multiclass_kappa(metrics.multiclass_matrix(one, other, 4))
    assert ours == pytest.approx(oracle.cohen_kappa_score(one, other))


@pytest.mark.parametrize("k", range(1, 7))
def test_precision_at_k_is_the_mean_over_every_way_to_break_the_ties(k):
    cases = list(zip([1, 0, 1, 0, 0, 1], [0.9, 0.5, 0.5, 0.5, 0.2, 0.2], strict=True))
    orders = (sorted(order, key=lambda case: -case[1]) for order in permutations(cases))
    expected = np.mean([[truth for truth, _ in order[:k]] for order in orders])
    assert metrics.precision_at_k(*zip(*cases, strict=True), k) == pytest.approx(expected)


@seeded
def test_lift_is_one_when_all_are_taken(seed):
    assert metrics.top_of_list(*drawn(seed), [60]).lift == pytest.approx(1)


def test_gigerenzers_screening():
    m = Matrix(tp=9, fn=1, fp=89, tn=901)
    assert (round(m.precision, 3), round(m.npv, 3)) == (0.092, 0.999)
    assert round(m.positive_likelihood_ratio) == 10
    assert metrics.probability_after(m.prevalence, m.positive_likelihood_ratio) == pytest.approx(
        m.precision
    )
    assert round(metrics.probability_after(m.precision, m.positive_likelihood_ratio), 2) == 0.5


def test_always_saying_pass_has_no_kappa():
    assert Matrix(tp=90, fp=10, fn=0, tn=0).kappa == 0


@pytest.mark.parametrize("prevalence", [0, 0.25, 0.6, 1])
def test_the_correction_undoes_the_test(prevalence):
    rates = {"sensitivity": 0.9, "specificity": 0.6}
    reported = metrics.from_rates(prevalence=prevalence, **rates).predicted_positives
    assert metrics.corrected_prevalence(reported, **rates) == pytest.approx(prevalence)


def test_what_divides_by_nothing_is_undefined():
    flawless, everyone = Matrix(tp=5, fp=0, fn=0, tn=5), Matrix(tp=5, fp=5, fn=0, tn=0)
    values = [
        flawless.positive_likelihood_ratio,
        everyone.negative_likelihood_ratio,
        everyone.npv,
        Matrix(tp=5, fp=0, fn=0, tn=0).kappa,
        metrics.corrected_prevalence(0.5, sensitivity=0.7, specificity=0.3),
    ]
    assert all(map(math.isnan, values))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: metrics.log_loss([1, 0], [1.2, 0]), "between 0 and 1"),
        (lambda: metrics.brier_score([1, 0], [0.5]), "differ in length"),
        (lambda: metrics.precision_at_k([1, 0], [0.5, 0.1], 0), "at least 1"),
        (lambda: metrics.precision_at_k([1, 0], [0.5, 0.1], 3), "at most the 2 cases"),
        (lambda: metrics.precision_at_k([1, 0], [0.5, 0.1], 1.5), "whole number"),
        (
            lambda: metrics.from_rates(sensitivity=90, specificity=1, prevalence=0),
            "between 0 and 1",
        ),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
