"""A table and its mapping as cases: scored ones for the slider, or predicted classes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np

from ..metrics import Array, multiclass_matrix
from ..teaching.scenarios.cases import Cases, Summary
from ..teaching.text import display
from . import limits
from .columns import Column, class_order
from .file import OpenFile
from .limits import Refusal, say
from .mapping import ABSENT, Mapping
from .stops import Stops, first_threshold, slider_stops


@dataclass(frozen=True, eq=False)
class Scored:
    """Where lower means positive, `sign` is -1 and the cases have the scores negated."""

    cases: Cases
    rows: Array  # each case's row in the table
    sign: int
    is_converted: bool = False  # the scores are computed from the file's own

    @cached_property
    def stops(self) -> Stops:
        return slider_stops(self.cases)

    @cached_property
    def areas(self) -> tuple[float, float]:
        return self.cases.areas()

    def summary_at(self, thresholds: Sequence[float]) -> Summary:
        return Summary(tuple(thresholds), self.cases.summary(thresholds).counts, lambda: self.areas)

    @property
    def summary(self) -> Summary:
        return self.summary_at(self.stops.values)

    @cached_property
    def start(self) -> float:
        return first_threshold(self.cases, self.stops.values)

    def show(self, threshold: float) -> str:
        return display.plain(self.sign * threshold)


@dataclass(frozen=True, eq=False)
class Labelled:
    classes: dict[str, str]  # each class's key and name
    actual: Array  # each case's place among the classes
    predicted: Array
    rows: Array  # each case's row in the table
    positive: int  # its place among the classes

    @cached_property
    def matrix(self) -> Array:
        return multiclass_matrix(self.actual, self.predicted, len(self.classes))


def _case_rows(mapping: Mapping, usable: Array) -> Array:
    """The row of each case. A row with a count stands there that many times."""
    rows: Array = np.flatnonzero(usable & (mapping.classes.codes >= 0))
    if not mapping.counts:
        return rows
    counts = np.nan_to_num(mapping.counts.numbers[rows])
    if (counts % 1).any() or (counts < 0).any():
        raise Refusal("not_counts", column=mapping.counts.name)
    if counts.sum() > limits.ROWS:
        raise Refusal("too_many", column=mapping.counts.name, limit=f"{limits.ROWS:,}")
    return np.repeat(rows, counts.astype(int))


def scores_of(mapping: Mapping) -> Array:
    """Each row's score for the positive class, or nan."""
    assert mapping.score
    scores = mapping.score.numbers
    if mapping.subtracted:
        others = reduce(np.maximum, (column.numbers for column in mapping.subtracted))
        scores = (scores - others).round(12)
    if not (predicted := mapping.predicted):
        return scores
    certain = 100 if (scores > 1).any() else 1
    says_positive = predicted.is_class(mapping.positive)
    if mapping.positive == ABSENT:
        says_positive = ~predicted.is_class(next(iter(mapping.classes.names)))
    scores = np.where(says_positive, scores, (certain - scores).round(12))
    # A blank prediction that counts as wrong is certain of the wrong class.
    wrong = np.where(mapping.classes.is_class(mapping.positive), 0, certain)
    return np.where(predicted.codes < 0, wrong if mapping.are_blanks_wrong else np.nan, scores)


def scored(
    mapping: Mapping, rival: Column | None = None, sign: int = 0, usable: Array | bool = True
) -> Scored:
    """The chosen model, or a `rival`. Its `sign` is that of the mapping unless it is given."""
    assert mapping.score
    scores, name = rival.numbers if rival else scores_of(mapping), (rival or mapping.score).name
    rows = _case_rows(mapping, usable & ~np.isnan(scores))
    if not len(rows):
        raise Refusal("no_scores", column=name)
    sign = sign or (-1 if mapping.is_lower else 1)
    cases = Cases(mapping.classes.is_class(mapping.positive)[rows], sign * scores[rows])
    if abs(cases.scores).max() > 1e100:
        raise Refusal("huge", column=name)
    return Scored(cases, rows, sign, not rival and bool(mapping.predicted or mapping.subtracted))


def labelled(mapping: Mapping) -> Labelled:
    """A class that is only ever predicted stays a class."""
    assert mapping.predicted
    both = mapping.predicted.names | mapping.classes.names
    limits.at_most(len(both), limits.CLASSES, "paired_classes")
    classes = {key: both[key] for key in sorted(both, key=class_order)}
    rows = _case_rows(mapping, (mapping.predicted.codes >= 0) | mapping.are_blanks_wrong)
    if not len(rows):
        raise Refusal("no_rows")
    actual, predicted = (
        c.recoded(list(classes))[rows] for c in (mapping.classes, mapping.predicted)
    )
    if len(classes) == 1:
        classes[ABSENT] = say("other_class")
    if len(classes) == 2:
        predicted = np.where(predicted < 0, 1 - actual, predicted)
    elif (predicted < 0).any():
        predicted = np.where(predicted < 0, len(classes), predicted)
        classes["\0no answer"] = say("no_answer")
    keys = list(classes)
    if mapping.positive == ABSENT:
        positive = next(place for place, key in enumerate(keys) if key not in mapping.classes.names)
    else:
        positive = keys.index(mapping.positive) if mapping.positive else int(actual.min())
    return Labelled(classes, actual, predicted, rows, positive)


def model_of(file: OpenFile, mapping: Mapping) -> Scored | Labelled:
    return file.latest("model", mapping, lambda: (scored if mapping.score else labelled)(mapping))
