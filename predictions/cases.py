"""A table and its mapping as cases: scored ones for the slider, or predicted classes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..metrics import Array, multiclass_matrix
from ..teaching.scenarios.cases import Cases, Summary
from ..teaching.text import display
from . import limits
from .columns import Column, class_order
from .limits import Refusal, say
from .mapping import Mapping
from .slider_stops import first_threshold, slider_stops


@dataclass(frozen=True, eq=False)
class Scored:
    """Where lower means positive, `sign` is -1 and the cases have the scores negated."""

    cases: Cases
    rows: Array  # each case's row in the table
    sign: int

    @cached_property
    def stops(self) -> list[float]:
        return slider_stops(self.cases)

    @cached_property
    def start(self) -> float:
        return first_threshold(self.cases, self.stops)

    @cached_property
    def areas(self) -> tuple[float, float]:
        return self.cases.areas()

    def summary(self, thresholds: Sequence[float] = ()) -> Summary:
        stops = tuple(thresholds or self.stops)
        return Summary(stops, self.cases.summary(stops).counts, lambda: self.areas)

    def show(self, threshold: float) -> str:
        return display.plain(self.sign * threshold)

    def probabilities(self) -> Cases:
        """From 0 to 1, as the file has them: where lower means positive, those of a negative."""
        scores = self.sign * self.cases.scores
        low, high = scores.min(), scores.max()
        if low < 0 or high > 1:
            raise Refusal("no_probabilities", low=display.plain(low), high=display.plain(high))
        if np.isin(scores, (0, 1)).all():
            raise Refusal("decisions")
        return Cases(self.cases.actual, scores)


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
    if mapping.counts:
        counts = np.nan_to_num(mapping.counts.numbers[rows])
        if (counts % 1).any() or (counts < 0).any():
            raise Refusal("not_counts", column=mapping.counts.name)
        limits.at_most(counts.sum(), limits.ROWS, "too_many")
        rows = np.repeat(rows, counts.astype(int))
    if not len(rows):
        raise Refusal("no_cases")
    return rows


def scored(mapping: Mapping, scores: Array, usable: Array | bool = True) -> Scored:
    rows = _case_rows(mapping, usable & ~np.isnan(scores))
    cases = Cases(mapping.classes.is_class(mapping.positive)[rows], mapping.sign * scores[rows])
    if abs(cases.scores).max() > 1e100:
        raise Refusal("huge")
    return Scored(cases, rows, mapping.sign)


def model_of(mapping: Mapping) -> Scored | Labelled:
    """A class that is only ever predicted stays a class."""
    if mapping.scores is not None:
        return scored(mapping, mapping.scores)
    assert mapping.predicted
    both = mapping.predicted.names | mapping.classes.names
    limits.at_most(len(both), limits.CLASSES, "paired_classes")
    keys = sorted(both, key=class_order)
    classes = {key: both[key] for key in keys}
    rows = _case_rows(mapping, (mapping.predicted.codes >= 0) | mapping.are_blanks_wrong)
    actual, predicted = (c.recoded(keys)[rows] for c in (mapping.classes, mapping.predicted))
    if len(classes) == 2:
        predicted = np.where(predicted < 0, 1 - actual, predicted)
    elif (predicted < 0).any():
        predicted = np.where(predicted < 0, len(classes), predicted)
        classes["\0no answer"] = say("no_answer")
    positive = keys.index(mapping.positive) if mapping.positive in keys else int(actual.min())
    return Labelled(classes, actual, predicted, rows, positive)


def cases_by_group(column: Column, rows: Array) -> list[tuple[str, Array]]:
    """Given each case's row: each group's name and cases, and last those without a group."""
    codes, names = column.groups.codes[rows], [*column.groups.names.values(), say("no_group")]
    present = sorted(np.unique(codes).tolist(), key=lambda code: code < 0)
    if sum(code >= 0 for code in present) > limits.GROUPS:
        raise Refusal("groups", column=column.name, most=limits)
    return [(names[code], np.flatnonzero(codes == code)) for code in present]
