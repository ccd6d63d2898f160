"""What real models said, as `scripts/fit_experiments.py` saved it, measured by `metrics`."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from ...metrics import Array, Matrix, confusion_matrix
from ...teaching.scenarios.cases import Cases
from ...teaching.scenarios.saved_arrays import saved_arrays

SHUFFLES, FOLDS, COINS, VALIDATION, COPIES, MONTHS, THRESHOLD = 20, 5, 100, 20, 4, 12, 30
FITS = Path(__file__).with_name("fits.npz")


def saved(name: str) -> Array:
    return saved_arrays(FITS)[name]


def split(shuffle: int, fold: int | None = 0) -> Matrix:
    """The test on one fold. With None, on each in turn: equal folds pool to their mean accuracy."""
    tested = slice(None) if fold is None else saved("splits.fold")[shuffle] == fold
    predicted = saved("splits.predicted")[shuffle]
    return confusion_matrix(saved("splits.actual")[tested], predicted[tested])


@cache
def accuracies(fold: int | None = 0) -> list[float]:
    return [split(shuffle, fold).accuracy for shuffle in range(SHUFFLES)]


def coin(number: int, is_new: bool = False) -> Matrix:
    part = slice(VALIDATION, None) if is_new else slice(VALIDATION)
    return confusion_matrix(saved("coins.actual")[part], saved("coins.predicted")[number, part])


@cache
def coin_accuracies() -> list[float]:
    return [coin(number).accuracy for number in range(COINS)]


def winner(tried: int = COINS) -> int:
    return int(np.argmax(coin_accuracies()[:tried]))


def recalls(order: str, copies: int = COPIES) -> list[float]:
    """On the test set's eights, and on new ones. `order` is what came first: "copy" or "split"."""
    found = (saved(f"leak.{order}.{copies}.{name}") for name in ("caught", "new"))
    return [confusion_matrix(np.ones_like(each), each).recall for each in found]


def thinned(others: int | None = None) -> Matrix:
    """The test set with only so many other digits, of which the same proportion is flagged."""
    whole = confusion_matrix(saved("balance.actual"), saved("balance.predicted"))
    if others is None:
        return whole
    flagged = round(whole.false_positive_rate * others)
    return replace(whole, fp=flagged, tn=others - flagged)


def month(number: int) -> Cases:
    return Cases(saved("drift.actual"), saved("drift.scores")[number].astype(float))


def typical_eight(number: int) -> float:
    return float(np.median(month(number).positives))
