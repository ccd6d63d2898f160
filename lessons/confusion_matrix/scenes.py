from functools import cache

from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.scenarios.story import CELLS
from ...teaching.text.words import Words
from ...widgets import drawings
from ...widgets.groups import group
from ...widgets.live import Scene, still
from ...widgets.markup import Templates
from ...widgets.piles import piles_view
from ...widgets.portraits import Portrait, portraits_view
from ...widgets.rates import readout
from ..models import guard
from ..store import compared, room_of, store
from .flipping import flipping
from .sorting import sorting

say, html = Words(__file__), Templates(__file__)


def picture(course: Course, step: str, query: Query) -> Scene:
    match step:
        case "ferret":
            return boast(course)
        case "sort":
            return sorting(store(course))
        case "names":
            return naming(course)
        case "fill":
            return your_matrix(course)
        case "flip":
            return flipping(store(course), guard(course, "you"))
        case "both-guards":
            return compared(course, ("you", "coworker"), ("accuracy",))
    raise KeyError(step)


@cache
def boast(course: Course) -> Scene:
    story, coworker = store(course), guard(course, "coworker")
    frame = readout(coworker, story, key="coworker.") | readout(guard(course, "ferret"), story)
    frame["boast"] = frame["coworker.accuracy"]
    guards = portraits_view(
        Portrait(drawings.guard(1), say("coworker"), "boast", is_given=True),
        Portrait(drawings.ferret(), say("ferret"), "accuracy", metric="accuracy"),
        height=14,
    )
    few = [drawings.visitor(look, look % 10 == 6) for look in range(20)]
    everyone = piles_view(story, "coworker.", pens="one", height=11.5, phone_height=11)
    walkers = html("walkers", few=few, everyone=group(say("coworkers_shift"), everyone))
    return Scene([], still(frame), wide=[guards, walkers])


@cache
def naming(course: Course) -> Scene:
    story = store(course)
    people = {cell: drawings.case_in(story, cell, 3 * n + 2) for n, cell in enumerate(CELLS)}
    names = {cell: say(f"names.{cell}") for cell in CELLS}
    view = html("outcomes", story=story, people=people, guard=drawings.guard())
    return Scene([], still(names), wide=[view])


@cache
def your_matrix(course: Course) -> Scene:
    story, yours = store(course), guard(course, "you")
    people = piles_view(story, room=room_of(yours), height=32, phone_height=17)
    return Scene([], still(readout(yours, story)), wide=[people])
