"""Simulated visitors and the models that `scripts/fit_training.py` fitted to them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from ...metrics import Array, Matrix, confusion_matrix, grid, reliability
from ...metrics.uncertainty import Reliability
from ...teaching.scenarios.cases import Cases, Summary
from ...teaching.scenarios.saved_arrays import saved_arrays

LONGEST = 10  # minutes, on both features
FEW, FOR_TREES, NEW_FOR_TREES, VISITORS, NEW = 40, 120, 600, 400, 10_000
PREVALENCES, RARE = (2, 5, 10, 20, 30, 40, 50), 5
METHODS = ("weights", "oversampling", "undersampling", "smote")
POSITIONS, TILTS = grid(0, LONGEST, 0.2), grid(-75, 75, 5)
FITS = Path(__file__).with_name("fits.npz")


def saved(name: str) -> Array:
    return saved_arrays(FITS)[name]


@dataclass(frozen=True, eq=False)
class Visitors:
    features: Array  # a row for each visitor
    actual: Array

    def judged(self, predicted: Array) -> Matrix:
        return confusion_matrix(self.actual, predicted)


@cache
def visitors(count: int, prevalence: int = 50, is_new: bool = False) -> Visitors:
    """A training set, or else visitors that no model has seen."""
    source, thieves = "new." if is_new else "", count * prevalence // 100
    both = [saved(f"{source}thieves")[:thieves], saved(f"{source}shoppers")[: count - thieves]]
    return Visitors(np.vstack(both), np.arange(count) < thieves)


@dataclass(frozen=True)
class LinearModel:
    first_weight: float
    second_weight: float
    intercept: float

    def z(self, features: Array) -> Array:
        weights = (self.first_weight, self.second_weight)
        return np.asarray(np.dot(features, weights) + self.intercept)

    def predicted(self, features: Array) -> Array:
        # A visitor who stands on the line is predicted positive, whatever the rounding error.
        return self.z(features) >= -1e-9

    def scored(self, these: Visitors) -> Cases:
        return Cases(these.actual, 100 * sigmoid(self.z(these.features)))

    def moved_to(self, threshold: float) -> "LinearModel":
        """The model whose z is 0 where this one's probability is the threshold, out of 100."""
        probability = np.clip(threshold / 100, 1e-12, 1 - 1e-12)
        shift = float(np.log(probability / (1 - probability)))
        return LinearModel(self.first_weight, self.second_weight, self.intercept - shift)


def sigmoid(z: Array | float) -> Array:
    return np.asarray(1 / (1 + np.exp(-z)))[()]


def fitted(name: str | int) -> LinearModel:
    """By its method of rebalancing, by the prevalence of its training set, or "few"."""
    return LinearModel(*saved(f"model.{name}").tolist())


def by_hand(position: float, tilt: float) -> LinearModel:
    """A line that crosses the middle height at `position`, and leans left by `tilt` degrees."""
    across, up = float(np.cos(np.radians(tilt))), float(np.sin(np.radians(tilt)))
    return LinearModel(across, up, -across * position - up * LONGEST / 2)


def judged_by_hand(position: float, tilt: float) -> Matrix:
    few = visitors(FEW)
    return few.judged(by_hand(position, tilt).predicted(few.features))


@cache
def best_by_hand() -> tuple[float, float]:
    """The position and the tilt with the fewest errors."""
    few = visitors(FEW)
    return min(
        ((position, tilt) for position in POSITIONS for tilt in TILTS),
        key=lambda line: np.count_nonzero(by_hand(*line).predicted(few.features) != few.actual),
    )


def depths() -> range:
    return range(1, 1 + sum(name.startswith("tree.") for name in saved_arrays(FITS)))


def tree_predicted(depth: int, features: Array) -> Array:
    lower, upper = saved(f"tree.{depth}").transpose(1, 0, 2)[:, :, np.newaxis]
    return np.asarray(((lower < features) & (features <= upper)).all(axis=2).any(axis=0))


def tree_visitors(is_new: bool) -> Visitors:
    return visitors(NEW_FOR_TREES if is_new else FOR_TREES, is_new=is_new)


def tree_judged(depth: int, is_new: bool) -> Matrix:
    these = tree_visitors(is_new)
    return these.judged(tree_predicted(depth, these.features))


def best_depth() -> int:
    return max(depths(), key=lambda depth: tree_judged(depth, is_new=True).accuracy)


def new_cases(model: str | int, prevalence: int = RARE) -> Cases:
    return fitted(model).scored(visitors(NEW, prevalence, is_new=True))


@cache
def on_new(model: str | int, prevalence: int = RARE) -> Summary:
    return new_cases(model, prevalence).summary()


@cache
def groups(model: str | int) -> Reliability:
    """The new visitors in ten groups, by the probability that the model gives them."""
    cases = new_cases(model)
    return reliability(cases.actual, cases.scores / 100)


def matching_threshold(method: str) -> float:
    """Where the original model's recall is closest to that of a rebalanced model at 50."""
    original = on_new(RARE)
    threshold = original.best(-abs(original.counts.recall - on_new(method).at(50).recall))
    assert threshold is not None  # there are thieves, so every recall is defined
    return threshold
