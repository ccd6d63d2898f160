"""What the lesson on training claims, on the fits that it ships."""

import re

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score

from scripts import fit_training
from threshold_lab.lessons.training import figures
from threshold_lab.lessons.training.figures import METHODS, RARE, fitted, on_new, saved, visitors
from threshold_lab.teaching.authoring.exercises import exercise
from threshold_lab.teaching.editions import FIRST, NEWEST
from threshold_lab.teaching.practice import mixed_topics

from ..visit import COURSE, visit

each_method = pytest.mark.parametrize("method", METHODS)


def shown(step, settings=""):
    return visit(f"{COURSE.step(f'training/{step}').link}&reveal=1&{settings}")


def places(points):
    """In minutes, from SVG's points."""
    pixels = np.array([point.split(",") for point in points.split()], float).reshape(-1, 2)
    return np.column_stack([pixels[:, 0], 1000 - pixels[:, 1]]) / 100


def test_the_saved_fits_are_those_of_the_script():
    """Trees are left out, because another scikit-learn may break their ties differently."""
    for name, values in fit_training.fits().items():
        if not name.startswith("tree"):
            tolerance = 0.3 if name == "model.smote" else 0.01  # neighbours can tie too
            assert saved(name).shape == values.shape
            if name != "synthetic":
                np.testing.assert_allclose(saved(name), values, atol=tolerance, err_msg=name)


def test_the_probabilities_are_scikit_learns():
    training, new = visitors(figures.VISITORS, RARE), visitors(1000, RARE, is_new=True)
    model = LogisticRegression(C=np.inf, class_weight="balanced", tol=1e-8)
    expected = model.fit(training.features, training.actual).predict_proba(new.features)[:, 1]
    np.testing.assert_allclose(fitted("weights").scored(new).scores / 100, expected, atol=0.001)


def test_a_trees_boxes_predict_what_the_tree_predicts(monkeypatch):
    training, new = figures.tree_visitors(False), figures.tree_visitors(True).features
    for tree in fit_training.trees(*np.split(training.features, 2)):
        monkeypatch.setitem(
            figures.saved_arrays(figures.FITS), "tree.1", fit_training.positive_boxes(tree)
        )
        # At a split itself, scikit-learn's answer depends on rounding to float32.
        off_the_splits = new + 0.01
        assert (figures.tree_predicted(1, off_the_splits) == tree.predict(off_the_splits)).all()


def test_a_deeper_tree_fits_its_training_set_better_and_in_the_end_new_cases_worse():
    trained, new = (
        [figures.tree_judged(depth, is_new).accuracy for depth in figures.depths()]
        for is_new in (False, True)
    )
    assert trained == sorted(trained)
    assert trained[-1] == 1
    assert max(new[0], new[-1]) < max(new) - 0.05


def test_the_rarer_the_thieves_in_training_the_fewer_are_found():
    recalls = [on_new(prevalence, prevalence).at(50).recall for prevalence in figures.PREVALENCES]
    assert recalls == sorted(recalls)
    assert recalls[0] < 0.2 < 0.8 < recalls[-1]


def test_a_synthetic_thief_lies_between_two_thieves_of_the_training_set():
    training = visitors(figures.VISITORS, RARE)
    thieves = training.features[training.actual]
    to_thieves = cdist(saved("synthetic"), thieves)
    detours = to_thieves[:, :, None] + to_thieves[:, None, :] - cdist(thieves, thieves)
    assert detours.min(axis=(1, 2)).max() < 1e-9
    assert len(thieves) + len(saved("synthetic")) == (~training.actual).sum()


@each_method
def test_rebalancing_does_what_a_lower_threshold_does_and_spoils_the_probabilities(method):
    rebalanced, lowered = on_new(method).at(50), on_new(RARE).at(figures.matching_threshold(method))
    assert rebalanced.recall > on_new(RARE).at(50).recall + 0.4
    assert (lowered.recall, lowered.precision) == pytest.approx(
        (rebalanced.recall, rebalanced.precision), abs=0.01
    )
    assert figures.new_cases(RARE).scores.mean() == pytest.approx(RARE, abs=0.5)
    assert (figures.groups(method).proportion_positive < figures.groups(method).mean_score).all()


