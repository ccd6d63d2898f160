"""The button that opens a chart's data as a table. Every template has these functions.

The button only describes its table. The browser fills it in from what the page already has, so a
table that is never opened costs nothing. Put the button in the chart's `figure`, outside the
element that has the role "img".
"""

import json
from collections.abc import Mapping

from markupsafe import Markup

from ...teaching.text.words import Words

say = Words(__file__)
Scale = tuple[str, float, str]  # an axis from 0: its title, the value at its end, and its unit


def _button(about: str, table: Mapping[str, object]) -> Markup:
    return Markup(
        '<button type="button" class="link opens-table" aria-label="{}" data-chart-table="{}">'
        "{}</button>"
    ).format(say("name", about=about), json.dumps(table, separators=(",", ":")), say("button"))


def stops_table(param: str, columns: Mapping[str, str]) -> Markup:
    """A row for each stop of a slider. `columns` gives the heading for each key of the frame."""
    return _button(", ".join(columns.values()), {"along": param, "columns": columns})


def histogram_table(x: Scale, columns: Mapping[str, str]) -> Markup:
    """A row for each of the equal bins along `x`. Each key of `columns` is a list in the frame."""
    return _button(", ".join(columns.values()), {"bins": x, "columns": columns})


def points_table(x: Scale, y: Scale) -> Markup:
    """The points of the figure's named Plotly lines, and of its elements that have `data-line`."""
    return _button(say("against", x=x[0], y=y[0]), {"axes": [x, y]})
