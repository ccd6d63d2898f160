"""The people picture: a column of marks between each two stops of the threshold slider.

The columns come from the same counts as the matrix, so no mark is on the wrong side of the line.
"""

import math

import numpy as np
from markupsafe import Markup

from ...metrics import Array, Sweep
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ..live import Frame
from ..markup import Templates

say, html = Words(__file__), Templates(__file__)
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


def _cases_per_mark(tallest: int, room: int) -> int:
    needed = max(1, math.ceil(tallest / room))
    scale = 10 ** (len(str(needed)) - 1)
    return int(next(step * scale for step in (1, 2, 3, 4, 5, 10) if step * scale >= needed))


def crowd_frame(counts: Sweep, story: Story, room: tuple[int, int]) -> Frame:
    frame: Frame = {}
    for row, (cases, height) in enumerate(zip(_columns(counts, story), room, strict=True)):
        unit = _cases_per_mark(int(cases.max()), height)
        frame[f"row{row}"] = np.ceil(cases / unit).astype(int).tolist()
        frame[f"row{row}.unit"] = say("unit", cases=display.count(unit)) if unit > 1 else ""
    return frame


def crowd_view(
    counts: Sweep,
    story: Story,
    room: tuple[int, int],
    has_line: bool = True,
    on_stops: bool = False,
) -> Markup:
    """Marks `on_stops` stand at their scores. The one under the line has reached it."""
    flags = {"has_line": has_line, "on_stops": on_stops}
    return html("crowd", story=story, room=room, columns=len(counts.tp) - 1, **flags)
