"""The cases of one cell of the matrix, with the file's other columns."""

import csv
import io

import numpy as np

from ...metrics import Array
from ...predictions.cases import Labelled, Scored
from ...predictions.file import OpenFile
from ...predictions.form import checksum
from ...predictions.mapping import Mapping
from ...predictions.numbers import looks_like_number
from ...predictions.table import numbered_rows
from ...teaching.query import Query
from ...teaching.text.display import short
from ...widgets.page import Part
from . import html, say
from .controls import noun, select
from .thresholds import thresholds_of

# Whether a cell's cases are actually positive, and whether they are predicted positive.
_CELLS = {"tp": (True, True), "fp": (False, True), "fn": (True, False), "tn": (False, False)}
_MOST_ROWS, _MOST_COLUMNS, _SAVED_AT_A_TIME = 50, 20, 2000
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def picked_class(model: Labelled, query: Query) -> int:
    """A row of the large matrix can be picked as the positive class."""
    last = len(model.classes) - 1
    return query.integer("pick", 0, last, model.positive) if last > 1 else model.positive


def _cells(model: Scored | Labelled, query: Query) -> dict[str, str]:
    cells = dict(say.table("cases.cells"))
    if isinstance(model, Labelled) and len(names := [*map(short, model.classes.values())]) > 2:
        for (row, column), size in np.ndenumerate(model.matrix):
            if size or query.text("cell") == f"{row}.{column}":
                cells[f"{row}.{column}"] = say("cases.cell", names=(names[row], names[column]))
    return cells


def _rows_in(model: Scored | Labelled, cell: str, at: float) -> tuple[Array, int]:
    """The cell's rows in the table, and its size. `at` is the threshold, or the positive class."""
    if isinstance(model, Scored):
        actual, predicted = model.cases.actual, model.cases.scores >= at
    elif cell == "errors":
        actual, predicted = model.actual, model.predicted
    else:
        row, column = (at, at) if cell in _CELLS else map(int, cell.split("."))
        actual, predicted = model.actual == row, model.predicted == column
    is_actual, is_predicted = _CELLS.get(cell, _CELLS["tp"])
    is_in_cell = (actual == is_actual) & (predicted == is_predicted)
    cases = np.flatnonzero(actual != predicted if cell == "errors" else is_in_cell)
    if isinstance(model, Scored):
        cases = cases[np.argsort(-abs(model.cases.scores[cases] - at), kind="stable")]
    # A row with a count stands for several cases, and is listed once.
    return model.rows[cases][np.diff(model.rows[cases], prepend=-1) != 0], len(cases)


def _listed(file: OpenFile, model: Scored | Labelled, query: Query) -> tuple[Array, int]:
    cell = query.choice("cell", _cells(model, query))
    if isinstance(model, Labelled):
        return _rows_in(model, cell, picked_class(model, query))
    return file.cached(_rows_in, model, cell, thresholds_of(file, model, query).current(query))


def _as_text(cell: str) -> str:
    """A spreadsheet would run such a cell as a formula, unless an apostrophe comes first."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) and not looks_like_number(cell) else cell


def cases_csv(file: OpenFile, mapping: Mapping, model: Scored | Labelled, query: Query) -> str:
    rows, text = _listed(file, model, query)[0], io.StringIO()
    for start in range(0, len(rows) or 1, _SAVED_AT_A_TIME):
        table = numbered_rows(mapping.all_columns, rows[start : start + _SAVED_AT_A_TIME])
        csv.writer(text).writerows(map(_as_text, row) for row in table[bool(start) :])
    return "\ufeff" + text.getvalue()  # without this mark, Excel does not read the file as UTF-8


def case_list(file: OpenFile, mapping: Mapping, model: Scored | Labelled, query: Query) -> Part:
    cells, (rows, size) = _cells(model, query), _listed(file, model, query)
    cell, caption = query.choice("cell", cells), say("cases.count", cases=noun("case").are(size))
    if isinstance(model, Scored):
        caption += " " + say("cases.order")
    if len(rows) > _MOST_ROWS:
        caption += " " + say("cases.first", shown=_MOST_ROWS)
    table = numbered_rows(mapping.all_columns[:_MOST_COLUMNS], rows[:_MOST_ROWS])
    choice = select("cell", say("cases.label"), cells, cell).html
    shown = html("case_list", choice=choice, caption=caption, rows=table, roles={}, longest=300)
    keys = model.classes if isinstance(model, Labelled) else {}
    return Part("cases", shown, "case_list", {"cell": cell, "classes": [*map(checksum, keys)]})
