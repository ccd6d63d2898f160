"""Class plans, built from the lessons' own steps."""

from dataclasses import dataclass
from functools import cache

from lessons.course import Step, find_step
from lessons.texts import table


@dataclass(frozen=True)
class Item:
    step: Step
    minutes: int
    is_vote: bool
    ask: str
    answer: str
    expect: str


@dataclass(frozen=True)
class Plan:
    minutes: str
    title: str
    items: tuple[Item, ...]
    takeaways: str  # Markdown

    @property
    def links(self) -> list[str]:
        """Its steps, and then its closing screen."""
        return [*(item.step.link for item in self.items), f"teach?plan={self.minutes}"]


def _item(step: str, minutes: int, vote: bool = False) -> Item:
    found = find_step(step)
    if not found.question:
        return Item(found, minutes, vote, **table("plans")["prompts"][step])
    trap = found.question.traps()[0]
    expect = f"“{trap.given}.” {trap.slip.why if trap.slip else ''}"
    return Item(found, minutes, vote, found.question.prompt, found.question.key, expect)


@cache
def plans() -> dict[str, Plan]:
    """By their length in minutes."""
    return {
        minutes: Plan(
            minutes, plan["title"], tuple(_item(**e) for e in plan["steps"]), plan["takeaways"]
        )
        for minutes, plan in table("plans")["plans"].items()
    }
