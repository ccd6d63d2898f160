"""A lesson's page: one step at a time, with its text, its question and its picture."""

from collections.abc import Callable, Mapping

from lessons.course import lesson

from . import address
from .card import attempts, card, shown_threshold
from .live import Scene, live
from .markup import render
from .panel import Part, panel


def show_lesson(path: str, pictures: Mapping[str, Callable[[], Scene]]) -> None:
    """`pictures` gives the scene for each step, by the step's id."""
    this = lesson(path)
    number = address.integer("step", 1, len(this.steps), default=1)
    step = this.steps[number - 1]
    bar = Part("bar", render("steps", lesson=this, number=number))
    heading = Part("heading", render("heading", text=step.heading))
    if step is this.steps[-1]:
        panel("closing", bar, heading, Part("text", render("takeaways", lesson=this, step=step)))
        return

    scene, text = pictures[step.id](), Part("text", render("prose", text=step.text))
    if not step.question:
        panel("step", bar, heading, text, live(scene))
        return

    tried = attempts(step.question)
    question = card(step.question, tried, step.after, [slider.param for slider in scene.sliders])
    starts = step.show | shown_threshold(step.question, tried)
    picture = live(scene, starts=starts) if tried.is_over else live(scene, step.veil)
    panel("step", bar, heading, text, question, picture)
