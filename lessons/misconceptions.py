"""The misconceptions of `text/misconceptions.toml`, each with the step that sets it right."""

from dataclasses import dataclass
from functools import cache

from .course import lesson
from .texts import table


@dataclass(frozen=True)
class Misconception:
    belief: str
    link: str
    heading: str


@cache
def misconceptions() -> dict[str, Misconception]:
    found = {}
    for id, entry in table("misconceptions").items():
        path, step = entry["shown_in"]
        this = lesson(path)
        found[id] = Misconception(entry["belief"], this.link(step), this.step(step).heading)
    return found
