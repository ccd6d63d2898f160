"""Frames are computed a track at a time. They agree with `metrics` at each position."""

from urllib.parse import urlencode

import pytest

from threshold_lab.metrics import average_precision, confusion_matrix, roc_auc
from threshold_lab.teaching.glossary import metric
from threshold_lab.teaching.scenarios.story import CELLS, Story
from threshold_lab.teaching.text import display

from ..visit import COURSE, visit

HELD = {"threshold": 37, "prevalence": 20, "separation": 60, "fp_cost": 3, "fn_cost": 7}
PROPORTIONS = ("precision", "recall", "accuracy", "specificity", "false_positive_rate", "f1")
STORE = COURSE.scenarios["guard-you"]


def expected(positive, threshold, prevalence, separation, fp_cost, fn_cost):
    cases = STORE.cases(round(STORE.total * prevalence / 100), separation / 100)
    actual, scores, flagged = cases.actual, cases.scores, cases.scores >= threshold
    if positive == "other":
        actual, scores, flagged = ~actual, -scores, ~flagged
    matrix = confusion_matrix(actual, flagged)
    as_usual = confusion_matrix(cases.actual, cases.scores >= threshold)  # costs follow decisions
    return {
        **{cell: display.count(getattr(matrix, cell)) for cell in CELLS},
        **{name: display.percent(getattr(matrix, name)) for name in PROPORTIONS},
        "balanced_accuracy": display.percent(matrix.balanced_accuracy),
        "mcc": display.decimal(matrix.mcc),
        "cost": display.count(as_usual.cost(fp_cost, fn_cost)),
        "roc_auc": display.decimal(roc_auc(actual, scores)),
        "average_precision": display.decimal(average_precision(actual, scores)),
    }


@pytest.mark.parametrize("positive", ["usual", "other"])
@pytest.mark.parametrize("param", HELD)
def test_each_frame_of_a_track_is_what_metrics_gives(param, positive):
    page = visit(f"lab?show=metrics&positive={positive}&{urlencode(HELD)}")
    (stops,) = [each["values"] for each in page.live["controls"] if each["param"] == param]
    for stop, frame in zip(stops, page.along(param), strict=True):
        wanted = expected(positive, **HELD | {param: float(stop)})
        assert {name: frame[name] for name in wanted} == wanted, stop


def test_neutral_words_stay_true_when_the_other_class_is_positive():
    story = Story.of({"positive": ["cat", "cats"], "negative": ["dog", "dogs"], "fn": "lost"})
    swapped = story.swapped()
    assert (swapped.positive.one, swapped.flagged) == ("dog", "predicted positive")
    assert (swapped.fp, swapped.fn) == ("lost", "missed")
    assert swapped.swapped() == story
    assert "always predict positive" in metric("accuracy").note(0.5, swapped)
