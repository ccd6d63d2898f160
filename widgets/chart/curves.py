"""The charts that several scenes share: metrics against the threshold, PR and ROC."""

from collections.abc import Mapping, Sequence

import numpy as np
from markupsafe import Markup

from ...metrics import Array, Sweep
from ...teaching.glossary import metric
from ...teaching.text.words import Words
from . import Axis, Line, Points, chart

say = Words(__file__)
DIAGONAL = ((0, 0), (1, 1))


def _axes(*names: str) -> list[Axis]:
    return [Axis(metric(name).name) for name in names]


def _says(curve: str, dots: Mapping[str, str]) -> str:
    return f"{say(curve)} {say('dot')}" if dots else say(curve)


def trade_chart(precision: Points | str, recall: Points | str) -> Markup:
    both = {"precision": precision, "recall": recall}
    lines = [Line(metric(name).name, name, points) for name, points in both.items()]
    dots = {"recall.dot": "recall", "precision.dot": "precision"}
    return chart("", Axis(ticks={}), Axis(), lines, dots, says=say("trade"), shape="strip")


def pr_points(counts: Sweep) -> Array:
    return np.column_stack([counts.recall, counts.precision])


def roc_points(counts: Sweep) -> Array:
    return np.column_stack([counts.false_positive_rate, counts.recall])


def pr_chart(
    lines: Sequence[Line],
    dots: Mapping[str, str] = {"pr.dot": "ink"},
    height: float | None = None,
    plain_axes: bool = False,
) -> Markup:
    x, y = _axes("recall", "precision")
    says = _says("pr", dots)
    return chart(
        say("pr_title"), x, y, lines, dots, says=says, height=height, plain_axes=plain_axes
    )


def roc_chart(
    lines: Sequence[Line], dots: Mapping[str, str] = {"roc.dot": "ink"}, height: float | None = None
) -> Markup:
    x, y = Axis(metric("false_positive_rate").name), Axis(say("roc_up"))
    guessing = Line(say("guessing"), "muted", DIAGONAL)
    says = _says("roc", dots)
    return chart(say("roc_title"), x, y, [*lines, guessing], dots, says=says, height=height)
