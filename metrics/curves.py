"""Curves and areas, which describe a model at all thresholds at once."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import Array, floats, scored_cases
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


def areas_by_class(positives: Array, negatives: Array) -> tuple[float, float]:
    """Exactly what `roc_auc` and `average_precision` give, from each class's finite scores.

    It searches once where they search four times, because the lab needs hundreds of areas.
    """
    positives, negatives = rising(positives), rising(negatives)
    if not positives.size or not negatives.size:
        return float("nan"), 1.0 if positives.size else float("nan")
    # The counts when the threshold reaches each positive case. Tied cases reach it together.
    tn, fn = np.searchsorted(negatives, positives), np.arange(positives.size)
    (repeats,) = np.nonzero(positives[1:] == positives[:-1])
    fn[repeats + 1] = np.searchsorted(positives, positives[repeats])
    tp, fp = positives.size - fn, negatives.size - tn
    is_tied = negatives.take(tn, mode="clip") == positives
    ties = np.searchsorted(negatives, positives[is_tied], side="right") - tn[is_tied]
    wins = float(tn.sum(dtype=float) + ties.sum(dtype=float) / 2)
    return wins / (positives.size * negatives.size), float((tp / (tp + fp)).mean())
