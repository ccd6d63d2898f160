"""Plotly figures that are drawn once. What follows a slider is laid over them by the browser.

Every position is a share of its axis, from 0 to 1, so the browser only has to place it.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

import plotly.graph_objects as go
from markupsafe import Markup

from .live import Slider
from .markup import view

# Dashes tell the lines apart without colour.
DASHES = {"recall": "dash", "muted": "dot", "second": "dash", "third": "dashdot", "fourth": "dot"}


@dataclass(frozen=True)
class Axis:
    title: str = ""
    ticks: Mapping[float, str] = field(default_factory=lambda: {0: "0%", 0.5: "50%", 1: "100%"})

    @classmethod
    def along(cls, slider: Slider) -> "Axis":
        return cls(slider.label, slider.ticks())


@dataclass(frozen=True)
class Line:
    """Fixed points, or the frame key of a `path` for a line that a slider moves."""

    name: str
    tone: str
    points: Sequence[tuple[float, float]] | str
    style: Literal["line", "area", "markers", "bars", "bubbles"] = "line"
    sizes: Sequence[float] = ()  # of bubbles, in pixels


def across(values: Iterable[float]) -> list[tuple[float, float]]:
    """One value for each stop of a slider."""
    heights = list(values)
    return [(stop / (len(heights) - 1), height) for stop, height in enumerate(heights)]


def spot(x: float, y: float) -> list[float] | None:
    """A marker's place. An undefined value has none."""
    return None if math.isnan(x + y) else [round(float(x), 4), round(float(y), 4)]


def path(points: Iterable[tuple[float, float]]) -> str:
    """An SVG polyline in a box of 1000 by 1000."""
    pairs = (f"{1000 * x:.0f},{1000 * (1 - y):.0f}" for x, y in points if not math.isnan(x + y))
    return " ".join(pair for pair, _ in groupby(pairs))


def _axis(axis: Axis) -> dict[str, object]:
    return {
        "title": {"text": axis.title, "standoff": 4},
        "tickvals": list(axis.ticks),
        "ticktext": list(axis.ticks.values()),
        "ticklabelstandoff": 3,
        "tickangle": 0,
        "gridcolor": "var(--grid)",
        "zeroline": False,
    }


def _trace(line: Line, points: Sequence[tuple[float, float]]) -> go.Scatter | go.Bar:
    # Plotly leaves out an undefined point.
    xs, ys = ([round(float(point[axis]), 4) for point in points] for axis in (0, 1))
    colour = f"var(--{line.tone})"
    if line.style == "bars":
        return go.Bar(x=xs, y=ys, width=0.009, opacity=0.75, marker={"color": colour})
    if line.style == "bubbles":
        symbol = "circle-open" if line.tone in DASHES else "circle"
        marker = {"color": colour, "size": line.sizes, "symbol": symbol, "line": {"width": 2}}
        return go.Scatter(x=xs, y=ys, mode="markers", marker=marker, cliponaxis=False)
    return go.Scatter(
        x=xs,
        y=ys,
        mode="lines+markers" if line.style == "markers" else "lines",
        connectgaps=True,
        line={"color": colour, "width": 2.5, "dash": DASHES.get(line.tone, "solid")},
    )


def chart(
    title: str,
    x: Axis,
    y: Axis,
    lines: Sequence[Line],
    dots: Mapping[str, str],
    *,
    says: str,
    shape: str = "square",
) -> Markup:
    """`dots` maps a frame key to a tone, and `says` is the chart's text equivalent.

    The shape "strip" lies under the threshold slider and shares its axis and its line.
    """
    figure = go.Figure(
        [_trace(line, line.points) for line in lines if not isinstance(line.points, str)],
        {
            "template": {},
            "xaxis": _axis(x),
            "yaxis": _axis(y),
            "showlegend": False,
            "font": {"color": "var(--muted)"},
            "paper_bgcolor": "rgba(0,0,0,0)",
            "plot_bgcolor": "rgba(0,0,0,0)",
        },
    )
    return view(
        "chart",
        title=title,
        figure=figure.to_json(),
        lines=lines,
        dots=dots,
        says=says,
        shape=shape,
        dashes=DASHES,
    )
