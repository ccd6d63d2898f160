"""Real handwriting and two real models' held-out scores, written by `scripts/train_digits.py`."""

from pathlib import Path

import numpy as np

from metrics import Array

from .cases import Cases

with np.load(Path(__file__).with_name("data") / "digits.npz") as _file:
    IMAGES: Array = _file["images"]
    DIGITS: Array = _file["digits"]
    SCORES: dict[str, Array] = {"forest": _file["forest"], "linear": _file["linear"]}

# The images were shuffled before they were saved.
FIRST_HALF, SECOND_HALF = slice(len(DIGITS) // 2), slice(len(DIGITS) // 2, None)


def eights(model: str = "forest") -> Cases:
    """Is it an 8? Scores run from 0 to 100."""
    return Cases(DIGITS == 8, np.round(100 * SCORES[model][:, 8], 4))
