"""Text whose cells are split by a tab, semicolon, comma, bar or spaces."""

import re
from dataclasses import replace

from ..grid import Grid, Rows
from ..header import FIRST_ROWS, one_column
from .cells import split
from .printed import refuse_preview, with_tabs

SEPARATORS = "\t;,| "  # the order breaks a tie: a file with semicolons may have commas too
_FIRST_BYTES = 1_000_000
_ORANGE_TYPES = {"continuous", "discrete", "string", "time"}
_ORANGE_FLAGS = r"((class|meta|ignore|weight|[cmiw]|\S+=\S*)( +|$))*"
_STRAY_PROPORTION = 0.1  # so few of the lines may be notes or slips, and decide nothing
_DECIMAL = r"(?<![\d.,])\d+,\d+(?![\d.,])"
_SPACED_DECIMAL = r"(?<= )-?\d+,\d+(?!\S)|(?<!\S)-?\d+,\d+(?= )"


def _first_lines(text: bytes) -> list[str]:
    first = text[:_FIRST_BYTES].decode(errors="ignore")
    lines = first.split("\n", FIRST_ROWS)
    is_cut = len(lines) > FIRST_ROWS or len(text) > _FIRST_BYTES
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
    # A stray quote, as in 12", opens no cell.
    unquoted = re.sub(r'(?<!\w)"[^"]*"(?!\w)', "x", "\n".join(lines)).split("\n")
    filled = [line.strip(" \t") for line in unquoted if line.strip(SEPARATORS)]
    below_titles = _without_decimal_commas(filled)[len(filled) // 3 :]
    votes: dict[str, float] = {
        mark: sum(mark in line for line in below_titles) for mark in SEPARATORS
    }
    votes[" "] /= 2  # spaces also stand inside cells and around them
    most = max(votes.values())
    if most <= _STRAY_PROPORTION * len(below_titles):
        raise one_column([lines])
    return next(mark for mark in SEPARATORS if votes[mark] >= (1 - _STRAY_PROPORTION) * most)


def _is_orange(rows: Rows) -> bool:
    """Orange writes a row of types and a row of roles below the names."""
    if len(rows) < 4 or not all(re.fullmatch(_ORANGE_FLAGS, cell) for cell in rows[2]):
        return False
    is_marked = _ORANGE_TYPES & {*rows[1]} or {"class", "meta"} & {*rows[2]}
    return bool(is_marked) and not any(re.fullmatch(r"-?\d*\.\d+", cell) for cell in rows[1])


def read_delimited(text: bytes) -> Grid:
    """`text` is UTF-8, and its lines end in line feeds."""
    refuse_preview(text)
    separator = _separator(lines := _first_lines(text))
    if separator == " " and (tabbed := with_tabs(text, lines)):
        text, separator = tabbed, "\t"
    first = split("\n".join(_first_lines(text)).replace('"', "").encode(), separator)
    if _is_orange(first.rows(range(min(len(first), 4)))):
        names, _, _, cases = text.split(b"\n", 3)
        return replace(split(names + b"\n\n\n" + cases, separator), has_header=True)
    return split(text, separator)
