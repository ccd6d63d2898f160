"""Real handwriting and two real models' held-out scores, written by `scripts/train_digits.py`."""

from pathlib import Path

import numpy as np

from ...metrics import Array
from .cases import Cases
from .saved_arrays import saved_arrays

FILE = Path(__file__).with_suffix(".npz")


def images() -> Array:
    return saved_arrays(FILE)["images"]


def truth() -> Array:
    return saved_arrays(FILE)["digits"]


def scores(model: str) -> Array:
    """A column for each digit, by the "forest" or the "linear" model."""
    return saved_arrays(FILE)[model]


def eights(model: str = "forest") -> Cases:
    """Is it an 8? Scores run from 0 to 100."""
    return Cases(truth() == 8, np.round(100 * scores(model)[:, 8], 4))


def halves(model: str = "forest") -> tuple[Cases, Cases]:
    """The images were shuffled before they were saved."""
    cases, middle = eights(model), len(truth()) // 2
    return cases.part(slice(middle)), cases.part(slice(middle, None))
