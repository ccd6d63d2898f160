"""Thresholds for the slider: short decimals, close together where the scores are."""

import math
from decimal import ROUND_FLOOR, Decimal
from itertools import pairwise

import numpy as np

from ..metrics import Array
from ..teaching.scenarios.cases import Cases

_MOST_EVEN_STEPS = 130  # so that scores from 0 to 1 get steps of 0.01
_QUANTILES = 46  # for each class, which makes about as many uneven stops as even ones
_CROWDED = 0.4  # an even step that holds this proportion of the cases is too coarse


def shortest_between(low: float, high: float) -> float:
    """The decimal with the fewest digits that is above `low` and at most `high`."""
    if low < 0 <= high:
        return 0.0
    exact = Decimal(repr(float(high)))
    for place in range(exact.adjusted(), exact.adjusted() - 17, -1):
        short = float(exact.quantize(Decimal(10) ** place, ROUND_FLOOR))
        if short > low:
            return short
    return float(high)


def _even(low: float, high: float, steps: int) -> list[float]:
    """Round steps from at most `low` to above `high`."""
    least = Decimal(repr((high - low) / steps or abs(high) / steps or 1.0))
    step = next(s for n in (1, 2, 5, 10) if (s := n * Decimal(10) ** least.adjusted()) >= least)
    first, last = (math.floor(Decimal(repr(end)) / step) for end in (low, high))
    return sorted({*(float(n * step) for n in range(first, last + 2))})


def _by_quantile(scores: Array) -> list[float]:
    marks = np.unique(np.quantile(scores, np.linspace(0, 1, _QUANTILES), method="lower"))
    return [shortest_between(low, high) for low, high in pairwise(marks)]


def slider_stops(cases: Cases) -> list[float]:
    """From predicting positive for every case to doing so for none."""
    low, high = float(cases.scores.min()), float(cases.scores.max())
    if low >= 0 and high <= 1:
        low, high = 0.0, max(high, 0.99)
    elif low >= -1 and high <= 0:
        low, high = -1.0, max(high, -0.01)
    stops = _even(low, high, _MOST_EVEN_STEPS)
    if stops[-1] <= high:  # the steps were finer than floats of this size
        stops.append(math.nextafter(high, math.inf))
    counts, _ = np.histogram(cases.scores, stops)
    fullest = cases.scores[np.searchsorted(stops, cases.scores, "right") - 1 == counts.argmax()]
    if len(fullest) < _CROWDED * len(cases.scores) or fullest.min() == fullest.max():
        return stops
    classes = [scores for scores in (cases.positives, cases.negatives) if len(scores)]
    dense = [stop for scores in classes for stop in _by_quantile(scores)]
    return sorted({*stops[::10], stops[-1], *dense})


def first_threshold(cases: Cases, stops: list[float]) -> float:
    """The threshold that the model's own tool would use, if it cuts these scores at all."""
    low, high = cases.scores.min(), cases.scores.max()
    usual = [0.0] if low < 0 < high else [0.5, -0.5] if max(-low, high) <= 1 else [50.0, -50.0]
    for threshold in usual:
        if threshold in stops and low <= threshold <= high:
            return threshold
    middle = np.median(cases.positives if cases.actual.any() else cases.scores)
    return stops[int(np.searchsorted(stops, middle, "right")) - 1]
