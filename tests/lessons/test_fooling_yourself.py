"""What the elective on fooling yourself claims, on the fits that it ships."""

import re

import numpy as np
import pytest

from scripts import fit_experiments
from threshold_lab.lessons.fooling_yourself import figures
from threshold_lab.lessons.fooling_yourself.figures import saved

from ..visit import COURSE, visit

STEPS = [step for step in COURSE.lessons["fooling-yourself"].steps[:-1] if not step.skill]


def test_the_script_writes_the_same_experiments():
    """Only the truths must be equal: another scikit-learn may grow other trees."""
    for name, values in fit_experiments.experiments().items():
        assert saved(name).shape == values.shape
        if name.endswith("actual"):
            np.testing.assert_array_equal(saved(name), values, name)


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.id)
def test_each_picture_credits_the_digits(step):
    assert "Alpaydin" in visit(step.link).text("live")


def test_cross_validation_is_the_mean_of_its_rounds_and_steadier_than_any_one():
    rounds = [figures.accuracies(fold) for fold in range(figures.FOLDS)]
    np.testing.assert_allclose(np.mean(rounds, axis=0), figures.accuracies(None))
    assert 0 < np.std(figures.accuracies(None)) < np.std(rounds, axis=1).min()


def test_a_difference_between_accuracies_is_shown_in_points():
    question = COURSE.step("fooling-yourself/folds").question
    assert question.key == "10.5 points"
    assert question.mark(question.answer_at(0.1)).right


def test_the_best_coin_looks_skilled_only_where_it_was_chosen():
    best = figures.winner()
    assert np.mean(figures.coin_accuracies()) == pytest.approx(0.5, abs=0.02)
    assert figures.coin(best).accuracy == 0.8
    assert figures.coin(best, is_new=True).accuracy == pytest.approx(0.5, abs=0.05)


def test_only_copying_first_puts_twins_on_both_sides():
    def twins(order):
        tested, trained = (saved(f"leak.{order}.4.{name}") for name in ("tested", "trained"))
        return np.isin(tested, trained).mean()

    assert twins("split") == 0
    assert twins("copy") >= 0.9
    on_test, on_new = figures.recalls("copy")
    assert on_test == 1 > on_new + 0.2


def test_putting_the_other_digits_back_lowers_precision_alone():
    matrices = [figures.thinned(others) for others in range(40, 361, 40)]
    assert matrices[-1] == figures.thinned()
    assert len({matrix.recall for matrix in matrices}) == 1
    assert (np.diff([matrix.precision for matrix in matrices]) < 0).all()


def test_drift_shows_in_recall_and_in_the_flags_but_not_in_precision():
    first, last = (figures.month(n).at(figures.THRESHOLD) for n in (0, figures.MONTHS))
    assert last.recall < first.recall / 4
    assert last.predicted_positives < first.predicted_positives / 4
    assert last.precision > first.precision


def test_a_circled_image_has_the_colour_of_its_own_kind_of_error():
    picture = visit(COURSE.step("fooling-yourself/split").link).parts["live"].html
    kinds = dict(re.findall(r'data-state="tile(\d+)"><i data-outcome="(..)"', picture))
    actual = enumerate(saved("splits.actual"))
    assert kinds == {str(place): "fn" if is_eight else "fp" for place, is_eight in actual}
