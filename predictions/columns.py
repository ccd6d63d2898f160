"""A column of text, read as scores or as classes when it is first asked for."""

import math
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from statistics import median_low

import numpy as np

from ..metrics import Array
from ..teaching.text import display
from . import limits
from .limits import Refusal
from .numbers import MISSING, list_items, looks_like_number, read_number, read_numbers
from .text_rows import BLOCK_ROWS, TextRows

_MOST_SPELLINGS = 10 * limits.CLASSES
_NUMERIC_PROPORTION = 0.6  # of the filled cells; the rest may be stray text


def _filled(cells: list[str]) -> list[str]:
    """Without the marks for a missing cell. Beside a plus, a minus is a class."""
    missing = set(MISSING) - ({"-"} if "+" in cells else set())
    return [cell for cell in cells if cell.lower() not in missing]


def class_key(cell: str) -> str:
    """Yes and YES are one class, and so are 1 and 1.0."""
    if not math.isnan(number := read_number(cell)):
        return display.plain(number)
    return " ".join(unicodedata.normalize("NFKC", cell).casefold().split()).removesuffix(".")


def class_order(key: str) -> tuple[float, str]:
    return math.inf if math.isnan(number := read_number(key)) else number, key


@dataclass(frozen=True, eq=False)
class Labels:
    names: dict[str, str]  # each class's key and its first spelling, in order
    codes: Array  # each row's place in `names`, or -1 where it is missing

    def is_class(self, key: str) -> Array:
        return np.array([*(name == key for name in self.names), False])[self.codes]

    def recoded(self, keys: list[str]) -> Array:
        return np.array([*map(keys.index, self.names), -1], np.int16)[self.codes]


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    sheet: TextRows
    rows: Array  # the rows of the sheet that are cases
    place: int
    item: tuple[int, int] | None = None  # in a column of lists: which number, of how many

    def _cells(self, rows: Array) -> Array:
        cells = self.sheet.cells(rows, self.place)
        if not self.item:
            return cells
        # Any other cell stays as it is, and so counts as a row without a number.
        which, length = self.item
        lists = ((cell, list_items(cell.decode().strip())) for cell in cells.tolist())
        items = [found[which].encode() if len(found) == length else c for c, found in lists]
        return np.array(items, object)

    def _blocks(self) -> Iterator[Array]:
        for start in range(0, len(self.rows), BLOCK_ROWS):
            yield self._cells(self.rows[start : start + BLOCK_ROWS])

    def texts(self, cases: Array) -> list[str]:
        return [cell.decode().strip() for cell in self._cells(self.rows[cases]).tolist()]

    @cached_property
    def sample(self) -> list[str]:
        """Filled cells from all over the column, since a file may be sorted."""
        size = len(self.rows)
        return _filled(self.texts(np.linspace(0, size - 1, min(size, 1000)).round().astype(int)))

    @cached_property
    def sample_numbers(self) -> set[float]:
        """Empty unless this is a column of numbers."""
        numbers = read_numbers(np.array([cell.encode() for cell in self.sample], object))
        finite = numbers[~np.isnan(numbers)].tolist()
        return {*finite} if len(finite) > _NUMERIC_PROPORTION * len(numbers) else set()

    @property
    def is_numeric(self) -> bool:
        return bool(self.sample_numbers)

    @property
    def has_fractions(self) -> bool:
        return any(number % 1 for number in self.sample_numbers)

    @property
    def is_index(self) -> bool:
        return len({*self.sample}) == len(self.sample) > 0 and not self.has_fractions

    def list_columns(self, name: str, most: int) -> list["Column"]:
        """A column for each number, if the cells are lists of no more than `most` numbers."""
        cells = self.sample[:: len(self.sample) // 50 + 1]
        length = median_low([len(list_items(cell)) for cell in cells] or [0])
        names = [f"{name}[{n}]" if length > 1 else name for n in range(length * (length <= most))]
        return [replace(self, name=each, item=(n, length)) for n, each in enumerate(names)]

    @cached_property
    def numbers(self) -> Array:
        return np.concatenate([*map(read_numbers, self._blocks())])

    def in_thousands(self) -> Array:
        """The numbers, where points and commas separate thousands."""
        cells = [cell.translate(None, b".,") for block in self._blocks() for cell in block.tolist()]
        return read_numbers(np.array(cells, object))

    def _labels(self, are_groups: bool) -> Labels:
        too_many = Refusal("groups" if are_groups else "classes", column=self.name, most=limits)
        numbered: dict[bytes, int] = defaultdict(count().__next__)  # each new cell gets a number
        codes = []
        for cells in self._blocks():
            codes.append(np.fromiter(map(numbered.__getitem__, cells.tolist()), np.int16))
            if len(numbered) > _MOST_SPELLINGS:
                raise too_many
        spellings = [cell.decode().strip() for cell in numbered]
        filled = filter(None, spellings) if are_groups else _filled(spellings)
        keys = {cell: class_key(cell) for cell in filled}
        classes = sorted(set(keys.values()), key=class_order)
        if len(classes) > limits.CLASSES:
            raise too_many
        first_spelling = {key: cell for cell, key in reversed(keys.items())}
        names = {key: key if looks_like_number(key) else first_spelling[key] for key in classes}
        places = [classes.index(keys[cell]) if cell in keys else -1 for cell in spellings]
        return Labels(names, np.array(places, np.int16)[np.concatenate(codes)])

    @cached_property
    def labels(self) -> Labels:
        return self._labels(are_groups=False)

    @cached_property
    def groups(self) -> Labels:
        """Only an empty cell has no group, because NA may be North America."""
        return self._labels(are_groups=True)


Columns = tuple[Column, ...]
