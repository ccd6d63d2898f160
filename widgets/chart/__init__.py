"""Plotly figures that are drawn once. What follows a slider is laid over them by the browser.

Every position is a proportion of its axis, from 0 to 1, so the browser only has to place it.
"""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Literal

import numpy as np
from markupsafe import Markup

from ...metrics import Array
from ..chart_table import Scale, points_table, stops_table
from ..markup import Templates
from ..slider import Slider

html = Templates(__file__)
Points = Array | Sequence[Sequence[float]]
# Dashes tell the lines apart without colour.
DASHES = {"recall": "dash", "muted": "dot", "second": "dash", "third": "dashdot", "fourth": "dot"}


@dataclass(frozen=True)
class Axis:
    title: str = ""
    ticks: Mapping[float, str] = field(default_factory=lambda: {0: "0%", 0.5: "50%", 1: "100%"})
    moving: Mapping[float, str] = field(default_factory=dict)  # frame keys of labels that change

    @classmethod
    def along(cls, slider: Slider) -> "Axis":
        return cls(slider.label, slider.ticks())

    @property
    def scale(self) -> Scale:
        """A square chart's axis runs evenly from 0 to its last tick."""
        last = self.ticks[1]
        return self.title, float(last.removesuffix("%")), "%" if last.endswith("%") else ""


@dataclass(frozen=True)
class Line:
    """Fixed points, or the frame key of a `polyline` for a line that a slider moves."""

    name: str
    tone: str
    points: Points | str
    style: Literal["line", "area", "markers", "bars", "bubbles"] = "line"
    sizes: Sequence[float] = ()  # of bubbles, in pixels
    drawn: str = ""  # the frame key of how many of the fixed points the drag has drawn so far

    @property
    def is_laid_over(self) -> bool:
        return isinstance(self.points, str) or bool(self.drawn)

    @property
    def is_data(self) -> bool:
        """Shading and unnamed guides are left out of the chart's table."""
        return self.style != "area" and bool(self.name or self.tone not in ("muted", "control"))

    @property
    def corners(self) -> str:
        """Each point as a `polyline`, which is empty for an undefined one."""
        return "|".join(polyline(point) for point in np.reshape(self.points, (-1, 2)))


def across(heights: Array) -> Array:
    """One height for each stop of a slider."""
    return np.column_stack([np.arange(len(heights)) / (len(heights) - 1), heights])


def spot(x: float, y: float) -> list[float] | None:
    """A marker's place. An undefined value has none."""
    return None if math.isnan(x + y) else [round(float(x), 4), round(float(y), 4)]


def spots(x: Array, y: Array) -> list[list[float] | None]:
    """Many markers' places at once."""
    places, is_undefined = np.column_stack([x, y]).round(4).tolist(), np.isnan(x + y).tolist()
    return [None if skip else place for place, skip in zip(places, is_undefined, strict=True)]


def polyline(points: Points) -> str:
    """SVG's points, in a box of 1000 by 1000. Undefined and repeated points are left out."""
    x, y = np.reshape(points, (-1, 2)).T
    is_defined = ~np.isnan(x + y)
    return polylines(x[is_defined], y[np.newaxis, is_defined])[0]


def polylines(x: Array, heights: Array) -> list[str]:
    """A `polyline` for each row of heights."""
    right, down = np.rint(1000 * x), np.rint(1000 * (1 - heights))
    is_drawn = ~np.isnan(down)
    is_drawn[:, 1:] &= (down[:, 1:] != down[:, :-1]) | (right[1:] != right[:-1])
    pixels = np.column_stack([right[is_drawn.nonzero()[1]], down[is_drawn]]).astype(int)
    # Formatting all the numbers in one step is several times as quick as one point at a time.
    pattern = "|".join(("%d,%d " * count)[:-1] for count in is_drawn.sum(axis=1).tolist())
    return (pattern % tuple(pixels.ravel().tolist())).split("|")


def _axis(axis: Axis) -> dict[str, object]:
    return {
        "title": {"text": escape(axis.title, quote=False), "standoff": 4},
        "tickvals": list(axis.ticks),
        "ticktext": [escape(text, quote=False) for text in axis.ticks.values()],
        "ticklabelstandoff": 3,
        "tickangle": 0,
        "gridcolor": "var(--grid)",
        "zeroline": False,
    }


def _trace(line: Line) -> dict[str, object]:
    # Plotly leaves out a null point.
    axes = np.reshape(line.points, (-1, 2)).T.tolist()
    xs, ys = ([None if math.isnan(n) else round(n, 4) for n in axis] for axis in axes)
    colour = f"var(--{line.tone})"
    look: dict[str, object] = {
        "mode": "lines+markers" if line.style == "markers" else "lines",
        "connectgaps": True,
        "line": {"color": colour, "width": 2.5, "dash": DASHES.get(line.tone, "solid")},
    }
    if line.style == "bars":
        look = {"type": "bar", "width": 0.009, "opacity": 0.75, "marker": {"color": colour}}
    if line.style == "bubbles":
        symbol = "circle-open" if line.tone in DASHES else "circle"
        marker = {"color": colour, "size": line.sizes, "symbol": symbol, "line": {"width": 2}}
        look = {"mode": "markers", "marker": marker, "cliponaxis": False}
    named = {"name": line.name} if line.is_data else {}
    return {"type": "scatter", "x": xs, "y": ys} | named | look


def chart(
    title: str,
    x: Axis,
    y: Axis,
    lines: Sequence[Line],
    dots: Mapping[str, str],
    *,
    says: str,
    shape: Literal["square", "strip"] = "square",
    height: float | None = None,
    plain_axes: bool = False,
) -> Markup:
    """`dots` maps a frame key to a tone, and `says` is the chart's text equivalent.

    The shape "strip" lies under the threshold slider and shares its axis and its line. A
    `height`, in em, holds on a wide screen. If every line is laid over the chart, `plain_axes`
    saves the download of Plotly.
    """
    assert not plain_axes or all(line.is_laid_over for line in lines)
    figure = {
        "data": [_trace(line) for line in lines if not line.is_laid_over],
        "layout": {
            "xaxis": _axis(x),
            "yaxis": _axis(y),
            "showlegend": False,
            "font": {"color": "var(--muted)"},
            "paper_bgcolor": "rgba(0,0,0,0)",
            "plot_bgcolor": "rgba(0,0,0,0)",
        },
    }
    if shape == "strip":
        names = {line.tone: line.name for line in lines}
        columns = {key.removesuffix(".dot"): names[tone] for key, tone in dots.items()}
        table = stops_table("threshold", dict(sorted(columns.items())))
    else:
        table = points_table(x.scale, y.scale)
    return html(
        "chart",
        table=table,
        title=title,
        figure=json.dumps(figure, separators=(",", ":")),
        lines=lines,
        dots=dots,
        labels=y.moving,
        says=says,
        shape=shape,
        height=height,
        dashes=DASHES,
        plain_axes=plain_axes,
        x=x,
        y=y,
    )
