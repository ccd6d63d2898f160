"""The reference cards of `text/reference.toml`, each with the real source of its metric."""

import inspect
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from textwrap import dedent

import metrics

from .course import Step, find_step
from .texts import table


@dataclass(frozen=True)
class Card:
    name: str
    question: str
    formula: str
    aliases: str
    misleads: str
    shown_in: str
    code: str  # where the metric is, within `metrics`
    imports: str
    call: str
    example: str = "decisions"

    @property
    def step(self) -> Step:
        return find_step(self.shown_in)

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