def test_the_similar_curves_are_not_the_luck_of_one_seed():
    gains = []
    for seed in range(3):
        fits = fit_training.fits(seed)
        features, actual = fit_training.labelled(fits["new.thieves"][:500], fits["new.shoppers"])
        original, *others = (
            average_precision_score(actual, features @ fits[f"model.{name}"][:2])
            for name in (RARE, *METHODS)
        )
        gains.append(np.subtract(others, original))
    assert abs(np.median(gains, axis=0)).max() < 0.03


@pytest.mark.parametrize(
    ("step", "control"),
    [("features", "position"), ("features", "tilt"), ("logistic-regression", "threshold")],
)
def test_the_drawn_visitors_are_those_that_the_matrix_counts(step, control):
    for frame in shown(step).along(control):
        _, fp, fn, tp = frame["cells"]
        assert sum(frame[f"person{n}"] == "stopped" for n in range(figures.FEW)) == tp + fp
        assert len(places(frame["false_positives"])) == fp
        assert len(places(frame["false_negatives"])) == fn


def test_the_line_is_where_the_probability_equals_the_threshold():
    for threshold, frame in enumerate(shown("logistic-regression").along("threshold"), 1):
        ends = figures.sigmoid(fitted("few").z(places(frame["line"])))
        assert ends == pytest.approx([threshold / 100] * 2, abs=0.005)


def test_the_answers_open_on_the_states_that_their_texts_describe():
    for step, key in [
        ("overfitting", "new-accuracy"),
        ("rare-positives", "recall"),
        ("rebalancing", "precision"),
        ("lower-threshold", "original.precision"),
    ]:
        assert shown(step).frame[key] in shown(step).text("card")
    assert (
        COURSE.step("training/probabilities").question.key
        in shown("probabilities").frame["sentence"]
    )


def test_an_exercises_probability_follows_from_its_own_words():
    for seed in range(30):
        asked = exercise(
            COURSE.skills["logistic-probability"], COURSE.scenarios["clinic"], str(seed)
        )
        w1, w2, minus_b, x1, x2 = map(int, re.findall(r"\d+", asked.given)[:5])
        assert asked.value == pytest.approx(1 / (1 + np.exp(minus_b - w1 * x1 - w2 * x2)))


def test_it_comes_before_the_real_model_and_only_new_seeds_practise_it():
    assert COURSE.lessons["training"].following.path == "real-model"
    assert "training" in mixed_topics(COURSE, NEWEST)
    assert "training" not in mixed_topics(COURSE, FIRST)


def test_a_circled_visitor_has_the_colour_of_their_own_kind_of_error():
    picture = shown("features").parts["live"].html
    kinds = dict(re.findall(r'data-state="person(\d+)"[^>]*><i data-outcome="(..)"', picture))
    actual = enumerate(visitors(figures.FEW).actual)
    assert kinds == {str(n): "fn" if is_thief else "fp" for n, is_thief in actual}


@pytest.mark.parametrize(
    "step", ["overfitting", "rare-positives", "rebalancing", "lower-threshold"]
)
def test_the_thieves_on_a_large_map_have_masks(step):
    markers = re.findall(
        r'<marker id="([^"]*)"(.*?)</marker>', shown(step).parts["live"].html, re.S
    )
    assert markers
    for name, drawing in markers:
        assert ('"mask"' in drawing) == name.endswith(("thieves", "heavy")), name


def test_no_step_needs_plotly():
    """With that library, this lesson would be a download of 1 MB on the static site."""
    for step in COURSE.lessons["training"].steps:
        parts = visit(f"{step.link}&reveal=1").parts.values()
        assert not any('data-view="chart"' in part.html for part in parts)
