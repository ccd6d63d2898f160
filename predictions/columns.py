"""A column of text, read as scores or as classes when it is first asked for."""

import math
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..metrics import Array
from ..teaching.text import display
from . import limits
from .grid import Grid
from .limits import Refusal
from .numbers import MISSING, list_items, looks_like_number, read_number, read_numbers

_SAMPLE = 1000
_CHUNK = 8192  # rows at a time, so that other visitors' threads get their turn
_MOST_SPELLINGS = 10 * limits.CLASSES
_NUMERIC_PROPORTION = 0.6  # of the filled cells; the rest may be stray text


def spread_over(count: int) -> Array:
    """A sample of places from all over, since a file may be sorted."""
    return np.linspace(0, count - 1, min(count, _SAMPLE)).round().astype(int)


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

    @classmethod
    def of(cls, spellings: list[str], codes: Array, filled: list[str]) -> "Labels":
        """`codes` are places among the spellings. Those that are not `filled` are missing."""
        keys = {cell: class_key(cell) for cell in filled}
        classes = sorted(set(keys.values()), key=class_order)
        first_spelling = {key: cell for cell, key in reversed(keys.items())}
        names = {key: key if looks_like_number(key) else first_spelling[key] for key in classes}
        places = [classes.index(keys[cell]) if cell in keys else -1 for cell in spellings]
        return cls(names, np.array([*places, -1], np.int16)[codes])

    def is_class(self, key: str) -> Array:
        return np.array([*(name == key for name in self.names), False])[self.codes]

    def recoded(self, keys: list[str]) -> Array:
        return np.array([*map(keys.index, self.names), -1], np.int16)[self.codes]


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    grid: Grid
    rows: Array  # the rows of the grid that are cases
    place: int
    item: tuple[int, int] | None = None  # in a column of lists: which number, of how many
    has_thousands: bool = False  # its points and commas separate thousands

    def _cells(self, rows: Array) -> Array:
        cells = self.grid.cells(rows, self.place)
        if self.item:
            # Any other cell stays as it is, and so counts as a row without a number.
            which, length = self.item
            lists = ((cell, list_items(cell.decode().strip())) for cell in cells.tolist())
            items = [found[which].encode() if len(found) == length else c for c, found in lists]
            return np.array(items, object)
        if self.has_thousands:
            return np.array([cell.translate(None, b".,") for cell in cells.tolist()], object)
        return cells

    def _chunks(self) -> Iterator[Array]:
        return (self._cells(self.rows[n : n + _CHUNK]) for n in range(0, len(self.rows), _CHUNK))

    def texts(self, cases: Array) -> list[str]:
        return [cell.decode().strip() for cell in self._cells(self.rows[cases]).tolist()]

    @cached_property
    def sample(self) -> list[str]:
        """Filled cells from all over the column."""
        return _filled(self.texts(spread_over(len(self.rows))))

    @cached_property
    def sample_numbers(self) -> Array:
        numbers = read_numbers(np.array([cell.encode() for cell in self.sample], object))
        finite: Array = numbers[~np.isnan(numbers)]
        return finite

    @property
    def is_numeric(self) -> bool:
        return len(self.sample_numbers) > _NUMERIC_PROPORTION * len(self.sample)

    @property
    def has_fractions(self) -> bool:
        return self.is_numeric and bool((self.sample_numbers % 1).any())

    @cached_property
    def numbers(self) -> Array:
        return np.concatenate([*map(read_numbers, self._chunks())])

    @cached_property
    def in_thousands(self) -> "Column":
        return replace(self, has_thousands=True)

    @cached_property
    def _spellings(self) -> tuple[list[str], Array]:
        """The different cells, and each row's place among them."""
        places: dict[bytes, int] = {}
        codes = []
        for cells in self._chunks():
            codes.append(np.empty(len(cells), np.int16))
            left = np.arange(len(cells))
            keys = cells.view(np.uint8) if cells.dtype == "S1" else cells  # far quicker to compare
            while len(left):
                is_same = keys == keys[:1]
                codes[-1][left[is_same]] = places.setdefault(bytes(cells[left[0]]), len(places))
                keys, left = keys[~is_same], left[~is_same]
                if len(places) > _MOST_SPELLINGS:
                    raise Refusal("classes", column=self.name, limit=limits.CLASSES)
        return [cell.decode().strip() for cell in places], np.concatenate(codes)

    def _labels(self, filled: list[str]) -> Labels:
        labels = Labels.of(*self._spellings, filled)
        if len(labels.names) > limits.CLASSES:
            raise Refusal("classes", column=self.name, limit=limits.CLASSES)
        return labels

    @cached_property
    def labels(self) -> Labels:
        return self._labels(_filled(self._spellings[0]))

    @cached_property
    def groups(self) -> Labels:
        """Only an empty cell has no group, because NA may be North America."""
        return self._labels([*filter(None, self._spellings[0])])
