"""Text whose cells are split by a tab, semicolon, comma, bar or spaces."""

import csv
import re

import charset_normalizer
import pyarrow as pa
import pyarrow.csv

from . import limits
from .header import FIRST_ROWS, Rows, find_header
from .limits import Refusal, at_most
from .table import Table, table_of

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252"]
_SEPARATORS = "\t;,| "  # the order breaks a tie: a file with semicolons may hold decimal commas
_FIRST_CHARACTERS = 1_000_000
_SPACED_DECIMAL = r"(?<= )-?\d+,\d+(?!\S)|(?<!\S)-?\d+,\d+(?= )"


def _decoded(data: bytes) -> str:
    match = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if match is None or "\0" in (text := str(match)):
        raise Refusal("binary")
    if not text or text.isspace():
        raise Refusal("empty")
    at_most(text.count("\n") / 2, limits.ROWS, "rows")  # every other line may be blank
    return text


def _first_lines(text: str) -> list[str]:
    lines = re.split(r"\r\n|\r|\n", text[:_FIRST_CHARACTERS], maxsplit=FIRST_ROWS)
    is_cut = len(lines) > FIRST_ROWS or len(text) > _FIRST_CHARACTERS
    return lines[:-1] or lines if is_cut else lines


def _separator(lines: list[str]) -> str:
    """Judged on the later lines, below any title, and with what is inside quotes taken out."""
    filled = [line.strip(" ") for line in lines if line.strip(_SEPARATORS)]
    sample = "\n".join(filled[len(filled) // 3 :])
    if "," not in re.sub(_SPACED_DECIMAL, "", "\n".join(filled)):
        sample = sample.replace(",", ".")
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    for allowed in (_SEPARATORS[:-1], " "):
        try:
            return sniffer.sniff(re.sub(r'"[^"]*"|\'|(?<= ) +', "", sample), allowed).delimiter
        except csv.Error:
            continue
    raise Refusal("one_column")


def _unpadded(text: str, separator: str) -> str:
    """Arrow takes every space for a separator, and a quote after a space for text."""
    if separator == " ":
        return re.sub(r"(?m)^ +| +(?=\r?$)|(?<= ) +", "", text)
    return re.sub(rf'{re.escape(separator)} +"', f'{separator}"', text) if '"' in text else text


def _split(lines: list[str], separator: str) -> Rows:
    """Line by line, so that a place among the rows is also a place among the lines."""
    try:
        rows = [next(csv.reader([line], delimiter=separator), []) for line in lines]
    except csv.Error as error:
        raise Refusal("quotes") from error
    return [[cell.strip() for cell in row] for row in rows]


def _cells(body: bytes, separator: str, start: int, width: int) -> tuple[pa.Table, int]:
    """The rows from `start` on, and how many more were too short to use."""
    places = [str(place) for place in range(width)]
    short_rows, fault = 0, "quotes"

    def skip_short(row: pyarrow.csv.InvalidRow) -> str:
        nonlocal short_rows, fault
        if not row.text.strip(_SEPARATORS):
            return "skip"
        if row.actual_columns > width:
            fault = "long_rows"
            return "error"
        short_rows += 1
        return "error" if "\n" in row.text else "skip"

    try:
        cells = pyarrow.csv.read_csv(
            pa.py_buffer(body),
            pyarrow.csv.ReadOptions(column_names=places, skip_rows=start, use_threads=False),
            pyarrow.csv.ParseOptions(
                delimiter=separator, newlines_in_values=True, invalid_row_handler=skip_short
            ),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(places, pa.string())),
        )
    except pa.ArrowInvalid as error:
        raise Refusal(fault) from error
    # An open quote in the last column swallows the rest of the file without an error.
    last = cells.columns[-1][-1].as_py() if cells.num_rows else ""
    if "\n" in last.strip() and not body[-100:].rstrip().endswith(b'"'):
        raise Refusal("quotes")
    return cells, short_rows


def read_delimited(data: bytes) -> Table:
    text = _decoded(data)
    separator = _separator(_first_lines(text))
    text = _unpadded(text, separator)
    first = _split(_first_lines(text), separator)
    at_most(max(map(len, first)), limits.COLUMNS, "columns")
    header, start = find_header(first)
    widths = [len(row) for row in first[start:] if any(row)]
    width = max(set(widths), key=lambda width: (widths.count(width), width))
    body = text.encode()
    del text  # a large file would be held three times
    return table_of(header, *_cells(body, separator, start, width))
