"""Refuse input that would give a plausible but wrong number."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


def as_array(values: Any, name: str) -> Array:
    """A PyTorch tensor may track gradients, live on a GPU, or have a type that NumPy lacks."""
    if hasattr(values, "detach"):
        values = values.detach().cpu()
        if "bfloat" in str(values.dtype) or "float8" in str(values.dtype):
            values = values.float()
    try:
        return np.asarray(values)
    except (TypeError, RuntimeError) as error:
        raise ValueError(f"{name} could not be read as an array: {error}") from error


def is_missing(value: object) -> bool:
    try:
        return value is None or bool(value != value)
    except TypeError:  # pandas' NA is neither true nor false
        return True


def column(values: ArrayLike, name: str) -> Array:
    array = as_array(values, name)
    if array.ndim != 1:
        raise ValueError(f"{name} must be a flat list, but its shape is {array.shape}")
    if array.size == 0:
        raise ValueError(f"{name} is empty")
    has_na = array.dtype == object and any(type(value).__name__ == "NAType" for value in array)
    if has_na:
        raise ValueError(f"{name} has missing values. Drop those cases from every argument")
    return array


def binary(values: ArrayLike, name: str) -> Array:
    array = column(values, name)
    if array.dtype == bool:
        return array
    positive: Array = array == 1
    other = array[~(positive | (array == 0))]
    if other.size:
        value = other.tolist()[0]
        advice = (
            "Drop the cases whose label is missing"
            if is_missing(value)
            else f"Say which class is positive, as in {name} == 'thief'"
        )
        raise ValueError(
            f"{name} must be binary (True/False or 1/0), but holds {value!r}. {advice}"
        )
    return positive


def floats(values: ArrayLike, name: str, *, allow_infinite: bool = False) -> Array:
    """Floats keep their own precision, because it decides what `score >= threshold` gives."""
    array = column(values, name)
    try:
        array = array if np.issubdtype(array.dtype, np.floating) else array.astype(float)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must be numbers: {error}") from error
    if np.isnan(array).any():
        raise ValueError(f"{name} must not hold NaN, but {np.isnan(array).sum()} of them are")
    if not allow_infinite and np.isinf(array).any():
        raise ValueError(f"{name} must not be infinite, but {np.isinf(array).sum()} of them are")
    return array


def numbers(values: ArrayLike, name: str, *, allow_infinite: bool = False) -> Array:
    """The values as 64-bit floats, for use in calculations."""
    return floats(values, name, allow_infinite=allow_infinite).astype(float, copy=False)


def same_length(actual: Array, other: Array, name: str) -> None:
    if len(actual) != len(other):
        raise ValueError(f"actual and {name} differ in length: {len(actual)} and {len(other)}")


def scored_cases(actual: ArrayLike, scores: ArrayLike) -> tuple[Array, Array]:
    actual, scores = binary(actual, "actual"), floats(scores, "scores")
    same_length(actual, scores, "scores")
    return actual, scores


def class_numbers(values: ArrayLike, name: str, classes: int) -> Array:
    array = column(values, name)
    if not np.isin(array, np.arange(classes)).all():
        raise ValueError(f"{name} must hold class numbers from 0 to {classes - 1}")
    return array.astype(int)


def prices(*costs: float) -> None:
    if not all(0 <= cost < np.inf for cost in costs):
        raise ValueError(f"costs must be finite and not negative, but are {costs}")


def at_least_one(number: int, name: str) -> None:
    if number < 1:
        raise ValueError(f"{name} must be at least 1, but is {number}")


def probabilities(actual: ArrayLike, scores: ArrayLike) -> tuple[Array, Array]:
    actual, scores = scored_cases(actual, scores)
    if scores.min() < 0 or scores.max() > 1:
        raise ValueError("scores must lie between 0 and 1 to be read as probabilities")
    return actual, scores.astype(float, copy=False)


def proportions(*values: float) -> None:
    if not all(0 <= value <= 1 for value in values):
        raise ValueError(f"proportions must lie between 0 and 1, but are {values}")
