"""Simulated scores. They stand at even quantiles of a distribution, so they need no seed."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ...metrics import Array

Shape = tuple[float, float]  # the two parameters of a Beta distribution


@dataclass(frozen=True)
class SimulatedClass:
    """The cases of one class, from the lowest score to the highest."""

    size: int
    score_at: Callable[[Array], Array]  # from quantiles to scores between 0 and 100

    def _scores(self, ranks: Array) -> Array:
        return self.score_at((ranks + 0.5) / max(self.size, 1))

    def scores(self) -> Array:
        return self._scores(np.arange(self.size))

    def count_below(self, thresholds: Array) -> Array:
        """Exactly how many scores are below each threshold, without computing most of them.

        The scores rise, so we find the block of cases that a threshold falls in, and count there.
        """
        block = math.isqrt(self.size // len(thresholds)) + 1
        blocks_begun = np.searchsorted(self._scores(np.arange(0, self.size, block)), thresholds)
        first = block * np.maximum(blocks_begun - 1, 0)
        ranks = np.minimum(first[:, np.newaxis] + np.arange(block), max(self.size - 1, 0))
        below = first + (self._scores(ranks) < thresholds[:, np.newaxis]).sum(axis=1)
        return np.asarray(np.minimum(below, self.size))


@lru_cache(maxsize=64)
def _distribution(shape: Shape) -> tuple[Array, Array]:
    """A Beta distribution's cumulative probability at many scores, and those scores."""
    # Over log-odds the density is smooth for every shape, so a plain sum integrates it.
    scores = 1 / (1 + np.exp(-np.linspace(-30, 30, 12001)))
    density = scores ** shape[0] * (1 - scores) ** shape[1]
    below = np.append(0, np.cumsum(density[1:] + density[:-1]))
    return below / below[-1], scores


def beta_class(shape: Shape, size: int) -> SimulatedClass:
    distribution = _distribution((shape[0], shape[1]))
    return SimulatedClass(size, lambda quantiles: 100 * np.interp(quantiles, *distribution))


def logistic_class(reaching_50: float, size: int, separation: float) -> SimulatedClass:
    """At a separation of 1, the proportion `reaching_50` has a score of 50 or more."""
    edge = 0.25 / max(size, 1)  # so that none, or all, still has a finite shift
    proportion = min(max(reaching_50, edge), 1 - edge)
    shift = separation * np.log(proportion / (1 - proportion))

    def score_at(quantiles: Array) -> Array:
        log_odds = np.log(quantiles / (1 - quantiles)) + shift
        return np.asarray(100 / (1 + np.exp(-0.75 * log_odds)))

    return SimulatedClass(size, score_at)
