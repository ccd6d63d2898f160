"""A table's chosen columns as scored or labelled cases, with what the visitor should be told."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lessons import display
from lessons.cases import Cases, Summary
from lessons.texts import say
from metrics import Array, multiclass_matrix, roc_auc

from . import limits, names
from .columns import Column, class_order
from .limits import Refusal
from .stops import first_threshold, slider_stops


def classes_of(truth: Column) -> dict[str, str]:
    classes = truth.labels.names
    if len(classes) < 2:
        raise Refusal("one_class", column=truth.name)
    return classes


@dataclass(frozen=True, eq=False)
class Scored:
    """Where lower means positive, `sign` is -1 and the cases hold the scores negated."""

    cases: Cases
    rows: Array  # each case's row in the table
    sign: int

    @cached_property
    def stops(self) -> tuple[list[float], bool]:
        return slider_stops(self.cases)

    @cached_property
    def summary(self) -> Summary:
        return self.cases.summary(self.stops[0])

    @cached_property
    def start(self) -> float:
        return first_threshold(self.cases, self.stops[0])

    def show(self, threshold: float) -> str:
        return display.plain(self.sign * threshold)

    def worst(self, threshold: float, most: int) -> tuple[Array, Array]:
        """The rows of the FPs and of the FNs, furthest from the threshold first."""
        actual, scores = self.cases.actual, self.cases.scores
        wrong = (actual != (scores >= threshold)).nonzero()[0]
        wrong = wrong[np.argsort(-abs(scores[wrong] - threshold), kind="stable")]
        return self.rows[wrong[~actual[wrong]][:most]], self.rows[wrong[actual[wrong]][:most]]


def _is_positive(column: Column, positive: str) -> Array:
    keys = list(column.labels.names)
    return np.isin(column.labels.codes, [keys.index(positive)] if positive in keys else [])


def scored(
    truth: Column,
    score: Column,
    positive: str,
    *,
    lower_is_positive: bool = False,
    confidence_in: Column | None = None,
    also_present: tuple[Column, ...] = (),
) -> Scored:
    """`confidence_in` is the predicted class, for a score that is the confidence in that class."""
    scores, usable = score.numbers, truth.labels.codes >= 0
    for column in (score, *also_present):
        usable &= ~np.isnan(column.numbers)
    if confidence_in:
        usable &= confidence_in.labels.codes >= 0
        certain = 1 if np.nanmax(scores) <= 1 else 100
        scores = np.where(
            _is_positive(confidence_in, positive), scores, (certain - scores).round(12)
        )
    actual = _is_positive(truth, positive)[usable]
    if not len(actual):
        raise Refusal("no_scores", column=score.name)
    if actual.all() or not actual.any():
        raise Refusal("one_class_left", column=score.name)
    if abs(scores[usable]).max() > 1e100:
        raise Refusal("huge", column=score.name)
    sign = -1 if lower_is_positive else 1
    return Scored(Cases(actual, sign * scores[usable]), usable.nonzero()[0], sign)


def looks_like_confidence(score: Column, prediction: Column | None, classes: int) -> bool:
    """Confidence in the winning class is never below an even share, and does not pick the class."""
    scores = score.numbers[~np.isnan(score.numbers)]
    if not len(scores) or not 0 < scores.max() <= 100:
        return False
    if classes > 2:
        return "conf" in names.words(score.name)
    if scores.min() < (0.5 if scores.max() <= 1 else 50):
        return False
    if not prediction:
        return True
    usable = ~np.isnan(score.numbers) & (prediction.labels.codes >= 0)
    return not usable.any() or roc_auc(
        prediction.labels.codes[usable] == 0, score.numbers[usable]
    ) not in (0, 1)


def warnings(model: Scored, truth: Column, score: Column, positive: str) -> list[str]:
    found = []
    if model.summary.roc_auc < 0.5:
        found.append(say("warning.backwards"))
    used = np.bincount(truth.labels.codes[model.rows])
    classes = [entry for entry, size in zip(truth.labels.names.items(), used, strict=False) if size]
    if len(classes) > 2:
        others = ", ".join(f"“{name}”" for key, name in classes if key != positive)
        found.append(say("warning.rest", others=others[:200]))
    if (stray := score.stray_text()) is not None:
        found.append(say("warning.stray", column=score.name, example=stray))
    return found


def labelled(truth: Column, prediction: Column | dict[str, Column]) -> tuple[dict[str, str], Array]:
    """The classes and the confusion matrix. Given a score for each class, the highest wins."""
    if isinstance(prediction, dict):
        classes = truth.labels.names
        scores = np.column_stack([prediction[key].numbers for key in classes])
        predicted = np.where(np.isnan(scores).any(axis=1), -1, scores.argmax(axis=1))
    else:
        if not truth.labels.names.keys() & prediction.labels.names.keys():
            raise Refusal("no_shared_class", truth=truth.name, prediction=prediction.name)
        both = prediction.labels.names | truth.labels.names
        if len(both) > limits.CLASSES:
            raise Refusal("classes", column=prediction.name, limit=limits.CLASSES)
        classes = {key: both[key] for key in sorted(both, key=class_order)}
        predicted = prediction.labels.recoded(list(classes))
    actual = truth.labels.recoded(list(classes))
    usable = (actual >= 0) & (predicted >= 0)
    if not usable.any():
        raise Refusal("no_rows")
    return classes, multiclass_matrix(actual[usable], predicted[usable], len(classes))
