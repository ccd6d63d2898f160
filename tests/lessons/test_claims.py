"""What the lessons claim is true of the data that they show."""

from math import isnan
from urllib.parse import urlencode

import numpy as np
import pytest

from threshold_lab.lessons.curves.figures import among_shoppers
from threshold_lab.lessons.models import COIN, TWELVE, guard
from threshold_lab.lessons.multiclass.figures import SCAM, sorted_pages
from threshold_lab.lessons.prevalence.figures import in_a_year, your_rates
from threshold_lab.lessons.prevalence.scenes import PROPORTIONS
from threshold_lab.metrics import (
    average,
    per_class,
    reliability,
    roc_auc,
    top_k_accuracy,
    wilson_interval,
)
from threshold_lab.teaching.scenarios import digits

from ..visit import COURSE, visit

STORE = COURSE.scenarios["guard-you"]
SHIFT = STORE.cases().summary()


def shown(step, **sliders):
    page = visit(f"{COURSE.step(step).link}&{urlencode(sliders)}")
    assert {name: float(page.controls[name]) for name in sliders} == sliders
    return page.frame


def teaching(path, step_id):
    step = COURSE.step(f"{path}/{step_id}")
    return f"{step.text} {step.after}"


def test_with_nothing_flagged_precision_is_undefined_and_f1_is_zero():
    for matrix in (guard(COURSE, "ferret"), SHIFT.at(100)):
        assert isnan(matrix.precision)
        assert matrix.f1 == 0
    assert "Many tools print 0" in teaching("precision-recall", "undefined")
    assert "F1 is 0%" in teaching("f-score", "harmonic")


def test_a_higher_threshold_never_raises_recall_and_only_usually_raises_precision():
    for counts in (SHIFT.counts, TWELVE.summary().counts):
        assert (np.diff(counts.recall) <= 0).all()
        assert np.sum(np.diff(counts.precision) > 0) > np.sum(np.diff(counts.precision) < 0)
    assert TWELVE.at(80).precision < TWELVE.at(55).precision
    assert "from 80% to 50%" in teaching("threshold", "dip")


def test_a_better_model_raises_both_and_hard_cases_lower_both():
    hard, told, easy = (STORE.cases(separation=s).at(50) for s in (0.4, 1, 1.6))
    assert hard.recall < told.recall < easy.recall
    assert hard.precision < told.precision < easy.precision


@pytest.mark.parametrize(("proportion", "precision"), [(10.5, "76"), (1, "22"), (0.1, "2.7")])
def test_precision_follows_prevalence_while_recall_holds(proportion, precision):
    frame = shown("prevalence/precision-falls", prevalence=proportion)
    assert f"{float(frame['precision'].removesuffix('%')):.2g}" == precision
    assert frame["recall"] == "77.1%"


@pytest.mark.parametrize("proportion", PROPORTIONS)
def test_guessing_scores_the_prevalence_and_below_half_means_mostly_wrong(proportion):
    assert in_a_year(COIN, proportion).precision == pytest.approx(proportion / 100)
    year = in_a_year(your_rates(COURSE), proportion)
    assert (year.precision < 0.5) == (year.fp > year.tp) == (proportion < 3.5)


def test_the_coworkers_perfect_precision_rests_on_one_case():
    coworker = guard(COURSE, "coworker")
    assert (coworker.precision, coworker.predicted_positives) == (1, 1)
    assert wilson_interval(coworker.tp, coworker.predicted_positives) == pytest.approx(
        (0.21, 1), abs=0.005
    )
    assert "21% to 100%" in teaching("real-model", "intervals")


def test_flagging_everyone_gives_full_recall():
    assert (SHIFT.at(0).recall, SHIFT.at(0).precision) == (1, 0.105)
    assert "everyone gives 100% recall" in teaching("threshold", "trade")


