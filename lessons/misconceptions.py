"""The misconceptions of `text/misconceptions.toml`, each with the step that sets it right."""

from dataclasses import dataclass
from functools import cache

from .course import Step, find_step
from .texts import table


@dataclass(frozen=True)
class Misconception:
    belief: str
    step: Step


@cache
def misconceptions() -> dict[str, Misconception]:
    return {
        id: Misconception(entry["belief"], find_step(entry["shown_in"]))
        for id, entry in table("misconceptions").items()
    }
