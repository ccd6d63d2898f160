"""The instructor's tools on a lesson or the lab: presenting, sharing and votes."""

import os

from classroom.plans import Plan, plans
from classroom.rooms import HOURS
from lessons.course import Step, all_steps
from lessons.texts import say

from . import address
from .markup import render
from .panel import Part


def is_presenting() -> bool:
    return address.flag("present")


def layout(name: str) -> str:
    if not is_presenting():
        return name
    return f"{name} presenting{' with-text' * address.flag('text')}"


def students_url() -> str:
    """The app's address for other people, if the command was told or found one."""
    return os.environ.get("THRESHOLD_LAB_URL", "")


def tools(back: Step | None = None, can_save: bool = False, way_out: str = "") -> Part:
    """On a page with no bar of steps, a clicker goes `back` to the step that led here.

    Presenting ends on the same page, unless `way_out` links to another.
    """
    html = render(
        "class/tools",
        is_presenting=is_presenting(),
        is_hidden=address.flag("hide") and not is_presenting(),
        can_save=can_save,
        back=back,
    )
    return Part("tools", html, "tools", {"url": students_url(), "wayOut": way_out})


def room(ballot: str | None = None) -> Part:
    """The controls of a vote. `ballot` names what this page can ask, if anything."""
    data = {"ballot": ballot, "url": students_url()}
    return Part(
        "room", render("rooms/presenter", hours=HOURS, poll=say("room.where")), "presenter", data
    )


def _plan() -> Plan | None:
    return plans().get(address.text("plan")) if is_presenting() else None


def place_in_plan(step: Step) -> str:
    items = plan.items if (plan := _plan()) else ()
    for number, item in enumerate(items, 1):
        if item.step is step:
            phrase = "plan.vote" if item.is_vote else "plan.place"
            return say(phrase, number=number, steps=len(items), minutes=item.minutes)
    return ""


def neighbours(step: Step) -> tuple[str | None, str | None]:
    """The links before and after a step: along the class plan in the URL, or else the course."""
    plan = _plan()
    if plan and step.link in plan.links:
        route = [None, *plan.links]
    else:
        route = [None, *(each.link for each in all_steps()), "lab"]
    return route[route.index(step.link) - 1], route[route.index(step.link) + 1]
