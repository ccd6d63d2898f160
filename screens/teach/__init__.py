"""The instructor's page. It opens on three choices: a lecture, homework, or results."""

from collections.abc import Iterator
from dataclasses import replace

from ...classroom import builder
from ...classroom.hand_ins import gradebook_part
from ...classroom.homework import PARAMETERS, homework_parts
from ...classroom.presenting import closing_part, plan_part, presented, tools_part
from ...classroom.presenting.own_items import item_page, opening_page
from ...classroom.presenting.plans import Plan, chosen_plan, plan_in, plans
from ...classroom.rooms import room_part
from ...teaching.course import Course
from ...teaching.own.lab_view import LabView
from ...teaching.own.links import LONGEST, PREFIX
from ...teaching.own.table import Faults
from ...teaching.query import Query
from ...teaching.text.words import Words
from ...widgets.live import live
from ...widgets.markup import Templates
from ...widgets.page import Page, Part
from ...widgets.workbench.options import Options
from ..lab import playground
from .papers import FORMS, paper_page
from .stills import Still

say, html = Words(__file__), Templates(__file__)
MAIN_VIEWS = ("lecture", "homework", "hand-ins")
OWN_VIEWS = ("plan", "scenario", "course")


def _scenario_tab(course: Course, query: Query) -> list[Part]:
    try:
        scenario = course.scenario_in(query, "scenario")
    except Faults as faults:
        return [builder.scenario_form(course), builder.faults_part(faults, with_labels=True)]
    form = builder.scenario_form(course, scenario)
    if not scenario:
        return [form]
    scene = playground(scenario, Options(show=("costs",) if scenario.costs else ()))
    return [form, Part("uses", html("uses", scenario=scenario)), live(scene, query)]


def _preview(course: Course, query: Query) -> Part:
    """The editor sends the item as a plan of its own."""
    try:
        plan, faults = plan_in(course, query, "preview"), ""
    except Faults as found:
        plan, faults = None, builder.faults_part(found, with_labels=True).html
    if not plan:
        return Part("preview", html("preview", item=None, faults=faults))
    return Still(course, plan.items[0]).part("preview", "preview")


def _homework(course: Course, query: Query) -> list[Part]:
    """The Story box offers unfinished scenarios too, and one of those must not take the page."""
    try:
        return homework_parts(course, query)
    except Faults as faults:
        form, *_ = homework_parts(course, query.only(*set(PARAMETERS) - {"story", "own"}))
        chosen = form.data | {name: query.text(name, LONGEST) for name in ("story", "own")}
        return [replace(form, data=chosen), builder.faults_part(faults, with_labels=True)]


def _screen_of(course: Course, plan: Plan, query: Query) -> Page | None:
    """What a class may see of a plan, if the query asks for any of it."""
    place = query.integer("item", 0, len(plan.items), default=plan.closing)
    if not place:
        return opening_page(plan, query)
    if place < plan.closing and (page := item_page(plan, place, query)):
        return page
    if form := query.choice("print", ("", *FORMS)):
        return paper_page(course, plan, form)
    if query.flag("present"):
        # The plan shows the answers, so neither the way out nor a shared link leads to it.
        shared, (back, _) = f"teach?plan={plan.ending_id}&takeaways=1", plan.turns(plan.closing)
        tools = tools_part(query, back=back, way_out="./", shared=shared)
        return Page(presented("step", query), [tools, closing_part(plan), room_part()])
    return Page("step", [closing_part(plan)]) if query.flag("takeaways") else None


def _tabs(view: str) -> Part:
    return Part("tabs", html("tabs", view=view, main=MAIN_VIEWS, own=OWN_VIEWS))


def common_states(course: Course) -> Iterator[str]:
    """The queries that its links lead to, which a static site renders ahead."""
    yield from (f"view={view}" for view in (*MAIN_VIEWS, *OWN_VIEWS))
    for id, plan in plans(course).items():
        yield from (f"plan={id}", f"view=lecture&plan={id}")
        own = (n for n, item in enumerate(plan.items, 1) if item.kind in ("slide", "question"))
        yield from (f"item={place}&present=1&plan={id}" for place in (0, *own))


def is_slow(course: Course, query: Query) -> bool:
    """Whether it draws the lab on a lecturer's own scenario, which may have 100,000 cases."""
    try:
        printed = plan_in(course, query) if query.text("print") else None
        drawn = [printed, plan_in(course, query, "preview")]
    except Faults:
        return False
    contents = (item.content for plan in drawn if plan for item in plan.items)
    return any(isinstance(each, LabView) and PREFIX in each.query for each in contents)


def render(course: Course, query: Query) -> Page:
    match view := query.choice("view", ("", *MAIN_VIEWS, *OWN_VIEWS)):
        case "scenario":
            return Page("reading building", [_tabs(view), *_scenario_tab(course, query)])
        case "plan":
            ready = [plan.values for plan in plans(course.built_in).values()]
            parts = [_tabs(view), builder.plan_form(course, ready), _preview(course, query)]
            return Page("reading planning", parts)
        case "course":
            return Page("reading", [_tabs(view), builder.course_form(course)])
        case "homework":
            return Page("reading setting-homework", [_tabs(view), *_homework(course, query)])
        case "hand-ins":
            votes = Part("votes", html("votes"))
            return Page("reading", [_tabs(view), gradebook_part(course), votes, room_part()])
    plan = chosen_plan(course, query)
    if page := _screen_of(course, plan, query):
        return page
    # A link without a view is known by its parameters.
    if not view and any(map(query.text, PARAMETERS)):
        return Page("reading setting-homework", [_tabs("homework"), *_homework(course, query)])
    if view or query.text("plan"):
        return Page("reading", [_tabs("lecture"), room_part(), plan_part(course, plan)])
    return Page("reading choosing", [Part("choices", html("choices", views=MAIN_VIEWS))])
