"""The form, and the preview of the table under it."""

import numpy as np

from ...predictions import limits
from ...predictions.file import OpenFile
from ...predictions.form import MAIN, OF_COLUMNS, OF_OUTPUT, PAIRS, SEVERAL, Choice, Form
from ...predictions.grid import Grid
from ...predictions.listing import numbered_rows
from ...predictions.table import Table
from ...teaching.query import Query
from ...teaching.text.display import count
from ...widgets.page import Part
from . import html, say
from .controls import box, notes, rows_table, select, toggles

_OF_CLASSES = ("pick", "cell", "positive_name", "negative_name")
_OF_TABLE = (*OF_COLUMNS, *_OF_CLASSES, "compare", "opposite", "group")
# What loses its meaning when a choice changes.
_CLEARS = {
    "sheet": ("header", "last", *_OF_TABLE),
    "actual": ("positive", "blanks", *PAIRS, *_OF_CLASSES),
    "output": (*OF_OUTPUT, "pick", "cell"),
    "positive": ("pick", "positive_name", "negative_name"),
    "predicted": ("blanks", *PAIRS),
    "only": ("part", "pick", "cell"),
    "part": ("pick", "cell"),
}
_COLUMNS_IN_SIGHT = 7  # among more columns, the chosen ones move to the front of the preview
_FIRST_RAW_ROWS, _RAW_ROWS_AROUND = 40, 5


def _select(choice: Choice, is_waiting: bool) -> Part:
    clears = [*_CLEARS.get(choice.param, ()), *["confirmed"] * is_waiting]
    return select(choice.param, choice.label, choice.options, choice.value, clears)


def _lists_of_columns(form: Form, table: Table) -> list[Part]:
    """Where there is a column for each class, those columns can be switched on and off."""
    numeric = {str(n): column.name for n, column in enumerate(table.columns) if column.is_numeric}
    lists = {param: form.choices[param].value for param in MAIN[:2] if param in form.choices}
    return [
        Part(
            f"columns-{param}",
            toggles(param, numeric, [*filter(None, value.split(SEVERAL))], PAIRS),
        )
        for param, value in lists.items()
        if SEVERAL in value
    ]


def _preview(form: Form, table: Table, rows: int) -> Part:
    roles = {c.name: say(f"roles.{param}") for param, own in form.columns.items() for c in own}
    columns = table.columns
    if len(columns) > _COLUMNS_IN_SIGHT:
        columns = sorted(columns, key=lambda column: column.name not in roles)
    cells = numbered_rows(columns, np.arange(min(rows, len(table))))
    places = {n: roles[c.name] for n, c in enumerate(columns, 1) if c.name in roles}
    caption = say("preview", rows=count(len(table)))
    return Part("preview", rows_table(caption, cells, places))


def _raw_rows(grid: Grid, form: Form) -> Part:
    """The rows with their numbers, from which the header row and the last row can be read off."""
    ends = [len(grid), *([form.table.extent.last_row] if form.table else [])]
    near = (n for end in ends for n in range(end - _RAW_ROWS_AROUND, end + _RAW_ROWS_AROUND))
    numbers = sorted(n for n in {*range(_FIRST_RAW_ROWS), *near} if 0 <= n < len(grid))
    rows = [[str(number + 1), *grid.row(number)[:12]] for number in numbers]
    headings = (limits.say("headless", number=n) for n in range(1, max(map(len, rows), default=0)))
    return Part("raw", rows_table(say("raw"), [[limits.say("row_number"), *headings], *rows]))


def _advice(form: Form) -> list[str]:
    """What the form is waiting for."""
    empty = [
        f"“{choice.label}”"
        for choice in form.choices.values()
        if choice.options and not choice.value
    ]
    choices = say("waiting.and").join(empty)
    texts = [say("waiting.empty", choices=choices) if empty else say("waiting.ready")]
    if form.table and form.table.extent.has_block_below:
        texts.append(say("waiting.block", last=form.table.extent.last_row))
    if form.table and not form.columns.get("actual"):
        texts.append(say("waiting.no_actual"))
    return texts


def form_parts(
    file: OpenFile, form: Form, query: Query, problem: str, is_waiting: bool
) -> list[Part]:
    table, has_more = form.table, query.flag("more")
    extent = table.extent if table else None
    shows_rows = has_more or not extent or (is_waiting and extent.has_block_below)
    choices = sorted(form.choices.values(), key=lambda choice: choice.param not in (*MAIN, "sheet"))
    parts = [_select(choice, is_waiting) for choice in choices if choice.is_needed or has_more]
    if shows_rows or query.text("header") or query.text("last"):
        header, last = (extent.header_row, extent.last_row) if extent else ("", "")
        parts += [box("header", header, ("last", "confirmed", *_OF_TABLE)), box("last", last)]
    if has_more:
        parts += [box("positive_name"), box("negative_name")]
    parts += [
        Part("submit", html("submit"), "show_results"),
        Part("more", html("more", is_open=has_more)),
        *(_lists_of_columns(form, table) if table else []),
    ]
    if problem:
        parts.append(notes("waiting", warnings=[problem]))
    elif is_waiting:
        parts.append(Part("waiting", html("waiting", texts=_advice(form))))
    if table:
        parts.append(_preview(form, table, 6 if is_waiting else 3))
    if shows_rows:
        sheet = int(form.choices["sheet"].value) if "sheet" in form.choices else 0
        parts.append(_raw_rows(file.sheets[sheet], form))
    return parts
