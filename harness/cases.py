"""Any number of scored cases."""

import numpy as np

from threshold_lab.lessons import load
from threshold_lab.metrics import Array


def guard_like(random: np.random.Generator, cases: int) -> tuple[Array, Array]:
    """The truth and scores from 0 to 1, drawn as in the store."""
    store = load().scenarios["guard-you"]
    actual = random.random(cases) < 0.1
    shapes = store.positive_shape, store.negative_shape
    positives, negatives = (random.beta(*shape, cases) for shape in shapes)
    return actual, np.where(actual, positives, negatives)
