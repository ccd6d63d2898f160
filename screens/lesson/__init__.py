"""A lesson: one step at a time, with its text, its question and its picture."""

from functools import partial

from ...classroom.presenting import neighbours, place_in_plan, presented, tools_part
from ...classroom.rooms import room_part
from ...teaching.authoring.lesson import Lesson, Step
from ...teaching.course import Course
from ...teaching.query import Query
from ...widgets.card import attempts, exercise_parts, guess_card, shown_threshold
from ...widgets.definitions import with_definitions
from ...widgets.live import Scene, live
from ...widgets.markup import Templates
from ...widgets.page import Page, Part, heading_part
from .finish import finish_part

html = Templates(__file__)


def step_parts(course: Course, step: Step, query: Query) -> list[Part]:
    this, question = step.lesson, step.question
    if step is this.steps[-1]:
        return [Part("text", html("takeaways", step=step))]
    if question and step.skill:
        return exercise_parts(course, question, step.skill, query, "check", step.name)
    text = Part("text", html("text", step=step, has_answer=bool(question) or step.is_task))
    tried = attempts(question, query) if question else None
    is_open = not (tried and tried.is_over)
    is_still = is_open and (step.is_about_its_picture or "hold" in step.written)
    state = query.only("answer", "hide") if is_open and step.is_about_its_picture else query
    scene: Scene = this.module("scenes").picture(course, step.id, state)
    picture = partial(live, scene, state, lesson=this.path)
    if step.is_task:
        # Last, so that on a phone it does not push the picture away from the finger.
        return [text, picture(), Part("explanation", html("after", step=step))]
    if not question or not tried:
        return [text, picture()]
    card = guess_card(question, tried, html("after", step=step), step.name)
    if not tried.is_over:
        starts = shown_threshold(question, tried)
        return [text, card, picture(step.veil, starts, is_still)]
    return [text, card, picture(starts=shown_threshold(question, tried) | step.show)]


def render(course: Course, this: Lesson, query: Query) -> Page:
    number = query.integer("step", 1, len(this.steps), default=1)
    step, is_presenting = this.steps[number - 1], query.flag("present")
    is_last = step is this.steps[-1]
    back, onward = neighbours(course, step, query)
    steps = html(
        "steps",
        lesson=this,
        number=number,
        back=back,
        onward=onward,
        is_presenting=is_presenting,
        waits_for="answer" if step.question or step.is_task else "picture",
        planned=place_in_plan(course, step, query),
    )
    parts = [tools_part(query), Part("bar", steps, "seen", step.name), heading_part(step.heading)]
    parts += with_definitions(course, step_parts(course, step, query), this, step.name)
    if is_last:
        parts.append(finish_part(course, this))
    if is_presenting:
        parts.append(room_part(step.ballot))
    return Page(presented("step finish" if is_last else "step", query), parts)
