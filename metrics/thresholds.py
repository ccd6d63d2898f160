"""A threshold turns scores into predictions."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from .checks import Array, floats, prices, scored_cases
from .confusion import Sweep, ratio


def rising(scores: Array) -> Array:
    """Sorting is most of a sweep's work, and simulated scores come in order."""
    return scores if (scores[:-1] <= scores[1:]).all() else np.sort(scores)


def _as_compared(thresholds: ArrayLike, scores: Array) -> Array:
    """NumPy rounds a plain Python number to the scores' precision before it compares them.

    So a float32 score of 0.7, which is really 0.69999999, does reach a threshold of 0.7.
    """
    exact = floats(thresholds, "thresholds", allow_infinite=True)
    if scores.itemsize >= 8 or not isinstance(thresholds, Sequence):
        return exact
    with np.errstate(over="ignore"):
        rounded = exact.astype(scores.dtype)
    return np.where([type(threshold) in (float, int) for threshold in thresholds], rounded, exact)


def sweep(actual: ArrayLike, scores: ArrayLike, thresholds: ArrayLike) -> Sweep:
    """The confusion matrix at each threshold, as one matrix of arrays.

    A case is predicted positive exactly when NumPy finds that `score >= threshold`.

    >>> sweep([1, 1, 0, 0], [0.8, 0.5, 0.5, 0.2], [0.5, 0.9]).recall.tolist()
    [1.0, 0.0]
    """
    actual, scores = scored_cases(actual, scores)
    thresholds = _as_compared(thresholds, scores)
    positives, negatives = rising(scores[actual]), rising(scores[~actual])
    # In a sorted list, a threshold's position is the number of scores below it.
    fn, tn = np.searchsorted(positives, thresholds), np.searchsorted(negatives, thresholds)
    return Sweep(tp=len(positives) - fn, fp=len(negatives) - tn, fn=fn, tn=tn)


def grid(low: float, high: float, step: float) -> list[float]:
    """Evenly spaced values, rounded so that we get 0.3 and not 0.30000000000000004.

    >>> grid(0, 0.4, 0.1)
    [0.0, 0.1, 0.2, 0.3, 0.4]
    """
    steps: Array = np.arange(round((high - low) / step) + 1)
    return [round(float(low + n * step), 12) for n in steps]


def best(values: ArrayLike, allowed: ArrayLike = True) -> int | None:
    """The index of the highest value in a sweep, among the thresholds that are allowed.

    Undefined values are skipped, and the last of several tied values is chosen. The result is
    None if no threshold qualifies. To find the lowest cost, pass minus the cost.

    >>> counts = sweep([1, 0, 1, 0], [0.9, 0.6, 0.4, 0.1], [0.1, 0.4, 0.6, 0.9])
    >>> best(-counts.fp, allowed=counts.recall >= 0.9)
    1
    """
    candidates = np.where(allowed, values, np.nan)
    if np.isnan(candidates).all():
        return None
    return int(np.flatnonzero(candidates == np.nanmax(candidates))[-1])


def calibrated_threshold(fp_cost: float, fn_cost: float) -> float:
    """The threshold with the lowest expected cost, if the scores are calibrated probabilities.

    >>> calibrated_threshold(fp_cost=1, fn_cost=3)
    0.25
    """
    prices(fp_cost, fn_cost)
    return ratio(fp_cost, fp_cost + fn_cost)
