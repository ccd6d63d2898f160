"""The form, and the preview of the table under it."""

import numpy as np

from ...predictions import limits
from ...predictions.form import MAIN, OF_COLUMNS, OF_OUTPUT, PAIRS, Form
from ...predictions.table import Table, numbered_rows
from ...predictions.text_rows import TextRows
from ...teaching.text.display import count
from ...widgets.page import Part
from . import html, say
from .controls import box, notes, select

_OF_TABLE = (*OF_COLUMNS, "compare", "group")
# What loses its meaning when a choice changes, besides the class and the cell that were picked.
_CLEARS = {
    "sheet": ("header", "last", "first_row", *_OF_TABLE),
    "actual": ("positive", "blanks", *PAIRS),
    "output": OF_OUTPUT,
    "predicted": ("blanks", *PAIRS),
}
_COLUMNS_IN_SIGHT = 7  # among more columns, the chosen ones move to the front of the preview


def _preview(form: Form, table: Table, rows: int) -> Part:
    roles = {c.name: say(f"roles.{param}") for param, own in form.columns.items() for c in own}
    is_wide = len(table.columns) > _COLUMNS_IN_SIGHT
    columns = sorted(table.columns, key=lambda column: is_wide and column.name not in roles)
    cells = numbered_rows(columns, np.arange(min(rows, len(table))))
    places = {n: roles[c.name] for n, c in enumerate(columns, 1) if c.name in roles}
    caption = say("preview", rows=count(len(table)))
    return Part("preview", html("rows", caption=caption, rows=cells, roles=places, longest=40))


def _raw_rows(sheet: TextRows, last_row: int) -> Part:
    """The rows near either end, from which the header row and the last row can be read off."""
    near = (number for end in (last_row, len(sheet)) for number in range(end - 5, end + 5))
    numbers = sorted(n for n in {*range(40), *near} if 0 <= n < len(sheet))
    rows = [[str(number + 1), *sheet.row(number)[:12]] for number in numbers]
    headings = (limits.say("headless", number=n) for n in range(1, max(map(len, rows))))
    rows.insert(0, [limits.say("row_number"), *headings])
    return Part("raw", html("rows", caption=say("raw"), rows=rows, roles={}, longest=40))


def _waiting_for(form: Form) -> list[str]:
    empty = (f"“{c.label}”" for c in form.choices.values() if c.options and not c.value)
    choices = say("waiting.and").join(empty)
    first = say("waiting.empty", choices=choices) if choices else say("waiting.ready")
    return [first, *form.doubts]


def form_parts(form: Form, has_more: bool, problem: str, is_waiting: bool) -> list[Part]:
    table, order = form.table, ("sheet", *MAIN, *form.choices)
    stale = ["pick", "cell", *["confirmed"] * is_waiting]
    parts = [
        select(param, c.label, c.options, c.value, [*_CLEARS.get(param, ()), *stale])
        for param, c in sorted(form.choices.items(), key=lambda item: order.index(item[0]))
        if c.is_needed or has_more
    ]
    is_odd = not table or (is_waiting and (table.header_row != 1 or bool(form.doubts)))
    if has_more or is_odd or form.query.text("header") or form.query.text("last"):
        parts.append(box("header", table.header_row if table else "", ("last", *_OF_TABLE)))
        parts.append(box("last", table.last_row if table else ""))
    parts.append(Part("submit", html("submit", has_more=has_more), "show_results"))
    if is_waiting:
        parts.append(notes("waiting", [] if problem else _waiting_for(form), [problem]))
    if table:
        parts.append(_preview(form, table, 6 if is_waiting else 3))
    if not problem and (unchosen := [param for param in MAIN[:2] if not form.columns[param]]):
        parts.append(notes("help", [say(f"waiting.no_{param}") for param in unchosen]))
    if has_more or is_odd:
        parts.append(_raw_rows(form.sheet, table.last_row if table else 0))
    return parts
