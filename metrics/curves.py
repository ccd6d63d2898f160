"""Curves and areas, which describe a model at all thresholds at once."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import floats, scored_cases
from .confusion import Sweep, ratio
from .thresholds import rising, sweep


def curve(actual: ArrayLike, scores: ArrayLike) -> Sweep:
    """The confusion matrix at every distinct score, from the highest threshold to the lowest.

    At the first threshold, no case is predicted positive. Tied scores make one step.
    The ROC curve plots recall against false_positive_rate, and the precision-recall curve
    plots precision against recall.
    """
    distinct = np.unique(floats(scores, "scores"))
    return sweep(actual, scores, np.append(distinct, np.inf)[::-1])


def roc_auc(actual: ArrayLike, scores: ArrayLike) -> float:
    """The area under the ROC curve.

    It equals the proportion of (positive, negative) pairs in which the positive case has
    the higher score. A tie counts as half.

    >>> roc_auc([1, 0, 1, 0], [0.9, 0.6, 0.4, 0.1])
    0.75
    """
    actual, scores = scored_cases(actual, scores)
    positives, negatives = rising(scores[actual]), rising(scores[~actual])
    # In a sorted list, a score's position is the number of scores that it beats.
    wins = np.searchsorted(negatives, positives, side="left").sum(dtype=float)
    wins_and_ties = np.searchsorted(negatives, positives, side="right").sum(dtype=float)
    return ratio(float(wins + wins_and_ties) / 2, float(len(positives) * len(negatives)))


def average_precision(actual: ArrayLike, scores: ArrayLike) -> float:
    """The mean of the precision at each threshold, weighted by the recall that it adds.

    >>> average_precision([1, 0, 0, 1], [0.9, 0.6, 0.4, 0.1])
    0.75
    """
    actual, scores = scored_cases(actual, scores)
    if not actual.any():
        return float("nan")
    # Each positive case adds the same recall, when the threshold reaches its score.
    return float(sweep(actual, scores, rising(scores[actual])).precision.mean())
