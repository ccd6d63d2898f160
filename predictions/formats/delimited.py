"""Text whose cells are split by a tab, semicolon, comma, bar or spaces."""

import csv
import io
import re
from collections.abc import Iterator

import numpy as np

from .. import limits
from ..limits import Refusal, say
from ..text_rows import Block, TextRows, blocks_of
from .printed import refuse_preview, with_tabs, without_rules

SEPARATORS = "\t;,| "  # the order breaks a tie: a file with semicolons may have commas too
_STRAY_PROPORTION = 0.1  # so few of the lines may be notes or slips, and decide nothing
_DECIMAL = r"(?<![\d.,])\d+,\d+(?![\d.,])"
_SPACED_DECIMAL = r"(?<= )-?\d+,\d+(?!\S)|(?<!\S)-?\d+,\d+(?= )"
# Below the names, Orange writes a row of types and a row of roles.
_ORANGE = re.compile(
    rb"(.*\n)(?=.*\b(?:continuous|discrete|string)\b|.*\n.*\b(?:class|meta)\b)(?!.*\d\.\d).*\n"
    rb'(?:(?:class|meta|ignore|weight|[cmiw]|\w+=\w*)\b|[\t ,"])*+\n'
)
_BLOCK_BYTES = 2**18  # fits the processor's cache
_QUOTE, _LINE_END = b'"\n'

csv.field_size_limit(limits.BYTES)


def line_blocks(text: bytes) -> Iterator[bytes]:
    """Whole lines, each with its line end."""
    start = 0
    while start < len(text):
        end = text.find(b"\n", start + _BLOCK_BYTES) + 1 or len(text)
        yield text[start:end].removesuffix(b"\n") + b"\n"
        start = end


def _split_quickly(lines: bytes, separator: str) -> Block | None:
    """None unless each quote stands in its usual place and is closed on its own line."""
    codes = np.frombuffer(lines, np.uint8)
    is_end = (codes == _LINE_END) | (codes == ord(separator))
    if b'"' in lines:
        is_quote = codes == _QUOTE
        is_inside, is_edge = np.logical_xor.accumulate(is_quote), is_end | is_quote
        opening, closing = (np.flatnonzero(is_quote & side) for side in (is_inside, ~is_inside))
        is_open = is_inside[codes == _LINE_END].any() or (separator == " " and b'""' in lines)
        if is_open or not (is_edge[opening - 1] & is_edge[closing + 1]).all():
            return None
        is_kept = ~is_quote
        is_kept[closing] = is_quote[closing + 1]  # a doubled quote stands for one
        codes, is_end = codes[is_kept], (is_end & ~is_inside)[is_kept]
    # A run of spaces is one separator, and the spaces at either end of a line are none.
    for side in (1, -1) if separator == " " else ():
        is_kept = ~(is_end & np.roll(is_end, side)) | (codes == _LINE_END)
        codes, is_end = codes[is_kept], is_end[is_kept]
    ends = np.flatnonzero(is_end)
    widths = np.diff(np.flatnonzero(codes[ends] == _LINE_END), prepend=-1)
    return codes.tobytes(), ends.astype(np.int32), widths


def _split_slowly(text: bytes, separator: str) -> TextRows:
    lines = io.StringIO(text.decode())
    stripped = (line.rstrip(" \n") + "\n" for line in lines) if separator == " " else lines
    return TextRows(blocks_of(csv.reader(stripped, delimiter=separator, skipinitialspace=True)))


def _uneven_rows(rows: TextRows) -> int:
    widths = rows.widths[rows.filled_rows()]
    return len(widths) - int(np.bincount(widths, minlength=1).max())


def split(text: bytes, separator: str) -> TextRows:
    blocks = [_split_quickly(lines, separator) for lines in line_blocks(text)]
    if all(blocks):
        return TextRows(filter(None, blocks))
    del blocks
    rows = _split_slowly(text, separator)
    if b"\n" not in rows.text:
        return rows

    # A quote that its own line leaves open either starts a cell of several lines, or is a slip.
    at_cell_start = rb"(?<![^%b\n])" % re.escape(separator.encode())
    closed = re.sub(at_cell_start + rb'(?:( *"(?:[^"\n]|"")*+")| *"+)', rb"\1", text)
    by_line = _split_slowly(closed, separator)
    if _uneven_rows(by_line) <= _uneven_rows(rows):
        by_line.notes.append(say("note.stray_quotes"))
        return by_line
    if b"\n" in rows.text[rows.ends[-2] + 1 :] and not text.rstrip().endswith(b'"'):
        raise Refusal("quotes")
    first = np.searchsorted(rows.ends[rows.firsts], rows.text.index(b"\n"))
    rows.notes.append(say("note.joined", count=rows.text.count(b"\n"), first=first))
    return rows


def _separator(lines: list[str]) -> str:
    """The one on most lines. csv.Sniffer gives up when a tenth of the rows are short."""
    # A stray quote, as in 12", opens no cell.
    unquoted = re.sub(r'(?<!\w)"[^"]*"(?!\w)', "x", "\n".join(lines))
    # A number's one comma is decimal where something else splits the line.
    is_spaced = "," not in re.sub(_SPACED_DECIMAL, "", unquoted)
    filled = [line.strip(" \t") for line in unquoted.split("\n") if line.strip(SEPARATORS)]
    below_titles = [
        re.sub(_DECIMAL, "0", line) if is_spaced or re.search("[\t;|]", line) else line
        for line in filled[len(filled) // 3 :]
    ]
    votes = {mark: float(sum(mark in line for line in below_titles)) for mark in SEPARATORS}
    votes[" "] /= 2  # spaces also stand inside cells and around them
    most = max(votes.values())
    if most <= _STRAY_PROPORTION * len(below_titles):
        raise Refusal("one_column")
    return next(mark for mark in SEPARATORS if votes[mark] >= (1 - _STRAY_PROPORTION) * most)


def read_delimited(text: bytes) -> TextRows:
    """`text` is UTF-8, and its lines end in line feeds."""
    refuse_preview(text)
    if barred := without_rules(text):
        return split(barred, "|")
    if comments := re.match(rb"(# .*\n)+", text):  # NumPy writes its header as a comment
        text = re.sub(rb"(?m)^# ", b"", comments[0]) + text[comments.end() :]
    if orange := _ORANGE.match(text[:100_000]):
        text = orange[1] + b"\n\n" + text[orange.end() :]
    lines = text[:1_000_000].decode(errors="ignore").split("\n")[:200]
    separator = _separator(lines)
    if separator == " " and (tabbed := with_tabs(text, lines)):
        return split(tabbed, "\t")
    return split(text, separator)
