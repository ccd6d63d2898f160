"""A sheet's rows, and where its table starts and ends, as named columns.

One rule finds both ends: a row of headings has a word above numbers, or has only words that the
cases do not have. The form lets the user move them.
"""

import re
from dataclasses import dataclass, field, replace
from statistics import mode

import numpy as np

from ..metrics import Array
from . import limits
from .columns import Column
from .limits import Refusal, at_most, say
from .numbers import is_word, looks_like_number
from .suggest import INDEX, is_a, is_conventional
from .text_rows import Rows, TextRows, used_width

_FIRST_ROWS = 200
_MOST_TITLES = 5
_NEAR = 30  # a row is compared with this many cases, and no more titles or totals are looked for
_SUMMARY = (
    r"(grand )?totals?|sum|count|average|avg|mean|sd|std|accuracy|precision|recall|f1([ _-]score)?"
    r"|(roc[ _-])?auc|threshold|sensitivity|specificity|[tf][pn]r?|(true|false) (posi|nega)tives"
)


@dataclass(eq=False)
class Table:
    sheet: TextRows
    header_row: int  # it counts from 1, as in a spreadsheet, and is 0 if there is no header
    last_row: int = 0
    columns: list[Column] = field(default_factory=list)
    short_rows: int = 0  # rows that ended too early to be used
    notes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # what the user should check in the form

    def __len__(self) -> int:
        return len(self.columns[0].rows)

    def only(self, column: Column, group: str) -> "Table":
        rows = column.rows[column.groups.is_class(group)]
        return replace(self, columns=[replace(each, rows=rows) for each in self.columns])


def _rows(sheet: TextRows, numbers: Array) -> Rows:
    return [sheet.row(number)[: limits.COLUMNS + 1] for number in numbers]


def _with_columns(row: list[str], cases: Rows) -> list[tuple[str, list[str]]]:
    """Each filled cell, with the cases' filled cells in the same column."""
    filled = ((place, cell) for place, cell in enumerate(row) if cell)
    return [(cell, [c[n] for c in cases if n < len(c) and c[n]]) for n, cell in filled]


def _is_among_numbers(cell: str, column: list[str]) -> bool:
    return is_word(cell) and 2 * sum(map(looks_like_number, column)) > len(column)


def _is_heading(row: list[str], cases: Rows) -> bool:
    cells = _with_columns(row, cases)
    is_new = all(is_word(cell) and cell not in column for cell, column in cells)
    return is_new or any(_is_among_numbers(*each) for each in cells)


