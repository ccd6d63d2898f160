"""The arrays that a script in `scripts/` saved, so that the app needs no scikit-learn."""

from functools import cache
from pathlib import Path

import numpy as np

from ...metrics import Array


@cache
def saved_arrays(path: Path) -> dict[str, Array]:
    """Each file is read once, when a picture first needs it."""
    with np.load(path) as file:
        return dict(file)
