"""Metrics for more than two classes. Each class in turn is positive (one-vs-rest)."""

from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike

from .checks import Array, as_array, at_least_one, class_numbers, numbers, same_length
from .confusion import ConfusionMatrix, Matrix, Sweep, ratio

Average = Literal["macro", "micro", "weighted"]


def multiclass_matrix(actual: ArrayLike, predicted: ArrayLike, classes: int) -> Array:
    """Counts with actual classes as rows and predictions as columns. Classes are 0, 1, 2, ...

    >>> multiclass_matrix([0, 0, 1, 2], [0, 1, 1, 1], classes=3).tolist()
    [[1, 1, 0], [0, 1, 0], [0, 1, 0]]
    """
    actual = class_numbers(actual, "actual", classes)
    predicted = class_numbers(predicted, "predicted", classes)
    same_length(actual, predicted, "predicted")
    return np.bincount(actual * classes + predicted, minlength=classes**2).reshape(classes, classes)


def per_class(matrix: Array) -> Sweep:
    """One 2×2 confusion matrix for each class, with that class as the positive class."""
    tp = np.diag(matrix)
    fp, fn = matrix.sum(axis=0) - tp, matrix.sum(axis=1) - tp
    return ConfusionMatrix(tp=tp, fp=fp, fn=fn, tn=matrix.sum() - tp - fp - fn)


def multiclass_accuracy(matrix: Array) -> float:
    return ratio(float(np.trace(matrix)), float(matrix.sum()))


def multiclass_kappa(matrix: Array) -> float:
    """Cohen's kappa: 1 is perfect agreement, and 0 is chance agreement for these totals."""
    proportions = matrix / matrix.sum()
    chance = float(proportions.sum(axis=0) @ proportions.sum(axis=1))
    return ratio(multiclass_accuracy(matrix) - chance, 1 - chance)


def average(matrix: Array, metric: Literal["precision", "recall", "f1"], how: Average) -> float:
    """The average of a metric over the classes.

    The macro average gives each class the same weight. The weighted average weights each
    class by its number of cases. The micro average adds up the classes' counts first.

    An undefined value counts as 0, because otherwise never predicting a hard class would
    raise the average. A class that neither occurs nor is predicted is left out.
    """
    if how not in get_args(Average):
        raise ValueError(f"how must be one of {get_args(Average)}, but is {how!r}")
    each = per_class(matrix)
    if how == "micro":
        pooled = Matrix(tp=each.tp.sum(), fp=each.fp.sum(), fn=each.fn.sum(), tn=each.tn.sum())
        return float(getattr(pooled, metric))
    weights = {"macro": each.positives + each.predicted_positives > 0, "weighted": each.positives}[
        how
    ]
    return ratio(float(np.nansum(getattr(each, metric) * weights)), float(weights.sum()))


def true_class_rank(actual: ArrayLike, scores: ArrayLike) -> Array:
    """The rank of each case's actual class by score, where 1 is best. A tie counts against it."""
    table = as_array(scores, "scores")
    if table.ndim != 2:
        raise ValueError(f"scores must have one column a class, but their shape is {table.shape}")
    classes = np.size(table, axis=1)
    table = numbers(table.ravel(), "scores").reshape(-1, classes)
    actual = class_numbers(actual, "actual", classes)
    same_length(actual, table, "scores")
    rank: Array = np.sum(table >= np.take_along_axis(table, actual[:, None], axis=1), axis=1)
    return rank


def top_k_accuracy(actual: ArrayLike, scores: ArrayLike, k: int) -> float:
    """The proportion of cases whose actual class is among the k classes with the top scores.

    >>> top_k_accuracy([0, 2], [[0.5, 0.3, 0.2], [0.6, 0.1, 0.3]], k=2)
    1.0
    """
    at_least_one(k, "k")
    return float(np.mean(true_class_rank(actual, scores) <= k))
