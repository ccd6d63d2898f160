"""From a file's bytes to a table of text. The bytes never touch the disk."""

import csv
import io
import re
import zipfile
from dataclasses import dataclass
from itertools import islice

import charset_normalizer
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from . import limits
from .columns import Column
from .header import Rows, find_header, used_width
from .limits import Refusal, at_most

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252"]
_SEPARATORS = "\t;,| "  # the order breaks a tie: a file with semicolons may hold decimal commas
_FIRST_ROWS = 200
_FIRST_CHARACTERS = 1_000_000


@dataclass(frozen=True, eq=False)
class Table:
    columns: dict[str, Column]
    rows: int
    short_rows: int = 0  # rows that ended early, and are not in the columns
    sheet: str = ""  # set when a workbook has several


def _names(header: list[str], cells: pa.Table) -> list[str]:
    header = header[: used_width(header)]
    filled = [
        n for n, column in enumerate(cells.columns) if pc.any(pc.not_equal(column, "")).as_py()
    ]
    extra = max(filled, default=0) + 1 - len(header)
    if header and extra == 1 and len(cells.column(0).unique()) == cells.num_rows:
        header = ["", *header]  # R writes no heading above its row names
    elif header and extra > 0:
        raise Refusal("long_rows", headings=len(header))
    names: list[str] = []
    for place in range(cells.num_columns):
        name = header[place][:80] if place < len(header) else ""
        name = name or f"{'Unnamed' if header else 'Column'} {place + 1}"
        names.append(f"{name} (column {place + 1})" if name in names else name)
    return names


def _table(header: list[str], cells: pa.Table, short_rows: int = 0, sheet: str = "") -> Table:
    is_filled = [pc.not_equal(pc.utf8_trim_whitespace(column), "") for column in cells.columns]
    rows = is_filled[0]
    for column in is_filled[1:]:
        rows = pc.or_(rows, column)
    cells = cells if pc.all(rows).as_py() else cells.filter(rows)
    at_most(cells.num_rows, limits.ROWS, "rows")
    columns = {
        name: Column(name, column)
        for name, column, filled in zip(
            _names(header, cells), cells.columns, is_filled, strict=True
        )
        if pc.any(filled).as_py()
    }
    if len(columns) < 2:
        raise Refusal("one_column")
    return Table(columns, cells.num_rows, short_rows, sheet)


def _separator(lines: list[str]) -> str:
    """Judged on the later lines, below any title, and with what is inside quotes taken out."""
    filled = [line for line in lines if line.strip(_SEPARATORS)]
    sample = "\n".join(line.strip(" ") for line in filled[len(filled) // 3 :])
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    for allowed in (_SEPARATORS[:-1], " "):
        try:
            return sniffer.sniff(re.sub(r'"[^"]*"|\'|(?<= ) +', "", sample), allowed).delimiter
        except csv.Error:
            continue
    raise Refusal("one_column")


def _read_text(data: bytes) -> Table:
    decoded = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise Refusal("binary")
    if not text or text.isspace():
        raise Refusal("empty")
    at_most(text.count("\n"), 2 * limits.ROWS, "rows")
    lines = re.split(r"\r\n|\r|\n", text[:_FIRST_CHARACTERS])
    lines = (lines[:-1] or lines if len(text) > _FIRST_CHARACTERS else lines)[:_FIRST_ROWS]
    separator = _separator(lines)
    if separator == " ":
        text = re.sub(r"(?m)^ +| +(?=\r?$)|(?<= ) +", "", text)
        lines = [line.strip(" ") for line in lines]
    # Line by line, so that a place among the rows is also a place among the lines.
    split = (
        next(csv.reader([line], delimiter=separator, skipinitialspace=True), []) for line in lines
    )
    first = [[cell.strip() for cell in row] for row in split]
    at_most(max(map(len, first)), limits.COLUMNS, "columns")
    header, start = find_header(first)
    widths = [len(row) for row in first[start:] if any(row)]
    places = [str(place) for place in range(max(set(widths), key=lambda w: (widths.count(w), w)))]
    uneven: list[bool] = []

    def skip_short(row: pyarrow.csv.InvalidRow) -> str:
        if row.text.strip(_SEPARATORS):
            uneven.append(row.actual_columns > row.expected_columns)
        return "error" if uneven and uneven[-1] else "skip"

    body = pa.py_buffer(text.encode())
    del text, decoded
    try:
        cells = pyarrow.csv.read_csv(
            body,
            pyarrow.csv.ReadOptions(column_names=places, skip_rows=start, use_threads=False),
            pyarrow.csv.ParseOptions(
                delimiter=separator, newlines_in_values=True, invalid_row_handler=skip_short
            ),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(places, pa.string())),
        )
    except pa.ArrowInvalid as error:
        raise Refusal("long_rows" if any(uneven) else "quotes", headings=len(places)) from error
    return _table(header, cells, short_rows=len(uneven))


def _sheets(data: bytes) -> dict[str, Rows]:
    import openpyxl  # slow to load, and most visitors never need it

    unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
    at_most(unpacked / 2**20, limits.UNPACKED_MEGABYTES, "unpacked")
    sheets: dict[str, Rows] = {}
    for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True):
        sheet.reset_dimensions()  # the stated size may be wrong
        rows = sheets.setdefault(sheet.title, [])
        for values in islice(sheet.values, limits.ROWS):
            row = ["" if value is None else str(value).strip() for value in values]
            at_most(width := used_width(row), limits.COLUMNS, "columns")
            if width:
                rows.append(row[:width])
    return sheets


def _read_workbook(data: bytes) -> Table:
    try:
        sheets = _sheets(data)
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in zip, XML or openpyxl
        raise Refusal("workbook") from error
    title = max(sheets, key=lambda name: sum(len(row) > 1 for row in sheets[name]), default="")
    if not (rows := sheets.get(title)):
        raise Refusal("empty")
    width = max(map(len, rows))
    header, start = find_header([row + [""] * (width - len(row)) for row in rows[:_FIRST_ROWS]])
    columns = {
        str(n): [row[n] if n < len(row) else "" for row in rows[start:]] for n in range(width)
    }
    return _table(header, pa.table(columns), sheet=title if len(sheets) > 1 else "")


def read(data: bytes) -> Table:
    """Whatever its name, a file is a workbook if it is a zip archive, and otherwise text."""
    at_most(len(data) / 2**20, limits.MEGABYTES, "bytes")
    try:
        return _read_workbook(data) if data.startswith(b"PK\x03\x04") else _read_text(data)
    except csv.Error as error:
        raise Refusal("quotes") from error
