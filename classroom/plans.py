"""Class plans, built from the lessons' own steps."""

from dataclasses import dataclass
from functools import cache

from lessons.course import Lesson, Step, find_step
from lessons.texts import table


@dataclass(frozen=True)
class Item:
    lesson: Lesson
    step: Step
    minutes: int
    is_vote: bool
    ask: str
    answer: str
    expect: str

    @property
    def link(self) -> str:
        return self.lesson.link(self.step.id)


@dataclass(frozen=True)
class Plan:
    title: str
    items: tuple[Item, ...]

    @property
    def links(self) -> list[str]:
        """Its steps, and to close, the takeaways of the last lesson that it reaches."""
        last = self.items[-1].lesson
        return [*(item.link for item in self.items), last.link(last.steps[-1].id)]


def _item(step: str, minutes: int, vote: bool = False) -> Item:
    this, found = find_step(step)
    if not found.question:
        prompt = table("plans")["prompts"][step]
        return Item(this, found, minutes, vote, prompt["ask"], "", prompt["expect"])
    trap = found.question.traps()[0]
    expect = f"“{trap.given}.” {trap.slip.why if trap.slip else ''}"
    return Item(this, found, minutes, vote, found.question.prompt, found.question.key, expect)


@cache
def plans() -> dict[str, Plan]:
    """By their length in minutes."""
    return {
        minutes: Plan(plan["title"], tuple(_item(**entry) for entry in plan["steps"]))
        for minutes, plan in table("plans")["plans"].items()
    }
