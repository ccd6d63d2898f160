"""The tables in an xlsx workbook."""

import io
import zipfile
from contextlib import suppress
from dataclasses import replace

import pyarrow as pa

from . import limits, names
from .header import FIRST_ROWS, Rows, find_header, used_width
from .limits import Refusal, at_most
from .table import Table, table_of


def _sheets(data: bytes) -> dict[str, Rows]:
    import openpyxl  # slow to load, and most visitors never need it

    unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
    at_most(unpacked / 2**20, limits.UNPACKED_MEGABYTES, "unpacked")
    sheets: dict[str, Rows] = {}
    for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True):
        sheet.reset_dimensions()  # the stated size may be wrong
        rows = sheets.setdefault(sheet.title, [])
        for place, values in enumerate(sheet.values):
            at_most(place / 2, limits.ROWS, "rows")  # every other row may be blank
            row = ["" if value is None else str(value).strip() for value in values]
            at_most(width := used_width(row), limits.COLUMNS, "columns")
            if width:
                rows.append(row[:width])
    return sheets


def _table(rows: Rows, sheet: str) -> Table:
    if not rows:
        raise Refusal("empty")
    width = max(map(len, rows))
    header, start = find_header([row + [""] * (width - len(row)) for row in rows[:FIRST_ROWS]])
    columns = {
        str(n): [row[n] if n < len(row) else "" for row in rows[start:]] for n in range(width)
    }
    return table_of(header, pa.table(columns), sheet=sheet)


def read_workbook(data: bytes) -> Table:
    """The sheet named for held-out rows, or else the fullest. It carries the other tables."""
    try:
        sheets = _sheets(data)
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in zip, XML or openpyxl
        raise Refusal("workbook") from error
    if not sheets:
        raise Refusal("empty")
    fullest, *rest = sorted(sheets, key=lambda name: -sum(len(row) > 1 for row in sheets[name]))
    tables = [_table(sheets[fullest], fullest if rest else "")]
    for title in rest:
        with suppress(Refusal):  # a sheet of notes
            tables.append(_table(sheets[title], title))
    first, *others = sorted(tables, key=lambda table: not names.is_held_out(table.sheet))
    return replace(first, other_sheets=tuple(others))
