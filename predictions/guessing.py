"""A first guess at each column's role. The page shows every guess, and lets it be changed."""

from itertools import pairwise

import numpy as np

from lessons.texts import say

from . import limits, names
from .columns import Column, is_number, read_number
from .reading import Table


def _is_index(column: Column) -> bool:
    if names.is_index(column.name) and len(column.sample_classes) > 2:
        return True
    if len(column.sample) < 4 or not all(cell.isdecimal() for cell in column.sample):
        return False
    first = column.cells[:20].to_pylist()
    return all(a.isdecimal() and b.strip() == str(int(a) + 1) for a, b in pairwise(first))


def truth_column(table: Table) -> Column:
    def fit(column: Column) -> tuple[bool, int, bool, int]:
        classes = len(column.sample_classes)
        is_usable = classes <= limits.CLASSES and not _is_index(column)
        is_output = names.is_prediction(column.name) or names.is_score(column.name)
        rank = names.truth_rank(column.name)
        return is_usable or rank > 1, rank, not is_output, -classes if classes > 1 else -99

    return max(table.columns.values(), key=fit)


def prediction_columns(table: Table, truth: Column) -> list[Column]:
    """Columns that hold the truth's own classes, the likeliest first."""
    classes = set(truth.labels.names)

    def holds_classes(column: Column) -> bool:
        found = column.sample_classes
        is_mostly_shared = 2 * len(found & classes) > len(found)
        return (
            is_mostly_shared
            if names.is_prediction(column.name)
            else bool(found) and found <= classes
        )

    found = [c for c in table.columns.values() if c is not truth and holds_classes(c)]
    return sorted(found, key=lambda column: not names.is_prediction(column.name))


def class_columns(table: Table, truth: Column) -> dict[str, Column]:
    """The numeric columns that are named for a class, by that class."""
    return {
        key: column
        for key, label in truth.labels.names.items()
        for column in table.columns.values()
        if column is not truth and names.mentions(column.name, label) and column.is_numeric
    }


def _is_unit(column: Column) -> bool:
    return all(0 <= read_number(cell) <= 1 for cell in column.sample if is_number(cell))


def score_columns(table: Table, truth: Column) -> list[Column]:
    """Columns that may be a model's scores, the likeliest first."""
    labelled = prediction_columns(table, truth)
    found = [
        column
        for column in table.columns.values()
        if column is not truth
        and column not in labelled
        and column.is_numeric
        and not _is_index(column)
    ]
    return sorted(found, key=lambda column: (not names.is_score(column.name), not _is_unit(column)))


def rival_columns(table: Table, truth: Column, score: Column) -> list[Column]:
    """Other models' scores, as far as names and ranges tell them from features."""
    per_class = class_columns(table, truth).values()
    others = [c for c in score_columns(table, truth) if c is not score and c not in per_class]
    if names.is_score(score.name) and (named := [c for c in others if names.is_score(c.name)]):
        return named
    return others if all(map(_is_unit, [score, *others])) and len(others) < 5 else []


def positive_class(table: Table, truth: Column) -> tuple[str, str]:
    """A class's key, and the reason for taking it."""
    labels = truth.labels
    keys = list(labels.names)
    if set(keys) in ({"0", "1"}, {"-1", "1"}):
        return "1", say("guess.usual")
    if len(named := class_columns(table, truth)) == 1:
        return next(iter(named)), say("guess.named")
    for key in keys:
        if key in names.POSITIVE:
            return key, say("guess.usual")
    sizes = np.bincount(labels.codes[labels.codes >= 0])
    return keys[sizes.argmin()], say("guess.rarest" if sizes.min() < sizes.max() else "guess.first")
