"""Crowds of any size, cheaply: a shape that is tiled with one drawn visitor for each case."""

import math
from collections.abc import Mapping

from markupsafe import Markup

from ...metrics import Matrix
from ...teaching.scenarios.story import Story
from ...widgets.drawings import visitor
from ...widgets.live import Frame
from ...widgets.markup import Templates

html = Templates(__file__)
DEPTH = 4  # visitors in a column of a replay
FLOOR = (2400, 600)  # the shop floor's width and height
SIZES = (60, 24, 10, 3.75)  # a visitor's width on it, as the view draws back


def outline(count: float, depth: int, width: float = 1) -> str:
    """SVG's points around so many visitors, in columns of `depth`. Each is two widths tall."""
    full, rest = divmod(int(count), depth)
    corners = [(0, 0), (full + 1, 0), (full + 1, rest), (full, rest), (full, depth), (0, depth)]
    return " ".join(f"{x * width:g},{2 * y * width:g}" for x, y in corners)


def replays_view(story: Story, titled: Mapping[str, tuple[str, Matrix]]) -> Markup:
    """A title and a matrix for each key of the frame: everyone but the shoppers left alone."""

    def across(count: float) -> int:
        return math.ceil(count / DEPTH)

    matrices = [matrix for _, matrix in titled.values()]
    # The labels need room even where few stand under them.
    rope = max(max(across(m.fn), 12) for m in matrices) + 1
    width = rope + max(across(m.tp) + max(across(m.fp), 22) for m in matrices) + 2
    rows = [
        (key, title, [(cell, x, outline(getattr(m, cell), DEPTH)) for cell, x in starts.items()])
        for key, (title, m) in titled.items()
        for starts in [{"fn": 0.5, "tp": rope + 0.5, "fp": rope + across(m.tp) + 1.5}]
    ]
    sizes = {"rope": rope, "width": width, "height": 2 * DEPTH}
    return html("replays", story=story, rows=rows, visitor=visitor, **sizes)


def floor_frame(shoppers: float) -> Frame:
    """They are drawn at the largest size at which they all fit."""
    depths = {size: int(FLOOR[1] / size / 2) for size in SIZES}
    fitting = next(size for size in SIZES if shoppers <= depths[size] * FLOOR[0] / size)
    return {
        f"floor{n}": outline(shoppers, depths[size], size) if size == fitting else ""
        for n, size in enumerate(SIZES)
    }


def floor_view(story: Story) -> Markup:
    return html("floor", story=story, sizes=SIZES, floor=FLOOR, visitor=visitor)
