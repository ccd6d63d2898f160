"""The store's pictures that several lessons show."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from markupsafe import Markup

from ..metrics import Matrix
from ..teaching.course import Course
from ..teaching.scenarios.cases import Summary
from ..teaching.scenarios.scenario import summary_of
from ..teaching.scenarios.story import CELLS, Story
from ..teaching.text.words import Words
from ..widgets.drawings import ferret
from ..widgets.drawings import guard as drawn_guard
from ..widgets.live import Scene
from ..widgets.sentence import sentence_view
from ..widgets.slider import Slider, threshold_slider
from ..widgets.threshold_scene import cut

say = Words(__file__)


def store(course: Course) -> Story:
    return course.scenarios["guard-you"].story


def shift(course: Course, separation: float = 100) -> Summary:
    return summary_of(course.scenarios["guard-you"], separation=separation)


def thieves_slider(proportions: Sequence[float]) -> Slider:
    marks = {say("safer_store"): 1, say("usual_store"): 10.5}
    return Slider("prevalence", say("thieves"), proportions, 10.5, "{:g}%".format, marks)


@cache
def plain_shift(course: Course) -> Scene:
    """For a newcomer: the visitors and a threshold, with no metric."""
    scene = cut(shift(course), store(course), threshold_slider(50), can_pin=False)
    return replace(scene, main=[*scene.main, sentence_view()], side=[])


def guard_name(who: str) -> str:
    return say(f"names.{who}")


def drawn(who: str) -> Markup:
    return ferret() if who == "ferret" else drawn_guard(int(who == "coworker"))


def room_of(*matrices: Matrix) -> dict[str, int]:
    return {cell: int(max(getattr(matrix, cell) for matrix in matrices)) for cell in CELLS}
