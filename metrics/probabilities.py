"""Metrics for scores that are predicted probabilities. For both metrics, lower is better."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import probabilities


def brier_score(actual: ArrayLike, scores: ArrayLike) -> float:
    """The mean squared difference between the predicted probability and the outcome (0 or 1).

    >>> brier_score([1, 0], [0.5, 0.5])
    0.25
    """
    actual, scores = probabilities(actual, scores)
    return float(np.mean((scores - actual) ** 2))


def log_loss(actual: ArrayLike, scores: ArrayLike) -> float:
    """The mean of minus the natural logarithm of the probability given to the actual class.

    A probability of 0 would give an infinite loss. As in scikit-learn, it gives about 36.

    >>> round(log_loss([1, 0], [0.5, 0.5]), 3)
    0.693
    """
    actual, scores = probabilities(actual, scores)
    given = np.where(actual, scores, 1 - scores)
    return float(np.mean(-np.log(np.maximum(given, np.finfo(float).eps)))) + 0
