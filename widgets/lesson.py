"""A lesson's page: one step at a time, with its text, its question and its picture."""

from collections.abc import Callable, Mapping

from lessons.course import Step, lesson
from lessons.questions import FillMatrix, TypeNumber

from . import address, presenting
from .card import attempts, exercise_parts, guess_card, shown_threshold
from .live import Scene, live
from .markup import render
from .panel import Part, panel

Pictures = Mapping[str, Callable[[], Scene]]


def _body(step: Step, pictures: Pictures) -> list[Part]:
    if step is step.lesson.steps[-1]:
        return [Part("text", render("takeaways", lesson=step.lesson, step=step))]
    if step.question and step.skill:
        return exercise_parts(step.question, step.skill, step.name)
    # A presenter tells the story, unless the class needs its figures to work out an answer.
    has_figures = isinstance(step.question, TypeNumber | FillMatrix)
    text = Part("text", render("prose", text=step.text, is_optional=not has_figures))
    scene = pictures[step.id]()
    if not step.question:
        return [text, live(scene)]
    tried, params = attempts(step.question), ["pin", *(slider.param for slider in scene.sliders)]
    card = guess_card(step.question, tried, step.after, params, step.name)
    starts = shown_threshold(step.question, tried) | step.show
    return [text, card, live(scene, starts=starts) if tried.is_over else live(scene, step.veil)]


def show_lesson(path: str, pictures: Pictures) -> None:
    """`pictures` gives the scene for each step, by the step's id."""
    this = lesson(path)
    number = address.integer("step", 1, len(this.steps), default=1)
    step = this.steps[number - 1]
    back, onward = presenting.neighbours(step)
    bar = render(
        "steps",
        lesson=this,
        number=number,
        back=back,
        onward=onward,
        is_presenting=presenting.is_presenting(),
        planned=presenting.place_in_plan(step),
    )
    panel(
        presenting.layout("step"),
        presenting.tools(),
        Part("bar", bar, "seen", step.name),
        Part("heading", render("heading", text=step.heading)),
        *_body(step, pictures),
        presenting.room(step.ballot) if presenting.is_presenting() else None,
    )
