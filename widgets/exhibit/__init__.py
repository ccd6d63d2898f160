"""The tables and curves of an exam question. They need no script, so they also print and export.

An exhibit may have a `title`, and has one of these:

- `matrix`: its `classes`, its rows of `cells`, and `transposed` if the rows are the predictions.
  `notes` are small labels for the cells, `total` heads a last row and column of totals, and
  `actual` and `predicted` say who gave each kind of label. Only a cell whose note names its outcome
  has that outcome's colour, because finding the four cells is otherwise part of the question.
- `table`: entries that each have a `row`, with the headings first. `across` shows them as columns.
- `plot`: the titles `x` and `y` of two axes from 0 to 1, `curves` that each have a `name` and
  `points`, and `marks` that each have a `name` and a point `at`.
"""

from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from markupsafe import Markup

from ...metrics import Matrix
from ...teaching.questions.question import Question
from ...teaching.random_numbers.matrix_layouts import Layout
from ...teaching.scenarios.story import CELLS, Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...teaching.text.words import say as shared_words
from ..markup import Templates

say, html = Words(__file__), Templates(__file__)
Exhibit = dict[str, Any]


def _coordinates(point: Sequence[float]) -> list[str]:
    return [display.plain(float(display.rounded(value, 2))) for value in point]


def _point(point: Sequence[float]) -> str:
    return f"({', '.join(_coordinates(point))})"


def _described(plot: dict[str, Any]) -> str:
    """Everything that the drawing shows, for someone who cannot see it."""
    curves = [
        say("curve", name=curve["name"], points=", ".join(map(_point, curve["points"])))
        for curve in plot["curves"]
    ]
    marks = [say("mark", name=mark["name"], point=_point(mark["at"])) for mark in plot["marks"]]
    return " ".join([say("axes", x=plot["x"], y=plot["y"]), *curves, *marks])


def data_table(rows: Sequence[Sequence[str]]) -> Markup:
    """A still chart's data, which the reader unfolds. The first row has the headings."""
    return html("data", table=html("table", rows=rows, across=False, exported=False))


def _plot_table(plot: dict[str, Any]) -> Markup:
    points = [(curve["name"], point) for curve in plot["curves"] for point in curve["points"]]
    points += [(say("marked", name=mark["name"]), mark["at"]) for mark in plot["marks"]]
    rows = [[name, *_coordinates(point)] for name, point in points]
    return data_table([[say("part"), plot["x"], plot["y"]], *rows])


def _shown(exhibit: Exhibit, exported: bool) -> Markup:
    if "matrix" in exhibit:
        axes = shared_words.table("axes")
        return html("matrix", matrix=exhibit["matrix"], axes=axes, exported=exported)
    if "table" in exhibit:
        rows, across = [entry["row"] for entry in exhibit["table"]], exhibit.get("across", False)
        rows = list(zip(*rows, strict=True)) if across else rows
        return html("table", rows=rows, across=across, exported=exported)
    description = _described(exhibit["plot"])
    drawing = html("plot", plot=exhibit["plot"], description=description, exported=exported)
    if not exported:
        return drawing + _plot_table(exhibit["plot"])
    return html("image", data=b64encode(drawing.encode()).decode(), description=description)


def exhibits(settings: Sequence[Exhibit], exported: bool = False) -> Markup:
    """When `exported` to a quiz, they need no stylesheet, and a plot is an image with its text."""
    return Markup().join(
        html("exhibit", title=each.get("title"), shown=_shown(each, exported)) for each in settings
    )


def print_styles() -> Markup:
    """For a document that does not have the app's stylesheet."""
    widgets = Path(__file__).parent.parent
    files = ("exhibit/exhibit.css", "matrix/outcomes.css", "formula/formula.css")
    return Markup("".join((widgets / file).read_text(encoding="utf-8") for file in files))


def empty_matrix(story: Story) -> Exhibit:
    """One to fill in on paper."""
    layout = Layout(story)
    return {"matrix": layout.filled(dict.fromkeys(CELLS, "")) | {"notes": layout.cell_names}}


def still_picture(question: Question) -> Sequence[Exhibit]:
    """A solution's picture, for a page that has many solutions and so no live scene."""
    if "cells" in question.picture and question.told_in:
        matrix = Matrix(**dict(zip(CELLS, question.picture["cells"], strict=True)))
        return [{"title": say("solved"), "matrix": Layout(question.told_in).solved(matrix)}]
    return question.solution_exhibits
