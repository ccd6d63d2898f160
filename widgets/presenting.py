"""The instructor's tools on a lesson or the lab: presenting, sharing and votes."""

import os

from classroom.plans import plans
from lessons.course import Lesson, Step, course
from lessons.texts import say

from . import address
from .markup import render
from .panel import Part
from .rooms.screens import presenter_part


def is_presenting() -> bool:
    return address.flag("present")


def layout(name: str) -> str:
    if not is_presenting():
        return name
    return f"{name} presenting{' with-text' * address.flag('text')}"


def students_url() -> str:
    """The app's address for other people, if the command was told or found one."""
    return os.environ.get("THRESHOLD_LAB_URL", "")


def tools(can_save: bool = False) -> Part:
    """Only the lab can be saved. It follows the last lesson, so a clicker can go back there."""
    last = course()[-1] if can_save and is_presenting() else None
    html = render(
        "class/tools",
        is_presenting=is_presenting(),
        is_hidden=address.flag("hide") and not is_presenting(),
        can_save=can_save,
        back=last.link(last.steps[-1].id) if last else None,
    )
    return Part("tools", html, "tools", {"url": students_url()})


def room(question: str | None = None, scenario: str | None = "guard-you") -> Part:
    return presenter_part(question, scenario, students_url())


def place_in_plan(step: Step) -> str:
    plan = plans().get(address.text("plan"))
    for number, item in enumerate(plan.items if plan else (), 1):
        if plan and item.step is step:
            phrase = "plan.vote" if item.is_vote else "plan.place"
            return say(phrase, number=number, steps=len(plan.items), minutes=item.minutes)
    return ""


def neighbours(this: Lesson, step: Step) -> tuple[str | None, str | None]:
    """The links before and after a step: along the class plan in the URL, or else the course."""
    link = this.link(step.id)
    before, after = this.preceding, this.following
    onward = after.link(after.steps[0].id) if after else "lab"
    plan = plans().get(address.text("plan")) if is_presenting() else None
    if plan and link in plan.links:
        route = [None, *plan.links, onward]
    else:
        back = before.link(before.steps[-1].id) if before else None
        route = [back, *(this.link(each.id) for each in this.steps), onward]
    return route[route.index(link) - 1], route[route.index(link) + 1]
