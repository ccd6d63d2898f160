"""How far a measured proportion, or a predicted probability, can be trusted."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .checks import Array, at_least_one, probabilities
from .confusion import ratio

Z_95 = 1.959963984540054  # 95% of a normal distribution lies within this many standard deviations


def wilson_interval(part: float, whole: float) -> tuple[float, float]:
    """The 95% confidence interval for the proportion `part` out of `whole`.

    >>> [round(end, 2) for end in wilson_interval(1, 1)]
    [0.21, 1.0]
    """
    if not 0 <= part <= whole:
        raise ValueError(f"part must lie between 0 and whole, but is {part} of {whole}")
    centre = part + Z_95**2 / 2
    reach = Z_95 * np.sqrt(part * (1 - ratio(part, whole)) + Z_95**2 / 4)
    low, high = ratio(centre - reach, whole + Z_95**2), ratio(centre + reach, whole + Z_95**2)
    return max(low, 0.0), min(high, 1.0)


class Reliability(NamedTuple):
    cases: Array
    mean_score: Array
    proportion_positive: Array


def reliability(actual: ArrayLike, scores: ArrayLike, bins: int = 10) -> Reliability:
    """For equal bins from 0 to 1, the mean score and the proportion of actual positives.

    A score on an edge belongs to the bin below, and an empty bin's values are undefined.
    """
    actual, scores = probabilities(actual, scores)
    at_least_one(bins, "bins")
    bin_of = np.searchsorted(np.arange(1, bins) / bins, scores)
    cases, claimed, true = (np.bincount(bin_of, w, bins) for w in (None, scores, actual))
    return Reliability(cases, ratio(claimed, cases), ratio(true, cases))
