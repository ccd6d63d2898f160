"""A class plan: our steps, and the lecturer's own slides, questions and views of the lab."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..authoring.lesson import Step
from . import question
from .lab_view import LabView, read_lab_view
from .question import OwnQuestion, read_question
from .slide import Slide, read_slide
from .table import Table

MOST_STEPS = 60
MOST_TAKEAWAYS = 6
LONGEST_TAKEAWAY = 200
LONGEST_NOTES = 1000
# An item's kind is the first of its keys.
KEYS = {
    "step": ("step", "vote"),
    "slide": ("slide", "text"),
    "question": (*question.KEYS, "vote"),
    "lab": ("lab", "caption", "vote"),
}

Content = str | Slide | OwnQuestion | LabView  # a text is the name of one of our steps


@dataclass(frozen=True)
class Known:
    """What a plan may refer to."""

    steps: dict[str, Step]
    is_scenario: Callable[[str], bool]


@dataclass(frozen=True)
class OwnItem:
    content: Content
    minutes: int
    is_vote: bool
    notes: str


@dataclass(frozen=True)
class OwnPlan:
    values: dict[str, Any]
    title: str
    items: tuple[OwnItem, ...]
    takeaways: tuple[str, ...]  # plain text


def _step(table: Table, known: dict[str, Step]) -> str:
    name = table.text("step", 80)
    if name and name not in known:
        table.not_among("step", "no_step", name, known)
    elif name and table.values.get("vote") is True and not known[name].has_ballot:
        table.fault("vote", "no_ballot", given=name)
    return name


def _item(table: Table, known: Known) -> OwnItem:
    kind = next((kind for kind in KEYS if kind in table.values), None)
    table.only(*(KEYS[kind] if kind else sum(KEYS.values(), ())), "minutes", "notes")
    content: Content = ""
    match kind:
        case "step":
            content = _step(table, known.steps)
        case "slide":
            content = read_slide(table)
        case "question":
            content = read_question(table)
        case "lab":
            content = read_lab_view(table, known.is_scenario)
        case _:
            table.fault("", "no_kind")
    minutes = int(table.number("minutes", 1, 180, whole=True))
    return OwnItem(content, minutes, table.flag("vote"), table.lines("notes", LONGEST_NOTES))


def read_plan(table: Table, known: Known) -> OwnPlan:
    table.only("title", "steps", "takeaways")
    title, items = table.text("title", 80), list[OwnItem]()
    for listed, name in table.items("steps", MOST_STEPS):
        item = _item(entry := listed.table(name), known)
        # A step's link does not say where in the plan it stands, so it can stand there only once.
        is_step = isinstance(item.content, str) and item.content in known.steps
        if is_step and any(item.content == other.content for other in items):
            entry.fault("step", "twice", given=item.content)
        items.append(item)
    lines = table.items("takeaways", MOST_TAKEAWAYS, [])
    takeaways = (listed.text(name, LONGEST_TAKEAWAY) for listed, name in lines)
    return OwnPlan(table.values, title, tuple(items), tuple(takeaways))
