from dataclasses import replace
from functools import cache
from typing import cast

from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.questions.set_threshold import SetThreshold
from ...teaching.text.words import Words
from ...widgets.card import attempts
from ...widgets.gallery import digits_credit
from ...widgets.live import Scene
from ..models import guard
from .digit_cells import four_cells
from .envelope import opened, sealed
from .f1_curves import f1_curves
from .intervals import intervals
from .score_groups import calibration

say = Words(__file__)


def picture(course: Course, step: str, query: Query) -> Scene:
    return _credited(_picture(course, step, query))


@cache
def _credited(scene: Scene) -> Scene:
    return replace(scene, wide=[*scene.wide, digits_credit()])


def _picture(course: Course, step: str, query: Query) -> Scene:
    story, model = course.scenarios["digits"].story, query.choice("model", say.table("models"))
    lock = cast(SetThreshold, course.step("real-model/lock").question)
    chosen = float(lock.best[-1])
    match step:
        case "mistakes":
            return four_cells(model)
        case "lock":
            # Whatever was tried, the envelope opens at the threshold that the text explains.
            return opened(story, chosen) if attempts(lock, query).is_over else sealed(story)
        case "retune":
            return f1_curves(chosen)
        case "intervals":
            return intervals(guard(course, "coworker"))
        case "reliability":
            return calibration(model)
    raise KeyError(step)
