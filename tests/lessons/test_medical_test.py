"""Gigerenzer's figures, and what the lesson claims of them."""

import pytest

from threshold_lab.lessons.medical_test import figures
from threshold_lab.metrics import Matrix, probability_after

from ..visit import COURSE, visit


def shown(step, query=""):
    return visit(f"{COURSE.step(f'medical-test/{step}').link}&reveal=1&{query}").frame


def test_the_published_figures():
    assert figures.tested(10) == Matrix(tp=9, fn=1, fp=89, tn=901)
    assert (shown("names")["precision"], shown("names")["npv"]) == ("9.2%", "99.9%")
    assert figures.TEST.positive_likelihood_ratio == pytest.approx(10)
    assert shown("second-test")["precision"] == "50%"


def test_as_illness_gets_commoner_a_positive_means_more_and_a_negative_less():
    places = [figures.tested(ill) for ill in range(10, 501, 10)]
    assert {m.total for m in places} == {1000}
    assert [m.precision for m in places] == sorted(m.precision for m in places)
    assert [m.npv for m in places] == sorted((m.npv for m in places), reverse=True)


@pytest.mark.parametrize("ill", [10, 200, 500])
def test_the_odds_agree_with_the_tree(ill):
    m, test = figures.tested(ill), figures.TEST
    ratios = test.positive_likelihood_ratio, test.negative_likelihood_ratio
    after = [probability_after(m.prevalence, ratio) for ratio in ratios]
    assert after == pytest.approx([m.precision, 1 - m.npv], abs=0.001)


@pytest.mark.parametrize("result", ["positive", "negative"])
def test_an_arrow_keeps_its_length_and_stays_on_the_ruler(result):
    low, high = shown("odds", "healthy=99"), shown("odds", "healthy=1")
    assert low[f"{result}.size"] == pytest.approx(high[f"{result}.size"], abs=0.001)
    assert 0 < low[f"{result}.x"] < high[f"{result}.x"] < 1


def test_the_more_a_second_test_copies_the_less_it_adds():
    probabilities = [figures.retested(tenths / 10).precision for tenths in range(11)]
    assert probabilities == sorted(probabilities, reverse=True)
    assert probabilities[-1] == figures.tested(10).precision
