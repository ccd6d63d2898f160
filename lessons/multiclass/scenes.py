from functools import cache

from ...metrics import grid
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.text.words import Words
from ...widgets.live import Scene
from ...widgets.slider import Slider
from .averaging import averaging
from .board import folding, leaning
from .guessing import top_k

say = Words(__file__)


def picture(course: Course, step: str, query: Query) -> Scene:
    match step:
        case "fold":
            return folding()
        case "gain-and-loss":
            return leaning(bonus_slider())
        case "averages":
            return averaging(bonus_slider())
        case "top-k":
            return top_k()
    raise KeyError(step)


@cache
def bonus_slider() -> Slider:
    return Slider("bonus", say("bonus"), grid(-4, 4, 0.5), 0, "{:+g}".format)
