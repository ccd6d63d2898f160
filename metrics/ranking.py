"""Metrics for when you can act on only the k cases with the highest scores."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import numbers
from .confusion import Sweep
from .curves import curve


def top_of_list(actual: ArrayLike, scores: ArrayLike, ks: ArrayLike) -> Sweep:
    """For each k, the confusion matrix when the k highest scores are predicted positive.

    Cases that tie for the last place are counted in proportion, so a count can be a fraction.

    >>> top_of_list([1, 1, 0, 0], [0.9, 0.5, 0.5, 0.1], [1, 2, 3]).tp.tolist()
    [1.0, 1.5, 2.0]
    """
    steps, ks = curve(actual, scores), numbers(ks, "k")
    if ks.min() < 0 or ks.max() > steps.total[0] or (ks % 1).any():
        raise ValueError(f"k must be a whole number, and at most the {steps.total[0]} cases")
    tp, fp, fn, tn = (
        np.interp(ks, steps.predicted_positives, cell)
        for cell in (steps.tp, steps.fp, steps.fn, steps.tn)
    )
    return Sweep(tp=tp, fp=fp, fn=fn, tn=tn)


def precision_at_k(actual: ArrayLike, scores: ArrayLike, k: int) -> float:
    """Of the k cases with the highest scores, the proportion that are actually positive.

    >>> precision_at_k([1, 1, 0, 0], [0.9, 0.5, 0.5, 0.1], k=2)
    0.75
    """
    if k < 1:
        raise ValueError(f"k must be at least 1, but is {k}")
    return top_of_list(actual, scores, [k]).at(0).precision
