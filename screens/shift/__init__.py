"""The opening: twelve visitors at the door, then a threshold, then a whole day."""

from ...lessons.store import plain_shift, store
from ...teaching.course import Course
from ...teaching.query import Query
from ...widgets.live import live
from ...widgets.markup import Templates
from ...widgets.page import Page, Part, heading_part, prose_part
from .door import door_part
from .threshold import rope_scene
from .visitors import VISITORS, say

html = Templates(__file__)
LAST_STEP = "shift/day"  # progress keeps it like a lesson's step, and the game is then finished


def render(course: Course, query: Query) -> Page:
    if query.flag("day"):
        scene = live(plain_shift(course), query)
        return Page("shift home", [Part("heading", html("day"), "seen", LAST_STEP), scene])
    if (yours := query.integer("rope", 0, len(VISITORS), default=-1)) < 0:
        return Page("shift", [door_part(store(course))])
    told = [heading_part(say("rope_title")), prose_part(say("rope_text"))]
    scene = live(rope_scene(store(course), yours), query)
    return Page("shift", [*told, scene, Part("onward", html("onward"))])
