"""Deciding at the door. Python lists every tally that a shift can reach, so no tap waits."""

from functools import cache
from typing import Any

from ...metrics import confusion_matrix
from ...teaching.scenarios.story import CELLS, Story
from ...teaching.text import display
from ...widgets.drawings import guard, visitor
from ...widgets.markup import Templates
from ...widgets.page import Part
from .visitors import MISTAKE, VISITORS, mistakes, say

html = Templates(__file__)
CALLS = {"g": False, "s": True}  # as the URL spells a decision: let go, or stop


def _tallies() -> dict[str, dict[str, Any]]:
    """Each has its counts, and the tally that each decision leads to. The first is "start"."""
    found: dict[str, dict[str, Any]] = {}

    def reach(stops: list[bool]) -> str:
        name, tally = "start", {"counts": dict.fromkeys(CELLS, "0")}
        if stops:
            matrix = confusion_matrix([each.steals for each in VISITORS[: len(stops)]], stops)
            counts = {cell: display.count(getattr(matrix, cell)) for cell in CELLS}
            name, tally = " ".join(counts.values()), {"counts": counts}
        if name not in found:
            if len(stops) < len(VISITORS):
                rest = {call: reach([*stops, is_stop]) for call, is_stop in CALLS.items()}
            else:
                rest = {"mistakes": str(mistakes(matrix))}
            found[name] = tally | rest
        return name

    reach([])
    return found


def _cell(is_thief: bool, is_stopped: bool) -> str:
    matrix = confusion_matrix([is_thief], [is_stopped])
    return next(cell for cell in CELLS if getattr(matrix, cell))


@cache
def door_part(story: Story) -> Part:
    cells = [{call: _cell(each.steals, stop) for call, stop in CALLS.items()} for each in VISITORS]
    markup = html(
        "door",
        story=story,
        visitors=VISITORS,
        cells=cells,
        draw=visitor,
        guard=guard(),
        mistake=MISTAKE,
    )
    truths = [
        {call: say(f"truth.{cell}", number=number) for call, cell in each.items()}
        for number, each in enumerate(cells, 1)
    ]
    return Part(
        "door", markup, "door", {"tallies": _tallies(), "truths": truths, "reads": ["calls"]}
    )