def first_rows(sheet: TextRows) -> dict[int, list[str]]:
    """Those that are about as wide as the table, by their numbers. The others are titles."""
    first = _rows(sheet, np.arange(min(len(sheet), _FIRST_ROWS)))
    rows = {number: row for number, row in enumerate(first, 1) if sum(map(bool, row)) > 1}
    if not rows:
        raise Refusal("one_column")
    later = [*rows.values()][len(rows) // 2 :][::-1]
    width = mode(map(used_width, later))
    at_most(width, limits.COLUMNS, "columns")
    widest = limits.COLUMNS + 1 if sheet.is_spreadsheet else max(map(len, later)) + 1
    return {number: row for number, row in rows.items() if width - 1 <= used_width(row) <= widest}


def find_header(sheet: TextRows) -> int:
    """The row with the most conventional headings, or else the first with cases below it, or 0."""
    if sheet.has_records:
        return 1
    numbers, rows = map(list, zip(*first_rows(sheet).items(), strict=True))
    merits = {}
    for place, row in enumerate(rows[:_NEAR]):
        cases = rows[place + 1 :][:_NEAR]
        cells = _with_columns(row, cases)
        is_named = any(is_conventional(cell) and cell not in column for cell, column in cells)
        if (is_named and not place) or (_is_heading(row, cases) and (cases or not place)):
            below = (other for other in cases[:2] if other != row and cases[2:])
            has_cases = not any(_is_heading(other, cases[2:]) for other in below)
            merits[numbers[place]] = sum(map(is_conventional, row)) or has_cases - 1
    return max(merits, key=merits.__getitem__, default=0)


def _without_summaries(sheet: TextRows, rows: Array) -> Array:
    """A last row sums up the others if it starts with a word such as Total, or is a lone remark."""
    for _ in range(min(_NEAR, len(rows) - 1)):
        (row,) = _rows(sheet, rows[-1:])
        cases = _rows(sheet, rows[-_NEAR:-1])
        (first, column), *_ = cells = _with_columns(row, cases) or [("", [])]
        is_named = re.fullmatch(_SUMMARY, first.strip(" :").casefold())
        is_odd = is_named or _is_among_numbers(first, column) or (len(row) == 1 and " " in first)
        has_class = any(is_word(cell) and cell in column for cell, column in cells)
        if not is_odd or has_class or first[:1].isdigit():
            break
        rows = rows[:-1]
    return rows


def _like_header(sheet: TextRows, rows: Array, header: list[str]) -> Array:
    """The rows that have the header's first word in the same column."""
    for place, name in enumerate(header):
        if is_word(name):
            cells = sheet.firsts[rows] + place
            lengths = sheet.ends.take(cells + 1, mode="clip") - sheet.ends.take(cells, mode="clip")
            as_long = rows[lengths == len(name.encode()) + 1]
            alike: Array = as_long[sheet.cells(as_long, place) == name.encode()]
            return alike
    return rows[:0]


def _next_block(sheet: TextRows, rows: Array, alike: Array) -> int | None:
    """The first row of headings that follows a blank row, or that is `alike` to the header."""
    after_gap = rows[1:][np.diff(rows) > 1]
    for start in sorted({*after_gap[:_NEAR], *alike[:_NEAR]}):
        above = _rows(sheet, rows[: np.searchsorted(rows, start)][-_NEAR:])
        if len(above) > 1 and _is_heading(sheet.row(start), above):
            return int(start)
    return None


def _usual_width(sheet: TextRows, rows: Array, header: list[str]) -> int:
    """The usual number of cells in a row that is not short. A longer row is refused."""
    widths = sheet.widths[rows]
    if sheet.is_spreadsheet or sheet.has_records:
        return max(int(widths.max()), used_width(header))
    first = widths[:_FIRST_ROWS]
    full = first[first >= min(used_width(header), np.quantile(first, 0.9))]
    width: int = mode(sorted(full.tolist(), reverse=True))
    at_most(width, limits.COLUMNS, "columns")
    for number in rows[widths > width]:
        if used_width(sheet.row(number)) > width:
            raise Refusal("long_rows", number=number + 1, line=sheet.quoted(number))
    # A spreadsheet that had each line in one cell saves those with quotes of their own in quotes.
    if any(re.search('^"|[,;]"', cell) for (cell,) in _rows(sheet, rows[widths == 1][:_NEAR])):
        raise Refusal("one_column")
    return width


def _case_rows(table: Table, header: list[str], last_row: int) -> Array:
    """The table's notes account for every other row, since a case could be among them."""
    sheet, filled = table.sheet, table.sheet.filled_rows()
    start = table.header_row or min(first_rows(sheet), default=1) - 1
    rows = filled[(filled >= start) & (filled < (last_row or len(sheet)))]
    if len(rows) > 1 and all(re.fullmatch(r"(\(.*\))?", cell) for cell in sheet.row(rows[0])):
        rows = rows[1:]  # units, such as `(0/1),(probability)`
    if not last_row:
        rows = _without_summaries(sheet, rows)
    alike = _like_header(sheet, rows, header)
    # Files that were joined end to end repeat their header.
    repeats = [number for number in alike if sheet.row(number)[: len(header)] == header]
    if not last_row and (block := _next_block(sheet, rows, np.setdiff1d(alike, repeats))):
        rows = _without_summaries(sheet, rows[rows < block])
        table.doubts.append(say("doubt.block"))
    rows = rows[~np.isin(rows, repeats)]
    if not len(rows):
        raise Refusal("no_rows")
    unused = {
        "above": np.setdiff1d(filled[filled < rows[0]], table.header_row - 1),
        "repeats": [number for number in repeats if rows[0] < number < rows[-1]],
        "below": filled[filled > rows[-1]],
    }
    if len(unused["above"]) > _MOST_TITLES:
        table.doubts.append(say("doubt.block"))
    for key, numbers in unused.items():
        if len(numbers):
            first = sheet.quoted(numbers[0])
            table.notes.append(say(f"note.{key}", count=len(numbers), first=first))
    return rows


def _without_short_rows(sheet: TextRows, rows: Array, width: int) -> Array:
    """A row that lacks only its last cell stays, if it ends in a value that its column has."""
    widths = sheet.widths[rows]
    is_kept = (widths >= width) | sheet.is_spreadsheet | sheet.has_records
    if width > 1 and len(nearly := np.flatnonzero(~is_kept & (widths == width - 1))):
        known = {*Column("", sheet, rows[is_kept], width - 2).sample}
        last = Column("", sheet, rows, width - 2).texts(nearly)
        is_kept[nearly] = [cell in known for cell in last]
    return rows[is_kept]


def _lined_up(table: Table, header: list[str], columns: list[Column]) -> list[str]:
    """The header, moved to the right if the rows start with names of their own, as R writes."""
    # A column that is mostly empty is a note beside the table.
    full = [c for c in columns[used_width(header) :] if 2 * len(c.sample) > min(len(c.rows), 1000)]
    if not full or not any(header):
        return header
    first, second = columns[:2]
    is_headed = (is_a(INDEX, header[0]) or not header[0]) and not second.is_index
    is_padded = table.sheet.is_spreadsheet or len(header) > full[-1].place
    is_one_short = full[-1].place == used_width(header)
    if is_one_short and first.is_index and not is_headed and not (is_padded and full[0].is_index):
        return ["", *header]
    if not is_padded:
        raise Refusal("long_rows", number=first.rows[0] + 1, line=table.sheet.quoted(first.rows[0]))
    table.doubts.append(say("doubt.unheaded"))
    return header


def table_of(sheet: TextRows, header_row: int, last_row: int = 0) -> Table:
    """Without a `last_row`, the table ends above any totals or other block."""
    table = Table(sheet, header_row, notes=list(sheet.notes))
    header = sheet.row(header_row - 1) if header_row else []
    records = np.arange(header_row, last_row or len(sheet))
    rows = records if sheet.has_records else _case_rows(table, header, last_row)
    if not len(rows):
        raise Refusal("no_rows")
    width = _usual_width(sheet, rows, header)
    cases = _without_short_rows(sheet, rows, width)
    at_most(len(cases), limits.ROWS, "rows")
    table.last_row, table.short_rows = int(rows[-1]) + 1, len(rows) - len(cases)

    bare = [Column("", sheet, cases, place) for place in range(min(width, limits.COLUMNS))]
    header, room = _lined_up(table, header, bare), limits.COLUMNS - len(bare)
    for place, column in enumerate(bare):
        name = header[place][:80] if place < len(header) else ""
        if not name and not column.sample:
            continue
        name = name or say("unnamed" if any(header) else "headless", number=place + 1)
        if any(name == other.name for other in table.columns):
            name = say.table("repeated").format(name=name, number=place + 1)
        items = column.list_columns(name, most=room + 1) or [replace(column, name=name)]
        table.columns += items
        room -= len(items) - 1
    if len(table.columns) < 2:
        raise Refusal("one_column")
    return table


def numbered_rows(columns: list[Column], rows: Array) -> Rows:
    """The headings, and then each row's number in the file and its cells."""
    cells = [[say("row_number"), *map(str, (columns[0].rows[rows] + 1).tolist())]]
    cells += [[column.name, *column.texts(rows)] for column in columns]
    return [list(row) for row in zip(*cells, strict=True)]
