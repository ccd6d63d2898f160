"""What the user chose: which columns are what, and how they are to be read.

A predicted class is paired with an actual one by name or by order, and never by how well they fit.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..metrics import Array
from .columns import Column, Columns, Labels, class_key
from .suggest import named_class, plain_class, stem
from .table import Table

ABSENT = "\0absent"  # the key of the second class, where every case has the first
Pairs = dict[str, str]  # from a predicted class to an actual one, by their keys


@dataclass(eq=False)
class Mapping:
    table: Table  # only the rows that were chosen
    actual: Columns  # one column, or a one-hot column for each class
    classes: Labels  # as read from `actual`
    positive: str  # a class's key; it may be empty among many predicted classes
    output: Columns  # one column, or a score for each class
    counts: Column | None  # how many cases each row stands for
    are_blanks_wrong: bool  # otherwise a row without a predicted class is left out
    predicted: Labels | None = None  # beside a score, that score is the confidence in these
    score: Column | None = None  # without it, the predicted classes are judged
    scores: Array | None = None  # each row's score for the positive class, or nan
    is_converted: bool = False  # the scores are computed from the file's own
    sign: int = 1  # or -1 if a lower score means positive

    @property
    def other_columns(self) -> list[Column]:
        return [column for column in self.table.columns if column not in self.actual + self.output]

    @property
    def all_columns(self) -> list[Column]:
        return [*self.actual, *self.output, *self.other_columns]


def pairs_by_name(predicted: Iterable[str], actual: Iterable[str]) -> Pairs:
    """Those spelled alike, and then those that differ only in spelling, such as Yes and 1."""
    pairs = {key: key for key in predicted if key in actual}
    left = [key for key in actual if key not in pairs]
    for key in predicted:
        alike = [other for other in left if plain_class(other) == plain_class(key)]
        if key not in pairs and len(alike) == 1:
            pairs[key] = left.pop(left.index(alike[0]))
    return pairs


def paired(predicted: Labels, actual: Labels, pairs: Pairs) -> Labels:
    """The predictions as actual classes. One without a pair stays a class of its own."""
    # The space keeps it apart from an actual class that is spelled like it.
    keys = [pairs.get(key) or key + " " * (key in actual.names) for key in predicted.names]
    names = zip(keys, predicted.names.values(), strict=True)
    classes = {key: actual.names.get(key, name) for key, name in names}
    codes = np.array([*map(list(classes).index, keys), -1], np.int16)
    return Labels(classes, codes[predicted.codes])


def column_classes(columns: Columns, classes: Iterable[str], actual: Columns) -> dict[str, str]:
    """Each column's class: one that its heading names, or else what sets its heading apart."""
    shared = min((stem(column.name) for column in columns), key=len)
    shared = shared if all(column.name.startswith(shared) for column in columns) else ""
    found: dict[str, str] = {}
    for column in columns:
        name = (shared and column.name.removeprefix(shared).rstrip(")]")) or column.name
        key = named_class(column, classes, actual[0]) or class_key(name)
        found[f"{key} {len(found)}" if key in found else key] = name
    return found


def highest(columns: Columns, classes: dict[str, str]) -> Labels:
    """Each row's class is that of its highest column. A tie goes to the first."""
    best, codes = columns[0].numbers, np.zeros(len(columns[0].rows), np.int16)
    for place, column in enumerate(columns[1:], 1):
        codes[column.numbers > best] = place
        best = np.maximum(best, column.numbers)
    return Labels(classes, np.where(np.isnan(best), -1, codes))


def one_hot(columns: Columns) -> Labels:
    """A row that has no 1, or several, has no class."""
    labels = highest(columns, column_classes(columns, (), columns))
    ones = sum((column.numbers == 1).astype(np.int16) for column in columns)
    return Labels(labels.names, np.where(ones == 1, labels.codes, -1))
