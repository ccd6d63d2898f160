"""Scored cases, and the summary of them that a threshold slider needs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from ...metrics import Array, Matrix, Sweep, average_precision, best, grid, roc_auc, sweep

THRESHOLDS = tuple(grid(0, 100, 1))
Shape = tuple[float, float]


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


@lru_cache(maxsize=64)
def _distribution(shape: Shape) -> tuple[Array, Array]:
    """A Beta distribution's cumulative probability at many scores, and those scores."""
    # Over log-odds the density is smooth for every shape, so a plain sum integrates it.
    scores = 1 / (1 + np.exp(-np.linspace(-30, 30, 12001)))
    density = scores ** shape[0] * (1 - scores) ** shape[1]
    below = np.append(0, np.cumsum(density[1:] + density[:-1]))
    return below / below[-1], scores


def spread_around(flagged: float, cases: int, separation: float = 1) -> Array:
    """Scores at even quantiles of a logistic curve. This proportion of them reaches 50 of 100."""
    quantiles = (np.arange(cases) + 0.5) / max(cases, 1)
    edge = 0.25 / max(cases, 1)  # so that none, or all, still has a finite shift
    proportion = min(max(flagged, edge), 1 - edge)
    log_odds = np.log(quantiles / (1 - quantiles)) + separation * np.log(
        proportion / (1 - proportion)
    )
    return np.asarray(100 / (1 + np.exp(-0.75 * log_odds)))


def spread(shape: Shape, cases: int) -> Array:
    """Scores from 0 to 100 at even quantiles of a Beta distribution: no luck, so no seed."""
    quantiles = (np.arange(cases) + 0.5) / max(cases, 1)
    return np.asarray(100 * np.interp(quantiles, *_distribution((shape[0], shape[1]))))
