"""Tables that were printed to be read: with bars as in Markdown, or lined up as by pandas."""

import re
from itertools import pairwise

from ..limits import Refusal

_FIRST_BYTES = 100_000
_RULE = rb"(?=.*(?:--|==|:-|-:))(?=.*[|+])[-|+:= \t]++\n"  # `| - | - |` is a row of missing cells
_QUOTED_CELL = r'(?<![^,;\t\n])(?:"[^"]*+"?)++'
# How pandas, R, Spark and Polars show that they have left out rows.
_PREVIEW = r"(?m)^([ \t]*\.{2,3}([ \t]+\.{2,3})*[ \t]*$|# .* more rows|only showing top|│.*┆)"


def refuse_preview(text: bytes) -> None:
    """A long frame is printed without its middle rows. A quoted email may have such dots too."""
    unquoted = re.sub(_QUOTED_CELL, "x", text[:_FIRST_BYTES].decode(errors="ignore"))
    if re.search(_PREVIEW, unquoted):
        raise Refusal("preview")


def without_rules(text: bytes) -> bytes | None:
    """A table with bars between its cells, if it has a line of dashes below its headings."""
    if not re.search(rb"(?m)^[^|\n]*+\|.*+\n" + _RULE, text[:20_000]):
        return None
    text = re.sub(rb"(?m)^" + _RULE, b"", text + b"\n").replace(b"\\|", "¦".encode())
    return re.sub(rb"(\*\*|`)([^|\n*`]++)\1", rb"\2", text)  # bold and code


def with_tabs(text: bytes, first_lines: list[str]) -> bytes | None:
    """Tabs between the columns, if they are flush right and a heading or a label has a space."""
    first = [line.rstrip() for line in first_lines if line.strip()]
    width = len(first[-1])
    if "  " in first[0]:  # a copy may miss the spaces before the first heading
        text, first[0] = b" " * (width - len(first[0])) + text, first[0].rjust(width)
    if len(first := [line for line in first if len(line) == width]) < 3:
        return None
    word_ends = ({word.end() for word in re.finditer(r"\S+", line)} for line in first)
    cuts = [0, *sorted(set.intersection(*word_ends))]
    index = re.compile(r"^(\S+) {2,}(?=\S)")  # it is flush left, and has no heading

    def tabbed(line: str) -> str:
        cells = "\t".join(line[start:end].strip() for start, end in pairwise(cuts))
        return index.sub("\\1\t", cells) if len(line.rstrip()) == width else line

    cells = "\n".join(map(tabbed, first))
    is_padded = len(cuts) > 2 and any("  " in line for line in first)
    if not is_padded or " " not in cells or "  " in cells or '"' in cells:
        return None
    return "\n".join(map(tabbed, text.decode().split("\n"))).encode()
