"""Drawn cases that walk between pens. Where they would be too small to see, they are marks."""

import math
from collections.abc import Mapping, Sequence
from typing import Literal

from markupsafe import Markup

from ...teaching.scenarios.story import CELLS, Story
from ..drawings import PEOPLE, case_in
from ..markup import Templates

html = Templates(__file__)
MOST = 2500  # cases that it draws well


def canvas_for(story: Story) -> Markup:
    """With the drawings that the script copies onto it."""
    looks = range(0, 10, 2) if story.thing in PEOPLE else [0]
    return html("specimens", story=story, draw=case_in, looks=looks)


def piles_view(
    story: Story,
    key: str = "",
    *,
    pens: Literal["cells", "sides", "stacked", "one"] = "cells",
    room: Mapping[str, int] = {},
    height: float = 24,
    phone_height: float = 13,
    codes: bool = True,
    named: Sequence[str] = CELLS,
    choice: str = "",
    toggles: bool = False,
    is_predicted: bool = True,
) -> Markup:
    """It shows the frame's `cells`, as `readout` gives them. Heights are in em.

    The `pens` are the four cells, the two decisions beside or above each other, or one for all.
    `room` is the most that each cell will hold: the pens share the space by it, and the cases keep
    one size. While the counts are veiled, the cases wait in one crowd. Given the parameter of a
    `choice`, each cell is a button to the frame's `cell.next`; if it `toggles`, `cell.picked` too.
    A pen for all shows the counts of only the `named` cells. Errors are marked only if the
    crowd `is_predicted`.
    """

    def held(cells: Sequence[str]) -> int:
        return sum(room.get(cell, 0) for cell in cells)

    def weight(row: Sequence[str]) -> float:
        """A rare class gets more than its proportion of the height."""
        return round(math.pow(max(room.get(cell, 1) for cell in row) or 1, 0.7), 1)

    drawn = {"story": story, "canvas": canvas_for(story), "codes": codes, "named": named}
    sizes = {"held": held, "weight": weight, "height": height, "phone_height": phone_height}
    drawn["marks_errors"] = is_predicted and pens != "cells"
    return html("piles", key=key, pens=pens, choice=choice, toggles=toggles, **drawn, **sizes)
