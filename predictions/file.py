"""A visitor's open file: its sheets, and what has been computed from them."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast
from zlib import crc32

from .limits import Refusal
from .suggest import HELD_OUT, is_a
from .table import Table, find_header, table_of
from .text_rows import TextRows

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class OpenFile:
    name: str
    sheets: list[TextRows]  # the one that opens first comes first
    # A page's address names it, so that choices made for one file are never applied to another.
    id: str  # a checksum of its bytes, a hyphen, and a part that is new each time it is opened
    results: dict[Callable[..., Any], tuple[object, Any]] = field(default_factory=dict)

    def cached(self, function: Callable[..., T], *arguments: object) -> T:
        """Each function's latest result stays with the file, and so in no shared cache."""
        # A file that referred to itself would stay in memory after it was closed.
        key, kept = [each for each in arguments if each is not self], self.results.get(function)
        if not kept or kept[0] != key:
            kept = self.results[function] = key, function(*arguments)
        return cast(T, kept[1])

    def table(self, sheet: int = 0, header_row: int | None = None, last_row: int = 0) -> Table:
        rows = self.sheets[sheet]
        header_row = self.cached(find_header, rows) if header_row is None else header_row
        return self.cached(table_of, rows, header_row, last_row)


def open_file(name: str, data: bytes) -> OpenFile:
    """The first sheet is one that is named for held-out cases, or else the fullest."""
    from .formats import read  # a browser fetches the readers' libraries only for this

    sheets = sorted(read(data), key=lambda sheet: -int((sheet.widths > 1).sum()))
    if not any(map(len, sheets)):
        raise Refusal("empty")
    # A sheet with so few rows is taken for notes.
    sheets = [sheet for sheet in sheets if (sheet.widths > 1).sum() >= 3] or sheets[:1]
    sheets.sort(key=lambda sheet: not is_a(HELD_OUT, sheet.name))
    file = OpenFile(name, sheets, f"{crc32(data):08x}-{secrets.token_hex(2)}")
    try:
        file.table()
    except Refusal as refusal:
        # The form can mend these, with another sheet, header row or last row.
        if len(sheets) == 1 and refusal.reason != "long_rows":
            raise
    return file
