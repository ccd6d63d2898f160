"""Text whose cells are split by a tab, semicolon, comma, bar or spaces."""

import csv
import re
from statistics import multimode

import charset_normalizer
import pyarrow as pa
import pyarrow.csv

from . import limits
from .header import FIRST_ROWS, Rows, find_header, used_width
from .limits import Refusal, at_most
from .table import Table, table_of

_ENCODINGS = ["utf_8", "utf_16", "cp1252", "utf_16_le"]  # in order of preference
_SEPARATORS = "\t;,| "  # the order breaks a tie: a file with semicolons may hold commas too
_FIRST_CHARACTERS = 1_000_000
_STRAY_SHARE = 0.1  # so few of the lines may be notes or slips, and decide nothing
_QUOTED = r'(?:"[^"]*+")++'  # a doubled quote joins two such runs
_DECIMAL = r"(?<![\d.,])\d+,\d+(?![\d.,])"
_SPACED_DECIMAL = r"(?<= )-?\d+,\d+(?!\S)|(?<!\S)-?\d+,\d+(?= )"


def _decoded(data: bytes) -> str:
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False
    )
    # Not `best()`, which prefers "âœ“" to "✓".
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in (text := str(match)):
        raise Refusal("binary")
    if not text or text.isspace():
        raise Refusal("empty")
    at_most(text.count("\n") / 2, limits.ROWS, "rows")  # every other line may be blank
    return text


def _first_lines(text: str) -> list[str]:
    lines = re.split(r"\r\n|\r|\n", text[:_FIRST_CHARACTERS], maxsplit=FIRST_ROWS)
    is_cut = len(lines) > FIRST_ROWS or len(text) > _FIRST_CHARACTERS
    return (lines[:-1] or lines) if is_cut else lines


def _without_decimal_commas(lines: list[str]) -> list[str]:
    """A number's one comma is decimal where something else splits the line."""
    is_spaced = "," not in re.sub(_SPACED_DECIMAL, "", "\n".join(lines))
    return [
        re.sub(_DECIMAL, "0", line) if is_spaced or re.search("[\t;|]", line) else line
        for line in lines
    ]


def _separator(lines: list[str]) -> str:
    """The one on most lines. csv.Sniffer gives up when a tenth of the rows are short."""
    unquoted = re.sub(r'"[^"]*"', "x", "\n".join(lines)).split("\n")
    filled = [line.strip(" \t") for line in unquoted if line.strip(_SEPARATORS)]
    below_titles = _without_decimal_commas(filled)[len(filled) // 3 :]
    votes: dict[str, float] = {
        mark: sum(mark in line for line in below_titles) for mark in _SEPARATORS
    }
    votes[" "] /= 2  # spaces also stand inside cells and around them
    most = max(votes.values())
    if most <= _STRAY_SHARE * len(below_titles):
        raise Refusal("one_column")
    return next(mark for mark in _SEPARATORS if votes[mark] >= (1 - _STRAY_SHARE) * most)


def _unpadded(text: str, separator: str) -> str:
    """Arrow takes every space for a separator, and a quote after a space for text."""
    # A quoted cell is matched whole and put back, so that nothing inside it changes.
    if separator == " ":
        return re.sub(rf"(?m)(?<!\S)({_QUOTED})|^ +| +(?=\r?$)|(?<= ) +", r"\1", text)
    at_cell_start = rf"(?<![^{re.escape(separator)}\r\n])"
    return re.sub(rf"{at_cell_start} *({_QUOTED})", r"\1", text) if ' "' in text else text


def _split(lines: list[str], separator: str) -> Rows:
    """Line by line, so that a place among the rows is also a place among the lines."""
    try:
        rows = [next(csv.reader([line], delimiter=separator), []) for line in lines]
    except csv.Error as error:
        raise Refusal("quotes") from error
    return [[cell.strip() for cell in row] for row in rows]


def _width(header: list[str], rows: Rows) -> int:
    """The usual number of cells, without the short rows unless nearly all are short."""
    widths = [len(row) for row in rows if any(row)]
    full = [width for width in widths if width >= max(used_width(header), 2)]
    return max(multimode(full if len(full) > _STRAY_SHARE * len(widths) else widths))


def _cells(body: bytes, separator: str, start: int, width: int) -> tuple[pa.Table, int]:
    """The rows from `start` on, and how many more were too short to use."""
    places = [str(place) for place in range(width)]
    short_rows, fault = 0, Refusal("quotes")

    def skip_short(row: pyarrow.csv.InvalidRow) -> str:
        nonlocal short_rows, fault
        if not row.text.strip(_SEPARATORS):
            return "skip"
        if row.actual_columns > width:
            fault = Refusal("long_rows", line=row.text[:80])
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
        raise fault from error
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
    width = _width(header, first[start:])
    body = text.encode()
    del text  # a large file would be held three times
    return table_of(header, *_cells(body, separator, start, width))
