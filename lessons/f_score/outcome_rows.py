"""Crowds of any size, cheaply: a shape that is tiled with drawn visitors.

A wide picture has a figure for each visitor. A phone has a larger figure for every ten.
"""

import math
from collections.abc import Mapping

from markupsafe import Markup

from ...metrics import Matrix
from ...teaching.scenarios.story import Story
from ...widgets.drawings import visitor
from ...widgets.live import Frame
from ...widgets.markup import Templates

html = Templates(__file__)
DEPTH = 4  # figures in a column of a wide picture
PER_FIGURE = 10  # visitors, on a phone
LEAST_ROOM = {"fn": 52, "tp": 52, "fp": 80}  # visitors, so that a cell has room for its heading
FLOOR = (2400, 600)  # the width and height of the true negatives' cell
SIZES = (60, 37.5, 24, 10, 3.75)  # a figure's width in that cell, as the crowd grows


def outline(count: float, depth: int = DEPTH, width: float = 1) -> str:
    """SVG's points around so many figures, in columns of `depth`. Each is two widths tall."""
    full, rest = divmod(math.ceil(count), depth)
    corners = [(0, 0), (full + 1, 0), (full + 1, rest), (full, rest), (full, depth), (0, depth)]
    return " ".join(f"{x * width:g},{2 * y * width:g}" for x, y in corners)


def outcome_rows_view(story: Story, rows: Mapping[str, tuple[str, Matrix]]) -> Markup:
    """A title and a matrix for each key of the frame. The true negatives are left out."""
    room = {
        cell: max(least, *(getattr(matrix, cell) for _, matrix in rows.values())) + 2 * DEPTH
        for cell, least in LEAST_ROOM.items()
    }
    drawing = {"visitor": visitor, "outline": outline, "depth": DEPTH, "per_figure": PER_FIGURE}
    return html("outcome_rows", story=story, rows=rows, room=room, **drawing)


def true_negatives_frame(shoppers: float) -> Frame:
    """They are drawn at the largest size at which they all fit."""
    depths = {size: int(FLOOR[1] / size / 2) for size in SIZES}
    frame: Frame = {}
    for scale, figures in {"singly": shoppers, "in-tens": shoppers / PER_FIGURE}.items():
        fitting = next(size for size in SIZES if figures <= depths[size] * FLOOR[0] / size)
        for n, size in enumerate(SIZES):
            frame[f"{scale}{n}"] = outline(figures, depths[size], size) if size == fitting else ""
    return frame


def true_negatives_view(story: Story) -> Markup:
    return html("true_negatives", story=story, sizes=SIZES, floor=FLOOR, visitor=visitor)
