"""The reference cards of `text/reference.toml`, each with the real source of its metric."""

import inspect
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from textwrap import dedent

import metrics

from .course import Lesson, lesson
from .texts import table


@dataclass(frozen=True)
class Card:
    name: str
    question: str
    formula: str
    aliases: str
    misleads: str
    shown_in: tuple[str, str]
    code: str  # where the metric is, within `metrics`
    imports: str
    call: str
    example: str = "decisions"

    @property
    def lesson(self) -> Lesson:
        return lesson(self.shown_in[0])

    @property
    def link(self) -> str:
        return self.lesson.link(self.shown_in[1])

    @property
    def library(self) -> str:
        return "SciPy" if "scipy" in self.imports else "scikit-learn"

    @property
    def source(self) -> str:
        member = attrgetter(self.code)(metrics)
        return dedent(inspect.getsource(getattr(member, "fget", member)))

    @property
    def snippet(self) -> str:
        example = table("reference")["examples"][self.example]
        return f"{self.imports}\n\n{example}\nprint({self.call})"


@cache
def cards() -> dict[str, Card]:
    return {id: Card(**entry) for id, entry in table("reference")["cards"].items()}
