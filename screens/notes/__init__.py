"""A lesson as one page to read or print, made from the lesson's own steps."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from ...teaching.authoring.lesson import Lesson, Step
from ...teaching.authoring.templating import fill
from ...teaching.course import Course
from ...teaching.query import Query
from ...widgets.markup import Templates
from ...widgets.page import Page, Part
from ..lesson import step_parts

html = Templates(__file__)


def held_still(live: Part) -> Part:
    """A picture as it stands, with that one frame and no others."""
    track = json.loads(live.data["tracks"][0])
    moving = {key: cells[live.data["indices"][0]] for key, cells in track["moving"].items()}
    frame = json.dumps({"fixed": track["fixed"] | moving, "moving": {}})
    data = live.data | {"tracks": [frame] * len(live.data["tracks"]), "isStill": True}
    return replace(live, data=data)


def _step(course: Course, step: Step) -> Iterator[Part]:
    yield Part(f"step-{step.id}", html("step", step=step))
    for part in step_parts(course, step, Query.parse(f"reveal=1&{step.in_notes}")):
        if part.name == "live" and not step.skill:
            figure = html("picture", step=step, picture=part.html)
            yield replace(held_still(part), name=f"picture-{step.id}", html=figure)
    if step.question or step.after or step.methods:
        yield Part(f"answer-{step.id}", html("answer", step=step))


@cache
def _notes(course: Course, lesson: Lesson) -> Page:
    questions = fill(lesson.read("explain").get("questions", []), lesson.figures)
    opening = Part("heading", html("opening", lesson=lesson), "printable")
    steps = (part for step in lesson.steps for part in _step(course, step))
    closing = Part("explain", html("explain", course=course, lesson=lesson, questions=questions))
    return Page("reading narrow lesson-notes", [opening, *steps, closing])


def render(course: Course, query: Query) -> Page:
    if path := query.choice("lesson", ["", *course.lessons]):
        return _notes(course, course.lessons[path])
    return Page("reading narrow", [Part("text", html("contents", course=course))])
