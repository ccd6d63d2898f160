"""The four counts, and every metric that is made from them."""

from dataclasses import dataclass
from typing import Generic, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike

from .checks import Array, binary, prices, same_length

# One number, or one number for each threshold: the formulas are the same.
N = TypeVar("N", float, Array)


def ratio(part: N, whole: N) -> N:
    """Divide a part by a whole. If the whole is 0, the proportion is undefined (nan), not 0.

    >>> ratio(3, 4), ratio(0, 0)
    (0.75, nan)
    """
    with np.errstate(invalid="ignore", divide="ignore"):
        proportion = np.where(np.equal(whole, 0), np.nan, np.divide(part, whole))
    return cast(N, proportion if proportion.ndim else float(proportion))


@dataclass(frozen=True, kw_only=True)
class ConfusionMatrix(Generic[N]):
    """Positive or negative is the prediction. True or false says whether it was correct.

    >>> guard = ConfusionMatrix(tp=81, fp=25, fn=24, tn=870)
    >>> round(guard.precision, 3), round(guard.recall, 3)
    (0.764, 0.771)
    """

    tp: N
    fp: N
    fn: N
    tn: N

    def __post_init__(self) -> None:
        if not np.min([self.tp, self.fp, self.fn, self.tn]) >= 0:
            raise ValueError("counts must not be negative or NaN")

    @property
    def positives(self) -> N:
        return self.tp + self.fn

    @property
    def negatives(self) -> N:
        return self.tn + self.fp

    @property
    def predicted_positives(self) -> N:
        """The number of cases that were predicted positive."""
        return self.tp + self.fp

    @property
    def correct(self) -> N:
        return self.tp + self.tn

    @property
    def total(self) -> N:
        return self.positives + self.negatives

    @property
    def prevalence(self) -> N:
        """Of all cases, the proportion that are actually positive."""
        return ratio(self.positives, self.total)

    @property
    def accuracy(self) -> N:
        """Of all predictions, the proportion that are correct."""
        return ratio(self.tp + self.tn, self.total)

    @property
    def error_rate(self) -> N:
        """Of all predictions, the proportion that are errors."""
        return ratio(self.fp + self.fn, self.total)

    @property
    def baseline(self) -> N:
        """The accuracy of a classifier that always predicts negative."""
        return ratio(self.negatives, self.total)

    @property
    def precision(self) -> N:
        """Of the predicted positives, the proportion that are actually positive."""
        return ratio(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> N:
        """Of the actual positives, the proportion that were predicted positive."""
        return ratio(self.tp, self.tp + self.fn)

    @property
    def specificity(self) -> N:
        """Of the actual negatives, the proportion that were predicted negative."""
        return ratio(self.tn, self.tn + self.fp)

    @property
    def false_positive_rate(self) -> N:
        """Of the actual negatives, the proportion that were predicted positive."""
        return ratio(self.fp, self.tn + self.fp)

    @property
    def false_negative_rate(self) -> N:
        """Of the actual positives, the proportion that were predicted negative."""
        return ratio(self.fn, self.tp + self.fn)

    @property
    def npv(self) -> N:
        """Of the predicted negatives, the proportion that are actually negative."""
        return ratio(self.tn, self.tn + self.fn)

    @property
    def positive_likelihood_ratio(self) -> N:
        """The factor by which a positive prediction multiplies the odds of being positive."""
        return ratio(self.recall, self.false_positive_rate)

    @property
    def negative_likelihood_ratio(self) -> N:
        """The factor by which a negative prediction multiplies the odds of being positive."""
        return ratio(self.false_negative_rate, self.specificity)

    @property
    def lift(self) -> N:
        """The precision, divided by the precision of choosing cases at random."""
        return ratio(self.precision, self.prevalence)

    @property
    def plain_mean(self) -> N:
        """The arithmetic mean of precision and recall. It can hide that one of them is near 0."""
        mean: N = (self.precision + self.recall) / 2
        return mean

    @property
    def f1(self) -> N:
        """The harmonic mean of precision and recall."""
        return self.f_beta(1)

    def f_beta(self, beta: float) -> N:
        """Precision and recall in one number, with recall beta times as important."""
        if not 0 <= beta < np.inf:
            raise ValueError(f"beta must be a finite number, 0 or more, but is {beta}")
        # This form uses the counts, so a classifier that never predicts positive scores 0,
        # although its precision is undefined.
        hits = (1 + beta**2) * self.tp
        return ratio(hits, hits + beta**2 * self.fn + self.fp)

    @property
    def balanced_accuracy(self) -> N:
        """The accuracy that we would get if the two classes were equally common."""
        mean: N = (self.recall + self.specificity) / 2
        return mean

    @property
    def mcc(self) -> N:
        """The correlation between the predicted and the actual classes, from -1 to 1."""
        # The counts become floats, because a product of large integers can overflow.
        tp, fp, fn, tn = 1.0 * self.tp, 1.0 * self.fp, 1.0 * self.fn, 1.0 * self.tn
        spread = (tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)
        return ratio(tp * tn - fp * fn, cast(N, spread**0.5))

    def by_chance(self) -> "ConfusionMatrix[N]":
        """The expected counts if the same number of positive predictions were made at random."""
        rate = ratio(self.predicted_positives, self.total)
        tp, fp = rate * self.positives, rate * self.negatives
        return ConfusionMatrix(tp=tp, fp=fp, fn=self.positives - tp, tn=self.negatives - fp)

    @property
    def chance_agreement(self) -> N:
        """The expected accuracy if the same number of positive predictions were made at random."""
        passed = self.tn + self.fn
        both = 1.0 * self.predicted_positives * self.positives + 1.0 * passed * self.negatives
        return ratio(both, (1.0 * self.total) ** 2)

    @property
    def kappa(self) -> N:
        """Cohen's kappa, which is 0 for chance agreement and 1 for perfect agreement."""
        return ratio(self.accuracy - self.chance_agreement, 1 - self.chance_agreement)

    def cost(self, fp_cost: float, fn_cost: float) -> N:
        """The total cost of all the errors."""
        prices(fp_cost, fn_cost)
        cost: N = fp_cost * self.fp + fn_cost * self.fn
        return cost

    def expected_cost(self, fp_cost: float, fn_cost: float) -> N:
        """The average cost of the errors per case."""
        return ratio(self.cost(fp_cost, fn_cost), self.total)

    def swapped(self) -> "ConfusionMatrix[N]":
        """The same predictions, with the other class as the positive class."""
        return ConfusionMatrix(tp=self.tn, fp=self.fn, fn=self.fp, tn=self.tp)

    def at(self: "ConfusionMatrix[Array]", index: int) -> "ConfusionMatrix[float]":
        """The confusion matrix at one of a sweep's thresholds."""
        tp, fp, fn, tn = (cell[index].item() for cell in (self.tp, self.fp, self.fn, self.tn))
        return Matrix(tp=tp, fp=fp, fn=fn, tn=tn)


Matrix = ConfusionMatrix[float]
Sweep = ConfusionMatrix[Array]


def confusion_matrix(actual: ArrayLike, predicted: ArrayLike) -> Matrix:
    """Count the cases in each of the four cells.

    >>> confusion_matrix([1, 1, 0, 0, 0], [1, 0, 1, 1, 0])
    ConfusionMatrix(tp=1, fp=2, fn=1, tn=1)
    """
    actual, predicted = binary(actual, "actual"), binary(predicted, "predicted")
    same_length(actual, predicted, "predicted")
    return Matrix(
        tp=int(np.sum(actual & predicted)),
        fp=int(np.sum(~actual & predicted)),
        fn=int(np.sum(actual & ~predicted)),
        tn=int(np.sum(~actual & ~predicted)),
    )
