"""Pick the cells that a metric divides by, and see those people as its fraction."""

from collections.abc import Collection
from functools import cache
from itertools import combinations

from ...teaching.course import Course
from ...teaching.glossary import metric
from ...teaching.scenarios.story import CELLS
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.choice import Choice, show_me, show_me_view
from ...widgets.groups import columns, group
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.piles import piles_view
from ...widgets.rates import headline_view, readout
from ...widgets.sentence import sentence_view
from ..models import guard
from ..store import room_of, store

say, html = Words(__file__), Templates(__file__)
# Of those picked, whom each question counts: the thieves, or the people stopped.
COUNTED = {"precision": {"fn", "tp"}, "recall": {"fp", "tp"}}


def _id(picked: Collection[str]) -> str:
    """As released links number it."""
    return str(sum(2 ** CELLS.index(cell) for cell in picked))


@cache
def picking(course: Course, name: str, starts_solved: bool) -> Scene:
    story, matrix, wanted = store(course), guard(course, "you"), frozenset(metric(name).whole_cells)
    room = room_of(matrix)

    def half(key: str, cells: Collection[str]) -> Frame:
        counts = {cell: room[cell] if cell in cells else 0 for cell in CELLS}
        shown = {f"{key}.{cell}": display.count(count) for cell, count in counts.items()}
        return shown | {
            f"{key}.cells": [*counts.values()],
            key: display.count(sum(counts.values())),
        }

    def frame(picked: frozenset[str]) -> Frame:
        cells = [cell for cell in CELLS if cell in picked]
        extra, is_solved = [cell for cell in cells if cell not in wanted], picked == wanted
        phrase = "extra" if extra else f"done_{name}" if is_solved else "missing"
        stray = (extra or CELLS)[0]
        sentence = say(
            f"pick.{phrase if picked else 'none'}",
            who=story.who(stray).many,
            decision=story.decision(stray),
            wanted=say(f"pick.{name}"),
        )
        return (
            readout(matrix, story, [name])
            | half("top", picked & COUNTED[name])
            | half("bottom", picked)
            | {f"{cell}.next": _id(picked ^ {cell}) for cell in CELLS}
            | {f"{cell}.picked": cell in picked for cell in CELLS}
            | show_me(_id(wanted), _id([]), is_solved=is_solved)
            | {"sentence": sentence, "lit": cells}
        )

    subsets = (cells for size in range(len(CELLS) + 1) for cells in combinations(CELLS, size))
    states = {_id(cells): frozenset(cells) for cells in subsets}
    piles = piles_view(story, room=room, height=28, phone_height=11, choice="picked", toggles=True)
    sized = {cell: room[cell] for cell in wanted}
    top, bottom = (
        piles_view(story, key, pens="one", named=(), room=sized, height=11.5, phone_height=3.2)
        for key in ("top.", "bottom.")
    )
    fraction = html("fraction", name=name, top=top, bottom=bottom, result=headline_view([name]))
    asking = group(
        "", piles, html("prompt", said=sentence_view(), button=show_me_view("picked")), shared=True
    )
    return Scene(
        [Choice("picked", states, list(states).index(_id(wanted)) if starts_solved else 0)],
        each(frame),
        wide=[columns(asking, fraction, stacks=True, widths=(5, 4))],
    )
