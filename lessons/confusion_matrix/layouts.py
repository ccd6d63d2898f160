"""The four cells as tiles that slide to their places in another layout."""

from functools import cache

from ...metrics import Matrix
from ...teaching.scenarios.story import CELLS, Story
from ...teaching.text.words import Words, capital
from ...widgets.choice import Choice, choice_view, pressed
from ...widgets.drawings import case_in
from ...widgets.groups import columns
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.rates import readout

say, html = Words(__file__), Templates(__file__)


def _heading(cell: str, name: str) -> str:
    return say(f"classes.{cell}", name=capital(name))


@cache
def layouts(story: Story, matrix: Matrix) -> Scene:
    titles = say.table("rows.options")
    choices = [Choice(p, {id: id for id in say.table(p)["options"]}) for p in ("rows", "first")]

    def frame(rows: str, first: str) -> Frame:
        order = ("tn", "fn", "fp", "tp") if rows == "predicted" else CELLS
        order = order[::-1] if first == "positive" else order
        diagonal = order[::3]
        headings = {
            "actual": [_heading(cell, story.who(cell).one) for cell in diagonal],
            "predicted": [_heading(cell, story.decision(cell)) for cell in diagonal],
        }
        down = headings.pop(rows)
        [(other, across)] = headings.items()
        return (
            readout(matrix, story, ())
            | pressed(choices[0], rows)
            | pressed(choices[1], first)
            | {f"{cell}.corner": str(order.index(cell)) for cell in CELLS}
            | {"axis.rows": titles[rows], "axis.columns": titles[other]}
            | {f"heading{n}": text for n, text in enumerate([*across, *down])}
        )

    people = {cell: case_in(story, cell, 3 * n + 2) for n, cell in enumerate(CELLS)}
    switches = columns(*(choice_view(each, **say.table(each.param)) for each in choices))
    return Scene(choices, each(frame), wide=[switches, html("layouts", story=story, people=people)])
