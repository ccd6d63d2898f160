from functools import cache

from ...metrics import grid
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.text.words import Words
from ...widgets.live import Scene
from ...widgets.slider import Slider
from .averaging import averaging
from .class_matrix import one_vs_rest, with_bonus
from .top_k import top_k

say = Words(__file__)


def picture(course: Course, step: str, query: Query) -> Scene:
    match step:
        case "fold":
            return one_vs_rest()
        case "gain-and-loss":
            return with_bonus(bonus_slider())
        case "averages":
            return averaging(bonus_slider())
        case "top-k":
            return top_k()
    raise KeyError(step)


def _signed(bonus: float) -> str:
    return f"{bonus:+g}".replace("-", "−") if bonus else "0"


@cache
def bonus_slider() -> Slider:
    return Slider("bonus", say("bonus"), grid(-4, 4, 0.5), 0, _signed)
