"""Scored cases, and the summary of them that a threshold slider needs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from ...metrics import Array, Matrix, Sweep, average_precision, best, grid, roc_auc, sweep
from .simulated import Shape as Shape
from .simulated import beta_class

THRESHOLDS = tuple(grid(0, 100, 1))


@dataclass(frozen=True, eq=False)
class Summary:
    """A model at each stop of a slider."""

    thresholds: tuple[float, ...]
    counts: Sweep
    areas: Callable[[], tuple[float, float]]  # they cost the most, and few views show them

    @property
    def roc_auc(self) -> float:
        return self.areas()[0]

    @property
    def average_precision(self) -> float:
        return self.areas()[1]

    def at(self, threshold: float) -> Matrix:
        return self.counts.at(self.thresholds.index(threshold))

    def best(self, values: Array, allowed: Array | bool = True) -> float | None:
        """The threshold at which `values` is highest, among those allowed."""
        index = best(values, allowed)
        return None if index is None else self.thresholds[index]


@dataclass(frozen=True, eq=False)
class Cases:
    actual: Array
    scores: Array

    @classmethod
    def of(cls, positives: Sequence[float] | Array, negatives: Sequence[float] | Array) -> "Cases":
        actual = np.repeat([True, False], [len(positives), len(negatives)])
        return cls(actual, np.concatenate([positives, negatives]))

    @property
    def positives(self) -> Array:
        return self.scores[self.actual]

    @property
    def negatives(self) -> Array:
        return self.scores[~self.actual]

    def part(self, which: slice) -> "Cases":
        return Cases(self.actual[which], self.scores[which])

    def at(self, threshold: float) -> Matrix:
        return sweep(self.actual, self.scores, [threshold]).at(0)

    def summary(self, thresholds: Sequence[float] = THRESHOLDS, swapped: bool = False) -> Summary:
        """With `swapped`, the same decisions, but the cases below the line are the positives."""
        counts = sweep(self.actual, self.scores, thresholds)
        areas = cache(lambda: self.areas(swapped))
        return Summary(tuple(thresholds), counts.swapped() if swapped else counts, areas)

    def areas(self, swapped: bool = False) -> tuple[float, float]:
        actual, scores = (~self.actual, -self.scores) if swapped else (self.actual, self.scores)
        return roc_auc(actual, scores), average_precision(actual, scores)


def counts_at(cuts: Sequence[tuple[Summary, float]]) -> Sweep:
    """The matrix of each summary at its threshold."""
    stops = [(summary.counts, summary.thresholds.index(threshold)) for summary, threshold in cuts]
    tp, fp, fn, tn = np.array([(c.tp[n], c.fp[n], c.fn[n], c.tn[n]) for c, n in stops]).T
    return Sweep(tp=tp, fp=fp, fn=fn, tn=tn)


def spread(shape: Shape, cases: int) -> Array:
    """So many scores from 0 to 100, with a Beta distribution."""
    return beta_class(shape, cases).scores()
