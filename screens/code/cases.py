"""The arguments that each exercise's function is checked on, the plainest first."""

from collections.abc import Callable
from typing import Any

from ...teaching.random_numbers.dice import Dice

Arguments = list[list[Any]]
DRAWN = 12


def _scored(seed: int) -> list[Any]:
    """Both classes, and scores in tenths, so that they tie with each other and with thresholds."""
    dice = Dice("code", seed)
    actual = dice.shuffled([1, 0, *(int(dice.proportion() < 0.4) for _ in range(3 + seed))])
    return [actual, [dice.between(1 + 2 * truth, 7 + 2 * truth) / 10 for truth in actual]]


def _labels() -> Arguments:
    drawn = map(_scored, range(DRAWN))
    first = [[0, 0, 0, 0, 0, 0, 0, 1, 1, 1], [0, 0, 0, 0, 1, 1, 1, 0, 1, 1]]
    return [first, *([actual, [int(s >= 0.5) for s in scores]] for actual, scores in drawn)]


def _counts() -> Arguments:
    dice = Dice("code counts")
    return [[5, 2, 1, 3], *([dice.between(1, 60) for _ in range(4)] for _ in range(DRAWN))]


def _with_zeros() -> Arguments:
    return [*_counts(), [90, 0, 10, 0], [8, 2, 0, 0], [5, 3, 2, 0], [10, 0, 0, 0]]


def _tenths() -> list[float]:
    return [tenth / 10 for tenth in range(11)]


def _priced() -> Arguments:
    prices = [(1, 5), (3, 1), (1, 1)]
    drawn = ([*_scored(n), _tenths(), *prices[n % 3]] for n in range(DRAWN))
    return [[[0, 1, 0, 0, 1], [0.1, 0.3, 0.4, 0.6, 0.8], [0.2, 0.5, 0.7], 1, 5], *drawn]


CASES: dict[str, Callable[[], Arguments]] = {
    "four_counts": _labels,
    "accuracy": _counts,
    "precision_recall": _with_zeros,
    "f1": _with_zeros,
    "flag": lambda: [
        [[0.2, 0.5, 0.9], 0.5],
        *([_scored(n)[1], (n % 10) / 10] for n in range(DRAWN)),
    ],
    "sweep": lambda: [
        [[0, 1, 0, 1], [0.1, 0.4, 0.5, 0.9], [0.2, 0.5]],
        *([*_scored(n), _tenths()] for n in range(DRAWN)),
    ],
    "auc": lambda: [[[0, 1, 0, 1], [0.1, 0.4, 0.5, 0.9]], *map(_scored, range(DRAWN))],
    "cheapest": _priced,
}
