"""Class plans: ours, a course file's, and those that a link holds."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ...teaching.authoring.lesson import Step
from ...teaching.course import Course
from ...teaching.own import links
from ...teaching.own.lab_view import LabView
from ...teaching.own.plan import KEYS, OwnPlan
from ...teaching.own.question import OwnQuestion
from ...teaching.own.slide import Slide
from ...teaching.query import Query
from ...teaching.questions.question import Question
from ...teaching.text.words import literal, read_toml

OPENING = "teach?item=0"


def _written() -> dict[str, Any]:
    return read_toml(Path(__file__).with_suffix(".toml"))


@dataclass(frozen=True)
class Item:
    content: Step | Slide | OwnQuestion | LabView
    values: dict[str, Any]  # as a course file has them
    minutes: int
    is_vote: bool
    own_notes: str

    @property
    def kind(self) -> str:
        return next(kind for kind in KEYS if kind in self.values)

    @property
    def step(self) -> Step | None:
        return self.content if isinstance(self.content, Step) else None

    @property
    def heading(self) -> str:
        return self.content.prompt if isinstance(self.content, Question) else self.content.heading

    @property
    def question(self) -> Question | None:
        if isinstance(self.content, Question):
            return self.content
        return self.step.question if self.step else None

    @property
    def notes(self) -> dict[str, str]:
        """What to ask, its answer, and the wrong answer to expect, as far as they are known."""
        if not (step := self.step):
            return {"answer": self.question.key} if self.question else {}
        if not (question := step.question):
            prompts = _written()["prompts"] | step.lesson.read("plan").get("prompts", {})
            return dict(prompts.get(step.name, {}))
        notes = {"ask": question.prompt, "answer": question.key}
        for trap in question.traps()[:1]:
            notes["expect"] = f"“{trap.given.rstrip('.')}.” {trap.slip.why if trap.slip else ''}"
        return notes

    def link(self, place: int) -> str:
        if isinstance(self.content, LabView):
            return f"lab?item={place}&{self.content.query}".rstrip("&")
        return self.step.link if self.step else f"teach?item={place}"

    @property
    def for_students(self) -> dict[str, Any]:
        return {key: value for key, value in self.values.items() if key != "notes"}


@dataclass(frozen=True)
class Plan:
    """Its places count from 1. The opening screen is at 0, and the closing one follows the last."""

    id: str
    title: str
    items: tuple[Item, ...]
    takeaways: str  # Markdown
    values: dict[str, Any]  # as a course file has them, which is what a copy starts from

    @property
    def minutes(self) -> int:
        return sum(item.minutes for item in self.items)

    @property
    def links(self) -> list[str]:
        """Its items, and then its closing screen."""
        items = (item.link(place) for place, item in enumerate(self.items, 1))
        return [*items, f"teach?plan={self.id}"]

    @property
    def closing(self) -> int:
        return len(self.items) + 1

    def turns(self, place: int) -> tuple[str | None, str | None]:
        """The links before and after a place."""
        route, last, step = [OPENING, *self.links], len(self.items), self.items[-1].step
        # The closing screen stands in for a last step that has the same takeaways.
        if last > 1 and step and step.text == self.takeaways:
            last -= 1
        if place == self.closing:
            return route[last], None
        return route[place - 1] if place else None, route[place + 1 if place < last else -1]

    @property
    def ending_id(self) -> str:
        """Without the answers and notes that the last screen does not need, so it can be shared."""
        if not links.is_linked(self.id):
            return self.id
        steps = [item.for_students for item in self.items if item.step]
        kept = steps[-1:] or [{"slide": self.title, "minutes": 1}]
        return links.link_id(self.values | {"steps": kept})


def _own_plan(course: Course, id: str, own: OwnPlan) -> Plan:
    """With no takeaways of its own, it ends on those of its last lesson."""
    items = tuple(
        Item(
            course.step(each.content) if isinstance(each.content, str) else each.content,
            values,
            each.minutes,
            each.is_vote,
            each.notes,
        )
        for each, values in zip(own.items, own.values["steps"], strict=True)
    )
    takeaways = "".join(f"- {literal(line)}\n" for line in own.takeaways)
    lessons = [item.step.lesson for item in items if item.step]
    if lessons and not takeaways:
        takeaways = lessons[-1].steps[-1].text
    return Plan(id, own.title, items, takeaways, own.values)


def _ready_plan(course: Course, id: str, written: dict[str, Any]) -> Plan:
    items = tuple(
        Item(course.step(e["step"]), e, e["minutes"], e.get("vote", False), e.get("notes", ""))
        for e in written["steps"]
    )
    # A lecturer's takeaways are plain text.
    lines = [
        line.removeprefix("- ").replace("**", "") for line in written["takeaways"].splitlines()
    ]
    values = {"title": written["title"], "steps": written["steps"], "takeaways": lines}
    return Plan(id, written["title"], items, written["takeaways"], values)


@cache
def plans(course: Course) -> dict[str, Plan]:
    """A course file's by their names, ours by their minutes, and each lesson's own by its path."""
    own = course.own.plans if course.own else {}
    by_path = {path: plan for path, this in course.lessons.items() if (plan := this.read("plan"))}
    return {id: _own_plan(course, id, plan) for id, plan in own.items()} | {
        id: _ready_plan(course, id, each) for id, each in (_written()["plans"] | by_path).items()
    }


def plan_in(course: Course, query: Query, name: str = "plan") -> Plan | None:
    """One of the course's, or the one that a link holds. Raises Faults."""
    id = query.text(name, links.LONGEST).strip()
    if links.is_linked(id):
        return _own_plan(course, id, links.linked_plan(course, id))
    return plans(course).get(id.lower())


def chosen_plan(course: Course, query: Query) -> Plan:
    usual = next(iter(course.own.plans if course.own else ()), "50")
    return plan_in(course, query) or plans(course)[usual]
