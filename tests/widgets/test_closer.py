"""The lab's closer views, against scikit-learn and exact fractions."""

from fractions import Fraction

import pytest
from scipy.stats import binomtest
from sklearn import metrics as oracle
from sklearn.calibration import calibration_curve

from threshold_lab.hosts.offline import offline_copy
from threshold_lab.screens.lab import LAB_VIEWS
from threshold_lab.teaching.query import Query
from threshold_lab.teaching.scenarios.cases import Cases
from threshold_lab.teaching.scenarios.story import CELLS
from threshold_lab.teaching.text import display
from threshold_lab.widgets.shortlist import shortlist

from ..visit import COURSE, visit

STORE = COURSE.scenarios["guard-you"]
SIDES = pytest.mark.parametrize("positive", ["usual", "other"])


def store(positive):
    """The truth, and each case's probability of being positive."""
    actual, probabilities = STORE.cases().actual, STORE.cases().scores / 100
    return (~actual, 1 - probabilities) if positive == "other" else (actual, probabilities)


def rates(sensitivity, specificity, prevalence):
    return visit(f"lab?sensitivity={sensitivity}&specificity={specificity}&prevalence={prevalence}")


@pytest.mark.parametrize("view", ["groups", "top", "reliability"])
def test_no_scenario_leaks(view):
    for name in COURSE.scenarios:
        page = visit(f"lab?view={view}&scenario={name}&positive=other")
        if (view, name) == ("groups", "digits"):
            assert "not divided into groups" in page.text("live")
        else:
            assert page.leaks() == set()
            assert "undefined" not in page.frame.values()


@pytest.mark.parametrize("view", LAB_VIEWS)
def test_a_saved_copy_has_the_open_view(view):
    copy = offline_copy(COURSE, Query.parse(f"view={view}"), "")
    assert visit(f"lab?view={view}").parts["live"].html in copy.text


def test_all_metrics_has_kappa_and_npv():
    actual, probabilities = store("usual")
    frame, flagged = visit("lab?show=metrics&threshold=50").frame, probabilities >= 0.5
    assert frame["kappa"] == display.decimal(oracle.cohen_kappa_score(actual, flagged))
    assert frame["npv"] == display.percent(oracle.precision_score(~actual, ~flagged))


def test_simulated_groups_say_so_and_draw_wilson_intervals():
    page = visit("lab?view=groups&threshold=50")
    low, high = binomtest(81, 105).proportion_ci(method="wilson")
    assert "Both groups are simulated" in page.text("live")
    assert page.frame["group0.recall.range"] == display.interval(low, high)
    drawn = page.frame["group0.recall.start"], page.frame["group0.recall.size"]
    assert drawn == pytest.approx((low, high - low), abs=1e-4)
    assert [page.frame[f"group{n}.prevalence"] for n in (0, 1)] == ["10.5%", "31.5%"]


@SIDES
def test_the_top_of_the_list_is_cut_at_exactly_the_typed_k(positive):
    actual, probabilities = store(positive)
    page, flagged = (
        visit(f"lab?k=137&positive={positive}"),
        probabilities >= sorted(probabilities)[-137],
    )
    precision = oracle.precision_score(actual, flagged)
    assert page.controls == {"k": "137"}
    assert page.frame["precision_at_k"] == display.percent(precision)
    assert page.frame["recall_at_k"] == display.percent(oracle.recall_score(actual, flagged))
    assert float(page.frame["lift"][:-1]) == pytest.approx(precision / actual.mean(), abs=0.005)


def test_a_tie_gets_its_expected_proportion_and_is_named():
    scene = shortlist(Cases.of([0.9, 0.5], [0.5, 0.5, 0.1]), STORE.story)
    tied, clean = scene.frames([{"k": 2}, {"k": 4}])
    assert "include ≈1.33 of the 2" in tied["shortlist"]
    assert "3 cases have the same score and only 1 of them" in tied["shortlist"]
    assert (tied["precision_at_k"], "same score" in clean["shortlist"]) == ("66.7%", False)


@SIDES
def test_reliability(positive):
    actual, probabilities = store(positive)
    page = visit(f"lab?view=reliability&positive={positive}")
    assert page.frame["brier"] == display.decimal(oracle.brier_score_loss(actual, probabilities))
    assert page.frame["log_loss"] == display.decimal(oracle.log_loss(actual, probabilities))
    for true, claimed in zip(*calibration_curve(actual, probabilities, n_bins=10), strict=True):
        assert f"{display.percent(claimed)} {display.percent(true)}" in page.text("live")


def test_the_crowd_grows_until_its_counts_are_whole():
    frame = rates(90, "91%25", "1,0").frame
    assert [frame[cell] for cell in (*CELLS, "total")] == ["9,009", "891", "10", "90", "10,000"]
    assert (frame["precision"], frame["npv"]) == ("9.2%", "99.9%")
    assert (frame["positive_likelihood_ratio"], frame["negative_likelihood_ratio"]) == (
        "10",
        "0.11",
    )


@pytest.mark.parametrize("typed", [("87.3", "99.15", "0.37"), ("50", "99.9999", "0.00003")])
def test_no_figure_comes_from_rounded_people(typed):
    sensitivity, specificity, prevalence = (Fraction(text) / 100 for text in typed)
    hits, alarms = sensitivity * prevalence, (1 - specificity) * (1 - prevalence)
    frame = rates(*typed).frame
    assert frame["precision"] == display.percent(float(hits / (hits + alarms)))
    assert "0" not in [frame[cell] for cell in CELLS]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ((90, 100, 1), {"precision": "100%", "positive_likelihood_ratio": "infinite"}),
        ((0, 100, 1), {"precision": "undefined", "positive_likelihood_ratio": "undefined"}),
        ((90, 91, 0), {"precision": "0%", "npv": "100%", "positive_likelihood_ratio": "10"}),
        ((99.999999, 90, "0.000001"), {"npv": "over 99.9999%", "precision": "under 0.0001%"}),
    ],
)
def test_extreme_rates(typed, shown):
    page = rates(*typed)
    assert {name: page.frame[name] for name in shown} == shown
    assert page.leaks() == set()


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sensitivity=<b>high", "Sensitivity is “<b>high”, which is not a number"),
        ("specificity=nan", "Specificity is “nan”, which is not a number"),
        ("specificity=101", "Specificity is 101, but a percentage must be between 0 and 100"),
        ("view=rates&prevalence=", "Prevalence is empty"),
        ("view=rates&prevalence=0.0000001", "more than 6 decimal places"),
        ("sensitivity=0.9", "Sensitivity is read as 0.9%"),
        ("k=2.5", "not a whole number"),
        ("k=1,001", "the list has only 1,000 cases"),
        ("k=0", "from 1 to 1,000"),
    ],
)
def test_bad_input_is_told_its_cause(query, cause):
    assert cause in visit(f"lab?{query}").text("live")


def test_a_k_from_a_longer_list_becomes_one_that_fits():
    page = visit("lab?k=150&scenario=brand-balanced")
    assert page.controls == {"k": "100"}
    assert (page.frame["precision_at_k"], page.frame["recall_at_k"]) == ("50%", "100%")


def test_a_closed_view_stays_closed_while_what_was_typed_in_it_is_kept():
    assert 'value="none"' in visit("lab?more=1&k=137").parts["heading"].html
    assert list(visit("lab?view=none&k=137&sensitivity=80").controls) == ["threshold"]