def test_the_crossing_is_where_the_mistakes_are_level_and_is_not_best():
    counts = SHIFT.counts
    lead = np.sign(counts.precision - counts.recall)[:-1]
    np.testing.assert_array_equal(lead, np.sign(counts.fn - counts.fp)[:-1])
    crossing = SHIFT.best(-abs(counts.fp - counts.fn))
    assert abs(crossing - 50) <= 1
    assert SHIFT.at(crossing).f1 < counts.f1.max()
    assert SHIFT.at(crossing).cost(1, 10) > counts.cost(1, 10).min()


def test_only_balanced_accuracy_and_mcc_notice_true_negatives():
    link = COURSE.step("f-score/true-negatives").link
    few, many = (visit(f"{link}&reveal=1&tn={tn}").frame for tn in (100, 5000))
    names = ("precision", "recall", "f1", "balanced_accuracy", "mcc")
    assert [name for name in names if few[name] != many[name]] == ["balanced_accuracy", "mcc"]


def test_dearer_misses_lower_the_cheapest_threshold():
    even, dear, dearer = (SHIFT.best(-SHIFT.counts.cost(1, price)) for price in (1, 10, 20))
    assert even > dear > dearer


def test_beta_moves_the_best_threshold():
    half, one, two = (SHIFT.best(SHIFT.counts.f_beta(beta)) for beta in (0.5, 1, 2))
    assert half > one > two
    assert f"threshold is {two:g}," in shown("f-score/best-threshold", beta=2)["sentence"]


def test_auc_measures_only_ranking_and_can_be_below_a_half():
    cases = STORE.cases()
    assert roc_auc(cases.actual, cases.scores**3) == pytest.approx(SHIFT.roc_auc)
    assert STORE.cases(separation=-1).summary().roc_auc < 0.1


def test_rare_thieves_sink_the_pr_curve_and_not_the_roc_curve():
    usual, rare = (among_shoppers(COURSE, proportion).summary() for proportion in (10.5, 1))
    assert rare.roc_auc == pytest.approx(usual.roc_auc, abs=0.001)
    assert rare.average_precision < usual.average_precision - 0.1


def test_costs_of_one_and_five_put_calibrated_scores_at_a_sixth():
    parts = COURSE.scenarios["factory"].cases()
    bins = reliability(parts.actual, parts.scores / 100)
    assert bins.proportion_positive == pytest.approx(bins.mean_score, abs=0.01)
    assert parts.at(100 / 6).cost(1, 5) < parts.at(100 / 5).cost(1, 5)
    summary = parts.summary()
    assert summary.best(-summary.counts.cost(1, 5)) == 17
    assert COURSE.step("which-mistake/formula").question.key == "When 1 part in 6 is faulty"


def test_one_class_gains_what_the_others_lose():
    gain = per_class(sorted_pages(2)).recall - per_class(sorted_pages()).recall
    assert gain[SCAM] > 0 > np.delete(gain, SCAM).max()


def test_the_averages_disagree_and_macro_notices_a_lost_class():
    usual, shy = (
        np.array([average(pages, "f1", how) for how in ("macro", "micro", "weighted")])
        for pages in (sorted_pages(), sorted_pages(-4))
    )
    assert len(set(usual.round(3))) == 3
    assert usual[0] < usual[1:].min() - 0.05
    assert (usual - shy).argmax() == 0


def test_top_five_beats_top_one():
    one, five = (top_k_accuracy(digits.truth(), digits.scores("forest"), k) for k in (1, 5))
    assert 0.5 < one < five


def test_a_threshold_tuned_on_one_half_does_worse_on_the_other():
    locked = COURSE.step("real-model/lock").question.best[-1]
    first, second = digits.halves()
    assert first.at(locked).recall >= 0.9 > second.at(locked).recall


def test_the_forests_score_is_not_a_probability():
    eights = digits.eights()
    assert eights.actual[(eights.scores > 40) & (eights.scores <= 50)].mean() > 0.8
