"""What the lesson claims of its lists, and that its picture shows them truly."""

import numpy as np
import pytest
from sklearn.metrics import average_precision_score, roc_auc_score

from threshold_lab.lessons.top_of_the_list import figures
from threshold_lab.lessons.top_of_the_list.figures import KS, SEARCHES, TRIAL, A, B
from threshold_lab.lessons.top_of_the_list.ranking import bar_heights, leavers_in_order

from ..visit import COURSE, visit


def in_order(model):
    return model.cases.actual[np.argsort(-model.cases.scores)]


def test_lift_is_precision_over_prevalence_and_ends_at_one():
    top = A.top(300)
    assert top.tp == in_order(A)[:300].sum() == 150
    assert (top.precision, top.recall, top.lift) == (0.5, 0.25, 5)
    assert A.top(6000).lift == B.top(6000).lift == 1


def test_profit_peaks_where_the_next_calls_stop_paying():
    k, leaves = int(figures.best_k()), in_order(A)
    assert figures.profits().tolist() == [100 * leaves[: int(n)].sum() - 15 * n for n in KS]
    assert leaves[k - 200 : k].mean() > 0.15 > leaves[k : k + 200].mean()


def test_the_profit_curve_stays_within_its_axis():
    assert -30_000 <= figures.profits().min() < 0 < figures.profits().max() <= 20_000


def test_the_higher_auc_loses_at_the_top_and_wins_further_down():
    for model in (A, B):
        assert model.auc == pytest.approx(roc_auc_score(model.cases.actual, model.cases.scores))
    assert B.auc > A.auc
    assert B.top(300).tp < A.top(300).tp
    assert B.top(1200).tp > A.top(1200).tp


@pytest.mark.parametrize(("model", "rows"), [(A, 50), (A, 30), (B, 30)])
def test_each_column_and_bar_has_its_true_number_of_leavers(model, rows):
    drawn = np.isin(np.arange(6000), list(leavers_in_order(model, rows)))
    assert (drawn.reshape(-1, rows).sum(1) == in_order(model).reshape(-1, rows).sum(1)).all()
    bars = in_order(model).reshape(-1, 300).mean(1)
    assert bar_heights(leavers_in_order(model, rows)) == pytest.approx(bars)


def test_two_searches_tie_at_five_and_not_at_two():
    at = {k: [figures.search_precision(each, k) for each in SEARCHES.values()] for k in (2, 5)}
    assert at == {2: [1, 0, 1], 5: [0.8, 0.4, 0.4]}


def test_calls_keep_most_in_the_middle_of_the_list():
    kept = [alone - phoned for alone, phoned in sorted(TRIAL.values(), reverse=True)]
    assert kept == [0, 3, -2]


def test_the_worked_method_gives_scikit_learns_average_precisions_and_their_mean():
    [(_, method)] = COURSE.step("top-of-the-list/search").methods
    aps = [average_precision_score(SEARCHES[key], -np.arange(8)) for key in SEARCHES]
    assert "(1 / 3 + 2 / 5 + 3 / 6 + 4 / 7) / 4" in method
    assert [value for value in (*aps, np.mean(aps)) if f"= {value:.3f}\n" not in method] == []
    shown = visit(f"{COURSE.step('top-of-the-list/search').link}&reveal=1").frame
    assert shown["map"] == f"{np.mean(aps):.2f}"


def test_the_hint_points_to_a_row_because_the_tables_metrics_are_rows():
    question = COURSE.step("top-of-the-list/check-best-at-k").question
    assert "\n| Precision@" in question.given
    assert "row" in question.hint.split()


@pytest.mark.parametrize(("card", "expected"), [("precision_at_k", 1), ("lift", 4)])
def test_a_cards_snippet_takes_the_earlier_of_tied_cases(card, expected):
    call = COURSE.lessons["top-of-the-list"].read("cards")["cards"][card]["call"]
    tied = {"scores": [1, 0] * 100, "actual": [1, 0] * 50 + [0] * 100, "k": 50}
    assert eval(call, {"np": np, **tied}) == expected
