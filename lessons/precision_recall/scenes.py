from dataclasses import replace
from functools import cache

from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.scenarios.story import Story
from ...teaching.text.words import Words
from ...widgets.live import Frame, Scene, still
from ...widgets.rates import PAIR, readout
from ...widgets.switch import switch_view
from ..brand import MODELS, brand, model_name, side_by_side
from ..models import guard, judged
from ..overlap import overlap_frame, overlap_view
from ..store import drawn, guard_name, store
from .picking import picking

say = Words(__file__)


def picture(course: Course, step: str, query: Query) -> Scene:
    match step:
        case "pick-precision":
            return picking(course, "precision", query.flag("reveal"))
        case "pick-recall":
            return picking(course, "recall", query.flag("reveal"))
        case "both-guards":
            return guards(course, ("you", "coworker"), 16.3, 9)
        case "undefined":
            return guards(course, ("ferret",), 32, 11)
        case "brand":
            return side_by_side(course, PAIR)
        case "per-class":
            return both_classes(brand(course), query.choice("model", MODELS))
    raise KeyError(step)


@cache
def guards(course: Course, names: tuple[str, ...], height: float, phone_height: float) -> Scene:
    story, matrices = store(course), {who: guard(course, who) for who in names}
    room = int(max(max(matrix.fn, matrix.tp) for matrix in matrices.values()))
    frame: Frame = {}
    for who, matrix in matrices.items():
        frame |= readout(matrix, story, PAIR, f"{who}.") | overlap_frame(matrix, f"{who}.")
    views = [
        overlap_view(
            story,
            f"{who}.",
            room=room,
            height=height,
            phone_height=phone_height,
            name=guard_name(who),
            drawing=drawn(who),
            is_alone=len(names) == 1,
            is_given=who == "you",
        )
        for who in names
    ]
    return Scene([], still(frame), wide=views)


@cache
def both_classes(story: Story, model: str) -> Scene:
    matrix = judged(MODELS[model], 16)
    frame: Frame = {}
    views = [switch_view("model", model, say("model"), {each: model_name(each) for each in MODELS})]
    swapped = replace(story.swapped(), fp=say("wrongly_allowed"))
    for name, key, told, counts in (
        ("safe", "safe.", swapped, matrix.swapped()),  # first, as the guess is about it
        ("unsafe", "", story, matrix),
    ):
        frame |= readout(counts, told, PAIR, key) | overlap_frame(counts, key)
        room = int(matrix.negatives)
        views.append(overlap_view(told, key, room=room, height=15, phone_height=9, name=say(name)))
    return Scene([], still(frame), wide=views)
