"""A simulated model that sorts web pages into four topics of very different sizes."""

from functools import cache
from statistics import NormalDist

import numpy as np

from ...metrics import Array, multiclass_matrix
from ...teaching.random_numbers.dice import Dice

SIZES = {"safe": 800, "gambling": 120, "violent": 60, "scam": 20}
SCAM = list(SIZES).index("scam")
_ACTUAL = np.repeat(np.arange(len(SIZES)), list(SIZES.values()))


@cache
def class_scores() -> Array:
    dice, normal = Dice("topics"), NormalDist()
    noise = np.array([[normal.inv_cdf(dice.proportion()) for _ in SIZES] for _ in _ACTUAL])
    evidence = 2.0 * np.eye(len(SIZES))[_ACTUAL]
    habit = 0.5 * np.log(list(SIZES.values()))
    return np.asarray(evidence + habit + noise)


def sorted_pages(scam_bonus: float = 0) -> Array:
    """The confusion matrix when a bonus is added to every page's score for scam."""
    scores = class_scores() + scam_bonus * np.eye(len(SIZES))[SCAM]
    return multiclass_matrix(_ACTUAL, scores.argmax(axis=1), len(SIZES))
