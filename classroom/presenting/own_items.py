"""The screens of a plan that belong to no lesson: its opening, and the lecturer's own items."""

from dataclasses import replace

from markupsafe import Markup

from ...teaching.course import Course
from ...teaching.own.lab_view import LabView
from ...teaching.own.links import link_id, question_id
from ...teaching.own.question import OwnQuestion
from ...teaching.own.slide import Slide
from ...teaching.query import Query
from ...teaching.questions.question import Question
from ...widgets.card import attempts, guess_card
from ...widgets.page import Page, Part, heading_part
from ..rooms import room_part
from . import html, place_text, presented, say, tools_part
from .plans import Plan, plan_in


def slide_text(slide: Slide) -> Markup:
    return html("slide", slide=slide)


def _bar(plan: Plan, place: int) -> Part:
    back, onward = plan.turns(place)
    return Part("bar", html("bar", back=back, onward=onward, place=place_text(plan, place)))


def _card(question: OwnQuestion, query: Query) -> Part:
    """With a script of its own, because the answer is no part of a learner's progress."""
    explanation = html("explanation", question=question)
    card = guess_card(question, attempts(question, query), explanation, "")
    return replace(card, behaviour="own_card")


def opening_page(plan: Plan, query: Query) -> Page:
    parts = [tools_part(query, way_out="./", shared="./"), heading_part(plan.title)]
    if query.flag("present"):
        parts += [room_part(is_opening=True), _bar(plan, 0)]
    return Page(presented("step opening-screen", query), parts)


def item_page(plan: Plan, place: int, query: Query) -> Page | None:
    """A slide or a question. Its shared link holds that item alone, without its notes."""
    item, ballot = plan.items[place - 1], None
    if isinstance(item.content, Slide):
        parts = [heading_part(item.heading), Part("text", slide_text(item.content))]
    elif isinstance(item.content, Question):
        parts = [heading_part(say("asking")), _card(item.content, query)]
        ballot = question_id(item.values)
    else:
        return None
    alone = link_id({"title": plan.title, "steps": [item.for_students]})
    parts.insert(0, tools_part(query, shared=f"teach?plan={alone}&item=1"))
    if query.flag("present"):
        parts += [_bar(plan, place), room_part(ballot)]
    return Page(presented("step own-item", query), parts)


def lab_in_plan(course: Course, query: Query, page: Page) -> Page:
    """The lab's page, with a caption and a way onward if it is an item of a presented plan."""
    plan = plan_in(course, query) if query.flag("present") and query.text("item") else None
    place = query.integer("item", 1, len(plan.items), default=0) if plan else 0
    if not (plan and place and isinstance(view := plan.items[place - 1].content, LabView)):
        return page
    tools = tools_part(query, start=view.query)
    own = {"tools": tools, "heading": heading_part(view.heading)}
    parts = [own.get(part.name, part) for part in page.parts]
    # A view that has no threshold to vote on must still close the vote of the item before it.
    room = [] if any(part.name == "room" for part in parts) else [room_part()]
    return Page(f"{page.layout} in-plan", [*parts, *room, _bar(plan, place)])
