"""The cases of one cell of the matrix, with the file's other columns."""

import numpy as np

from ...metrics import Array
from ...predictions import listing
from ...predictions.cases import Labelled, Scored
from ...predictions.file import OpenFile
from ...predictions.form import checksum
from ...predictions.mapping import Mapping
from ...teaching.query import Query
from ...teaching.text.display import count, short
from ...widgets.page import Part
from . import html, say
from .controls import noun, rows_table, select
from .thresholds import thresholds_of

_FIRST_ROWS, _MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL = 10, 200, 20, 300


def picked_class(model: Labelled, query: Query) -> int:
    """A row of the large matrix can be picked as the positive class."""
    last = len(model.classes) - 1
    return query.integer("pick", 0, last, model.positive) if last > 1 else model.positive


def _cells(model: Scored | Labelled, query: Query) -> dict[str, str]:
    cells = dict(say.table("cases.cells"))
    if isinstance(model, Labelled) and len(model.classes) > 2:
        names = [short(name) for name in model.classes.values()]
        for (row, column), size in np.ndenumerate(model.matrix):
            if size or query.text("cell") == f"{row}.{column}":
                text = say("cases.cell", actual=names[row], predicted=names[column])
                cells[f"{row}.{column}"] = text
    return cells


def listed_cases(file: OpenFile, model: Scored | Labelled, query: Query) -> Array:
    cell = query.choice("cell", _cells(model, query))
    if isinstance(model, Labelled):
        return listing.labelled_cell(model, cell, picked_class(model, query))
    threshold = thresholds_of(file, model, query).at(query)
    choices = model, cell, threshold
    return file.latest("cases", choices, lambda: listing.scored_cell(*choices))


def case_list(file: OpenFile, mapping: Mapping, model: Scored | Labelled, query: Query) -> Part:
    cells, cases = _cells(model, query), listed_cases(file, model, query)
    cell, rows = query.choice("cell", cells), listing.once_per_row(model, cases)
    most = query.integer("listed", 1, _MOST_ROWS, _FIRST_ROWS)
    counted = noun("case").are(len(cases))
    texts = [say("cases.count", cases=counted)]
    if isinstance(model, Scored):
        threshold = model.show(thresholds_of(file, model, query).at(query))
        texts = [say("cases.at", threshold=threshold, cases=counted)]
        texts += [say("cases.order")] if len(rows) > 1 else []
    if len(rows) > most:
        texts.append(say("cases.first", shown=most, rows=count(len(rows))))
    columns = listing.listed_columns(mapping)[:_MOST_COLUMNS]
    table = listing.case_table(model, rows[:most], columns)
    shown = html(
        "case_list",
        select=select("cell", say("cases.label"), cells, cell, ("listed",)).html,
        table=rows_table(" ".join(texts), table, longest=_LONGEST_CELL),
        has_thresholds=isinstance(model, Scored),
        more=min(5 * most, _MOST_ROWS) if most < min(len(rows), _MOST_ROWS) else 0,
    )
    keys = model.classes if isinstance(model, Labelled) else {}
    classes = [checksum(key) if key in mapping.classes.names else "" for key in keys]
    return Part("cases", shown, "case_list", {"cell": cell, "classes": classes})
