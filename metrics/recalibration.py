"""Ways to change predicted probabilities while their order stays the same."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import Array, probabilities

_MOST_STEPS = 100


def warp(scores: ArrayLike, boldness: float) -> Array:
    """Raise the odds of each probability to a power.

    A power above 1 makes the predictions more confident, and a power below 1 less confident.

    >>> warp([0.25, 0.5], 2).round(2).tolist()
    [0.1, 0.5]
    """
    if not boldness > 0:
        raise ValueError(f"boldness must be above 0, but is {boldness}")
    _, scores = probabilities(np.zeros(np.shape(scores), bool), scores)
    return np.asarray(scores**boldness / (scores**boldness + (1 - scores) ** boldness))


def sigmoid(scores: ArrayLike, slope: float, shift: float) -> Array:
    """An S-shaped curve that turns scores into probabilities.

    >>> sigmoid([0.25], slope=4, shift=-1).tolist()
    [0.5]
    """
    return np.asarray((1 + np.tanh((slope * np.asarray(scores) + shift) / 2)) / 2)


def fit_sigmoid(actual: ArrayLike, scores: ArrayLike) -> tuple[float, float]:
    """The slope and shift with the lowest log loss (Platt scaling, without smoothed labels).

    >>> fitted = fit_sigmoid([0, 0, 0, 1, 0, 1], [0.4, 0.4, 0.4, 0.4, 0.9, 0.9])
    >>> sigmoid([0.4, 0.9], *fitted).round(2).tolist()
    [0.25, 0.5]
    """
    actual, scores = probabilities(actual, scores)
    one, other = scores[actual], scores[~actual]
    if not (one.size and other.size and one.min() < other.max() and other.min() < one.max()):
        raise ValueError("the two classes' scores must overlap, or no curve is the best")
    inputs, fitted = np.stack([scores, np.ones_like(scores)]), np.zeros(2)
    for _ in range(_MOST_STEPS):  # Newton's method
        said = sigmoid(scores, *fitted)
        step = np.linalg.solve(inputs * said * (1 - said) @ inputs.T, inputs @ (actual - said))
        fitted += step
        if abs(step).max() < 1e-9:
            break
    return float(fitted[0]), float(fitted[1])
