"""Rows of text, as every format's reader gives them.

A million rows would be slow as Python strings. So the cells stay in one block of bytes, and only
a column that is asked for is cut out of it.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

import numpy as np

from ..metrics import Array

Rows = list[list[str]]
Block = tuple[bytes, Array, Array]  # some rows' text, where each cell ends, and each row's width

BLOCK_ROWS = 8192  # at a time, which saves memory and gives other visitors' threads their turn
_WIDEST_PADDED = 64  # longer cells are cut out one by one, since padding them would waste memory


def block_of(text: bytes, widths: Sequence[int]) -> Block:
    """Each cell of the text is ended by a NUL character."""
    ends = np.flatnonzero(np.frombuffer(text, np.uint8) == 0)
    return text, ends.astype(np.int32), np.array(widths, np.int32)


def blocks_of(rows: Iterable[Sequence[str]]) -> Iterator[Block]:
    each_line = map("\0".join, rows)
    while lines := list(islice(each_line, BLOCK_ROWS)):
        text = "\0".join([*lines, ""]).encode(errors="replace")
        yield block_of(text, [line.count("\0") + 1 for line in lines])


def used_width(row: list[str]) -> int:
    return max((place + 1 for place, cell in enumerate(row) if cell), default=0)


class TextRows:
    """A text file, or one sheet of a workbook."""

    has_records = False  # the first row is the header, and every other row is a case
    is_spreadsheet = False  # a row has no end, so none is too short or too long

    def __init__(self, blocks: Iterable[Block], name: str = "") -> None:
        texts, ends, widths, size = [], [np.array([-1], np.int32)], [np.zeros(1, np.int32)], 0
        for text, own_ends, own_widths in blocks:
            texts.append(text)
            ends.append(own_ends + size)
            widths.append(own_widths)
            size += len(text)
        self.name = name
        self.notes: list[str] = []  # what was joined or ignored
        self.text = b"".join([*texts, bytes(_WIDEST_PADDED)])  # one byte ends each cell
        self.ends = np.concatenate(ends)  # cell n lies between ends[n] and ends[n + 1]
        self.firsts = np.concatenate(widths).cumsum(dtype=np.int32)  # each row's first cell
        self.widths = np.diff(self.firsts)

    def as_records(self) -> "TextRows":
        self.has_records = True
        return self

    def __len__(self) -> int:
        return len(self.widths)

    def row(self, number: int) -> list[str]:
        ends = self.ends[self.firsts[number] : self.firsts[number + 1] + 1].tolist()
        return [self.text[start + 1 : end].decode().strip() for start, end in pairwise(ends)]

    def quoted(self, number: int) -> str:
        """The start of a row, for a message."""
        return " | ".join(filter(None, self.row(number)))[:60]

    def cells(self, rows: Array, place: int) -> Array:
        """One column's cells in these rows, as bytes. A shorter row gives an empty one."""
        own, after = self.firsts[rows] + place, self.firsts[rows + 1]
        starts = self.ends[np.minimum(own, after - 1)] + 1
        lengths = np.where(own < after, self.ends[np.minimum(own + 1, after)] - starts, 0)
        width = int(lengths.max(initial=1))
        if width > _WIDEST_PADDED:
            spans = zip(starts.tolist(), (starts + lengths).tolist(), strict=True)
            return np.array([self.text[start:end] for start, end in spans], object)
        windows = np.ndarray(len(self.text) - width + 1, f"S{width}", self.text, strides=(1,))
        cells: Array = windows[starts]
        codes = cells.view(np.uint8).reshape(-1, width)
        codes *= np.tri(width + 1, width, -1, np.uint8).take(lengths, axis=0)
        return cells

    def filled_rows(self) -> Array:
        bounds = self.ends[self.firsts]
        is_filled = np.diff(bounds) > self.widths
        # A row of spaces is rare, so only a row with no letter or digit at either end is read.
        codes = np.frombuffer(self.text, np.uint8)
        is_gap = np.isin(np.arange(256), list(b"\0\t ,;|"))
        is_open = is_gap[codes[bounds[:-1] + 1]] & is_gap[codes[bounds[1:] - 1]]
        for number in np.flatnonzero(is_open & is_filled):
            line = self.text[bounds[number] + 1 : bounds[number + 1]]
            is_filled[number] = bool(line.strip(b"\0\t ,;|"))
        return np.flatnonzero(is_filled)
