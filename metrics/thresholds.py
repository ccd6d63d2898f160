"""Scores become decisions."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import Array, numbers, scored_cases
from .confusion import Sweep


def sweep(actual: ArrayLike, scores: ArrayLike, thresholds: ArrayLike) -> Sweep:
    """The confusion matrix at each threshold, as one matrix of arrays.

    >>> sweep([1, 1, 0, 0], [0.8, 0.5, 0.5, 0.2], [0.5, 0.9]).recall.tolist()
    [1.0, 0.0]
    """
    actual, scores = scored_cases(actual, scores)
    thresholds = numbers(thresholds, "thresholds", allow_infinite=True)
    positives, negatives = np.sort(scores[actual]), np.sort(scores[~actual])
    # In a sorted list, a threshold's position is the number of scores below it.
    fn, tn = np.searchsorted(positives, thresholds), np.searchsorted(negatives, thresholds)
    return Sweep(tp=len(positives) - fn, fp=len(negatives) - tn, fn=fn, tn=tn)


def grid(low: float, high: float, step: float) -> list[float]:
    """Even steps that are the decimals they print as: 0.3, not 0.30000000000000004.

    >>> grid(0, 0.4, 0.1)
    [0.0, 0.1, 0.2, 0.3, 0.4]
    """
    steps: Array = np.arange(round((high - low) / step) + 1)
    return [round(float(low + n * step), 12) for n in steps]
