from functools import cache

from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.scenarios.story import CELLS
from ...teaching.text.words import Words
from ...widgets import drawings
from ...widgets.groups import columns, group
from ...widgets.live import Frame, Scene, still
from ...widgets.markup import Templates
from ...widgets.matrix import matrix_view
from ...widgets.piles import piles_view
from ...widgets.portraits import Portrait, portraits_view
from ...widgets.rates import headline_view, readout
from ..models import guard
from ..store import drawn, guard_name, room_of, store
from .layouts import layouts
from .sorting import sorting

say, html = Words(__file__), Templates(__file__)


def picture(course: Course, step: str, query: Query) -> Scene:
    match step:
        case "ferret":
            return coworker_and_ferret(course)
        case "sort":
            return sorting(store(course))
        case "names":
            return named_cells(course)
        case "fill":
            return your_matrix(course)
        case "flip":
            return layouts(store(course), guard(course, "you"))
        case "both-guards":
            return both_guards(course)
    raise KeyError(step)


@cache
def coworker_and_ferret(course: Course) -> Scene:
    story, coworker = store(course), guard(course, "coworker")
    frame = readout(coworker, story, key="coworker.") | readout(guard(course, "ferret"), story)
    frame["given_accuracy"] = frame["coworker.accuracy"]
    guards = portraits_view(
        Portrait(drawings.guard(1), say("coworker"), "given_accuracy", is_given=True),
        Portrait(drawings.ferret(), say("ferret"), "accuracy", metric="accuracy"),
        height=14,
    )
    few = [drawings.visitor(look, look % 10 == 6) for look in range(20)]
    everyone = piles_view(story, "coworker.", pens="one", height=11.5, phone_height=11)
    visitors = html("visitors", few=few, everyone=group(say("coworkers_shift"), everyone))
    return Scene([], still(frame), wide=[guards, visitors])


@cache
def named_cells(course: Course) -> Scene:
    story = store(course)
    people = {cell: drawings.case_in(story, cell, 3 * n + 2) for n, cell in enumerate(CELLS)}
    names = {cell: say(f"names.{cell}") for cell in CELLS}
    view = html("named_cells", story=story, people=people, guard=drawings.guard())
    return Scene([], still(names), wide=[view])


@cache
def your_matrix(course: Course) -> Scene:
    story, yours = store(course), guard(course, "you")
    people = piles_view(story, room=room_of(yours), height=32, phone_height=17)
    return Scene([], still(readout(yours, story)), wide=[people])


@cache
def both_guards(course: Course) -> Scene:
    story, matrices = store(course), {who: guard(course, who) for who in ("you", "coworker")}
    room = room_of(*matrices.values())
    frame: Frame = {}
    views = []
    for who, matrix in matrices.items():
        key = f"{who}."
        frame |= readout(matrix, story, ["accuracy"], key)
        people = piles_view(story, key, room=room, height=25, phone_height=10)
        accuracy = headline_view(["accuracy"], key, bare=True)
        counts = matrix_view(story, key, codes=False)
        parts = {"accuracy": accuracy, "people": people, "counts": counts}
        views.append(html("guard_matrix", name=guard_name(who), drawing=drawn(who), **parts))
    both = html("both_guards", guards=columns(*views, stacks=True))
    return Scene([], still(frame), wide=[both])
