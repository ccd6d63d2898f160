"""The people picture: a column of marks between each two stops of the threshold slider.

The columns come from the same counts as the matrix. On a phone, the browser joins them into fewer.
"""

import numpy as np
from markupsafe import Markup

from ...metrics import Array, Sweep
from ...teaching.scenarios.story import CELLS, Story
from ..drawings import thing
from ..live import Frame
from ..markup import Templates

html = Templates(__file__)
TALLEST = (32, 14)  # marks in a column, for the upper and the lower row


def _columns(counts: Sweep, story: Story) -> tuple[Array, Array]:
    above_line = counts.swapped() if story.is_swapped else counts
    return -np.diff(above_line.fp), -np.diff(above_line.tp)


def room_for(counts: Sweep, story: Story, height: float = 1) -> tuple[int, int]:
    """How many marks high each row needs to be. Fewer columns make larger marks, so fewer fit."""
    scale = height * min(1, max(0.2, len(counts.tp) / 100))
    upper, lower = (
        max(1, min(int(row.max()), round(most * scale)))
        for row, most in zip(_columns(counts, story), TALLEST, strict=True)
    )
    return upper, lower


def crowd_frame(counts: Sweep, story: Story) -> Frame:
    """The cases in each column. The browser chooses how many of them a mark stands for."""
    upper, lower = _columns(counts, story)
    return {"row0": upper.astype(int).tolist(), "row1": lower.astype(int).tolist()}


def crowd_view(
    counts: Sweep,
    story: Story,
    room: tuple[int, int],
    has_line: bool = True,
    on_stops: bool = False,
) -> Markup:
    """Marks `on_stops` stand at their scores. The one under the line has reached it."""
    flags = {"has_line": has_line, "on_stops": on_stops}
    headings = {cell: f"{cell.upper()} ({story.outcome(cell)})" for cell in CELLS}
    columns = len(counts.tp) - 1
    return html(
        "crowd", story=story, room=room, columns=columns, headings=headings, draw=thing, **flags
    )
