"""Visitors placed by their two features, with the region in which a model predicts "thief"."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from markupsafe import Markup

from ...metrics import Array
from ...widgets.chart import polyline
from ...widgets.drawings import thing, visitor
from ...widgets.live import Frame
from ...widgets.markup import Templates
from .figures import LONGEST, LinearModel, Visitors

html = Templates(__file__)
TOP = 1.08  # a map of drawn people has room above its scale for their heads
ERRORS = {"false_positives": "fp", "false_negatives": "fn"}  # each kind of mark's outcome
THIEF = thing("shopper", True, as_mark=True)
CORNERS = LONGEST * np.array([[0, 0], [1, 0], [1, TOP], [0, TOP], [0, 0]])


def points(features: Array | Sequence[Array]) -> str:
    return polyline(np.divide(features, LONGEST))


def _cut(model: LinearModel) -> tuple[list[Array], list[Array]]:
    """The corners of the part of the map where z is positive, and the two ends of its line."""
    region, ends = [], []
    for (start, z), (end, next_z) in pairwise(zip(CORNERS, model.z(CORNERS), strict=True)):
        if z >= 0:
            region.append(start)
        if (z >= 0) != (next_z >= 0):
            ends.append(start + (end - start) * z / (z - next_z))
            region.append(ends[-1])
    return region, ends


def line_frame(model: LinearModel, key: str = "") -> Frame:
    region, ends = _cut(model)
    return {f"{key}region": points(region), f"{key}line": points(ends)}


def boxes_frame(boxes: Array, key: str) -> Frame:
    """One polygon for all the boxes. It returns to the origin after each, which adds no area."""
    corners = [
        [(0, 0), (left, low), (right, low), (right, high), (left, high), (left, low)]
        for (left, low), (right, high) in boxes
    ]
    return {f"{key}region": points(np.array(corners))}


def marks_frame(these: Visitors, key: str = "") -> Frame:
    return {
        f"{key}thieves": points(these.features[these.actual]),
        f"{key}shoppers": points(these.features[~these.actual]),
    }


def errors_frame(these: Visitors, predicted: Array, key: str = "") -> Frame:
    return {
        f"{key}false_positives": points(these.features[predicted & ~these.actual]),
        f"{key}false_negatives": points(these.features[~predicted & these.actual]),
    }


def people_frame(these: Visitors, model: LinearModel) -> Frame:
    predicted = model.predicted(these.features)
    states = {
        f"person{n}": "stopped" if is_stopped else "" for n, is_stopped in enumerate(predicted)
    }
    return states | line_frame(model) | errors_frame(these, predicted)


def _drawn(people: Visitors) -> list[tuple[int, Array, str, Markup]]:
    """From the top of the map down, so that those who stand lower are in front.

    Each comes with the one kind of error that a model can make about them.
    """
    order = np.argsort(-people.features[:, 1], kind="stable").tolist()
    places, is_thief = people.features / LONGEST, people.actual.tolist()
    return [(n, places[n], "fn" if is_thief[n] else "fp", visitor(n, is_thief[n])) for n in order]


def map_view(
    says: str,
    marks: Sequence[str],
    *,
    key: str = "",
    lines: Sequence[str] = ("line",),
    people: Visitors | None = None,
    contours: Mapping[str, LinearModel] = {},
    drags: str = "",
    mark_size: float = 1,
) -> Markup:
    """`marks` and `lines` name entries of the frame, from the bottom layer up.

    `people` are drawn as themselves, and `contours` are fixed lines, by their labels.
    """
    labelled = []
    for label, model in contours.items():
        upper, lower = sorted(_cut(model)[1], key=lambda end: -end[1])
        inset = (upper - lower) / np.linalg.norm(upper - lower) * 0.12 * LONGEST
        labelled.append((label, points([upper, lower]), (upper - inset) / LONGEST))
    return html(
        "feature_map",
        says=says,
        marks=marks,
        errors=ERRORS,
        thief=THIEF,
        key=key,
        lines=lines,
        people=_drawn(people) if people else [],
        placed=marks_frame(people) if people else {},
        contours=labelled,
        drags=drags,
        mark_size=mark_size,
        longest=LONGEST,
    )
