"""A column of text, read as scores or as class labels."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lessons import display
from metrics import Array

from . import limits
from .limits import Refusal

# "None" is not among these: it can be a class.
MISSING = ("", "na", "n/a", "#n/a", "<na>", "nan", "null", "?", "-", ".")
NUMBER = r"^[-+−]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d{1,3}|[ \xA0]?%)?$"
# As an exponent, 30% is exactly the float that 0.3 is.
_SPELLINGS = ((",", "."), ("−", "-"), (" ", ""), ("\xa0", ""), ("%", "e-2"))
_GROUPED = r"^-?[1-9]\d{0,2},\d{3}$"
_SAMPLE = 1000


def is_number(cell: str) -> bool:
    return bool(re.match(NUMBER, cell, re.ASCII))


def _missing_marks(cells: list[str]) -> set[str]:
    """Beside a plus, a minus is a class."""
    return set(MISSING) - ({"-"} if "+" in cells else set())


def read_number(cell: str) -> float:
    """nan unless the cell holds a finite number."""
    if not is_number(cell):
        return np.nan
    for old, new in _SPELLINGS:
        cell = cell.replace(old, new)
    return float(cell) if np.isfinite(float(cell)) else np.nan


def class_key(cell: str) -> str:
    """Yes and YES are one class, and so are 1 and 1.0."""
    cell = unicodedata.normalize("NFKC", cell)
    number = read_number(cell)
    return (
        " ".join(cell.casefold().split()).removesuffix(".")
        if np.isnan(number)
        else display.plain(number)
    )


def class_order(key: str) -> tuple[float, str]:
    return float(np.nan_to_num(read_number(key), nan=np.inf)), key


@dataclass(frozen=True)
class Labels:
    names: dict[str, str]  # each class's key and its first spelling, in order
    codes: Array  # each row's place in `names`, or -1 where it is missing

    @cached_property
    def sizes(self) -> dict[str, int]:
        return dict(zip(self.names, np.bincount(self.codes + 1)[1:].tolist(), strict=True))

    def recoded(self, keys: list[str]) -> Array:
        return np.array([*(keys.index(key) for key in self.names), -1])[self.codes]


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    cells: pa.ChunkedArray

    @cached_property
    def spread(self) -> list[str]:
        """Cells from all over the column, since a file may be sorted. Columns share these rows."""
        rows = np.unique(np.linspace(0, len(self.cells) - 1, _SAMPLE).astype(int))
        return [cell.strip() for cell in self.cells.take(rows).to_pylist()]

    @cached_property
    def spread_numbers(self) -> Array:
        return np.array([read_number(cell) for cell in self.spread])

    @cached_property
    def sample(self) -> list[str]:
        missing = _missing_marks(self.spread)
        return [cell for cell in self.spread if cell.lower() not in missing]

    @cached_property
    def sample_classes(self) -> set[str]:
        return {class_key(cell) for cell in set(self.sample)}

    @cached_property
    def is_numeric(self) -> bool:
        return sum(map(is_number, self.sample)) > 0.6 * len(self.sample)

    @cached_property
    def numbers(self) -> Array:
        """nan where a cell holds no finite number."""
        try:
            values = pc.cast(self.cells, pa.float64())
        except pa.ArrowInvalid:
            values = pc.cast(self._plain_numbers(), pa.float64())
        numbers = values.to_numpy()
        return np.where(np.isfinite(numbers), numbers, np.nan)

    def _plain_numbers(self) -> pa.ChunkedArray:
        cells = pc.utf8_trim_whitespace(pc.utf8_normalize(self.cells, "NFKC"))
        self._refuse_unclear_commas(cells)
        cells = pc.if_else(pc.match_substring_regex(cells, NUMBER), cells, None)
        for old, new in _SPELLINGS:
            cells = pc.replace_substring(cells, old, new)
        return cells

    def _refuse_unclear_commas(self, cells: pa.ChunkedArray) -> None:
        commas = cells.filter(pc.match_substring_regex(cells, r"^[-+−\d.]*,[\d.,]+\s?%?$"))
        if not len(commas):
            return
        has_points = pc.any(pc.match_substring_regex(cells, r"\.\d")).as_py()
        may_be_thousands = pc.all(pc.match_substring_regex(commas, _GROUPED)).as_py()
        if has_points or may_be_thousands:
            raise Refusal("commas", column=self.name, example=commas[0].as_py())

    def stray_text(self) -> str | None:
        """The first cell that is neither a number nor a usual mark for a missing one."""
        cells = pc.utf8_trim_whitespace(self.cells.filter(np.isnan(self.numbers)))
        strays = cells.filter(pc.invert(pc.is_in(pc.utf8_lower(cells), pa.array(MISSING))))
        return str(strays[0].as_py())[:40] if len(strays) else None

    @cached_property
    def labels(self) -> Labels:
        encoded = pc.utf8_trim_whitespace(self.cells).combine_chunks().dictionary_encode()
        too_many = Refusal("classes", column=self.name, limit=limits.CLASSES)
        if len(encoded.dictionary) > 10 * limits.CLASSES:
            raise too_many
        spellings = encoded.dictionary.to_pylist()
        missing = _missing_marks(spellings)
        keys = [None if cell.lower() in missing else class_key(cell) for cell in spellings]
        classes = sorted({key for key in keys if key is not None}, key=class_order)
        if len(classes) > limits.CLASSES:
            raise too_many
        names = {key: key if is_number(key) else spellings[keys.index(key)] for key in classes}
        places = np.array([-1 if key is None else classes.index(key) for key in keys], np.int8)
        return Labels(names, places[encoded.indices.to_numpy()])
