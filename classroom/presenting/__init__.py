"""The instructor's tools on a lesson or the lab, and the way through a plan."""

from markupsafe import Markup

from ...teaching.authoring.lesson import Step
from ...teaching.course import Course
from ...teaching.own.file import READY_PLANS
from ...teaching.query import Query
from ...teaching.text.words import Words
from ...widgets.markup import Templates
from ...widgets.page import Part
from ...widgets.switch import switch_view
from ..builder import served_values
from ..sharing import LONGEST_LINK, loopback_warning
from .plans import OPENING, Item, Plan, plan_in, plans

say, html = Words(__file__), Templates(__file__)


def presented(layout: str, query: Query) -> str:
    if not query.flag("present"):
        return layout
    return f"{layout} presenting without-text" if query.flag("no_text") else f"{layout} presenting"


def tools_part(
    query: Query,
    back: str | None = None,
    can_save: bool = False,
    way_out: str = "",
    shared: str = "",
    start: str = "",
) -> Part:
    """On a page with no bar of steps, a clicker goes `back` to the link that led here.

    Presenting ends on the same page, unless `way_out` links to another. Share gives the page's
    own link, unless there is a `shared` one. Resetting the page sets the query `start`.
    """
    tools = html(
        "tools",
        is_presenting=query.flag("present"),
        is_hidden=query.flag("hide"),
        can_save=can_save,
        back=back,
        loopback=loopback_warning(),
        longest=LONGEST_LINK,
    )
    return Part("tools", tools, "tools", {"wayOut": way_out, "shared": shared, "start": start})


def plan_part(course: Course, plan: Plan) -> Part:
    known = plans(course) | {plan.id: plan}
    lengths = {id: say("plan.minutes", minutes=id) for id in known if id in READY_PLANS}
    switch = switch_view("plan", plan.id, say("plan.label"), lengths)
    others = {
        id: course.lessons.get(id, each).title for id, each in known.items() if id not in lengths
    }
    served = served_values(course)
    shown = html(
        "plan",
        plan=plan,
        switch=switch,
        others=others,
        served=served.get("plans", {}),
        opening=OPENING,
    )
    return Part("plan", shown, "plan", {"served": served, "plan": plan.values})


def item_notes(item: Item) -> Markup:
    return html("notes", item=item)


def closing_part(plan: Plan) -> Part:
    return Part("text", html("closing", plan=plan))


def _plan(course: Course, step: Step, query: Query) -> Plan | None:
    """The plan that is being presented, if it has this step."""
    plan = plan_in(course, query) if query.flag("present") else None
    return plan if plan and step.link in plan.links else None


def place_text(plan: Plan, place: int) -> str:
    if not place:
        return ""
    item = plan.items[place - 1]
    phrase = "plan.vote" if item.is_vote else "plan.place"
    return say(phrase, number=place, steps=len(plan.items), minutes=item.minutes)


def place_in_plan(course: Course, step: Step, query: Query) -> str:
    plan = _plan(course, step, query)
    return place_text(plan, plan.links.index(step.link) + 1) if plan else ""


def neighbours(course: Course, step: Step, query: Query) -> tuple[str | None, str | None]:
    """The links before and after a step: along the class plan in the query, or else the course."""
    if plan := _plan(course, step, query):
        return plan.turns(plan.links.index(step.link) + 1)
    this = step.lesson
    last = "lab" if query.flag("present") else "exam"  # the exam has no presenter's keys
    lessons, end = ([this], "./") if this.is_aside else (course.core, last)
    route = [None, *(other.link for lesson in lessons for other in lesson.steps), end]
    return route[route.index(step.link) - 1], route[route.index(step.link) + 1]
