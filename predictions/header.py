"""Find a table's heading row among its first rows, below any title."""

from collections import Counter

from . import names
from .columns import MISSING, is_number
from .limits import Refusal

Rows = list[list[str]]


def used_width(row: list[str]) -> int:
    return max((place + 1 for place, cell in enumerate(row) if cell), default=0)


def _is_word(cell: str) -> bool:
    return cell.lower() not in MISSING and not is_number(cell)


def find_header(rows: Rows) -> tuple[list[str], int]:
    """The column names (none if the table has none), and the row at which the data starts."""
    wide = [row for row in rows if sum(map(bool, row)) > 1]
    if not wide:
        raise Refusal("one_column")
    width = Counter(map(used_width, wide[::-1])).most_common(1)[0][0]
    body = [row for row in wide[len(wide) // 2 :] if len(row) >= width]
    numeric = [n for n in range(width) if 2 * sum(is_number(row[n]) for row in body) > len(body)]
    seen = Counter(cell.casefold() for row in wide for cell in row)

    header: list[str] = []
    start = known = 0
    for place, row in enumerate(rows):
        is_comment = bool(row) and row[0].startswith("#") and not header and len(row) != width
        if sum(map(bool, row)) < 2 or is_comment:
            continue
        rare = [
            cell for cell in row if _is_word(cell) and seen[cell.casefold()] <= 1 + len(wide) // 50
        ]
        named = sum(map(names.is_known, rare))
        if numeric:
            is_heading = not any(is_number(row[n]) for n in numeric if n < len(row)) and bool(rare)
        else:
            is_heading = not known and len(rare) == sum(map(bool, row))
        is_short = used_width(row) < width - 1 and not header
        if is_short and not named:
            continue
        if (known > 1 and not named) or not (named or is_heading):
            return header, start if header else place
        header, start, known = row, place + 1, named
    raise Refusal("no_rows")
