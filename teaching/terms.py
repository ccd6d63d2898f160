"""The subject's terms. Each lesson lists the ones that it defines in its `terms.toml`."""

import re
from dataclasses import dataclass
from functools import cache

from .authoring.lesson import Step
from .course import Course
from .glossary import metric
from .text.words import capital


@dataclass(frozen=True)
class Term:
    name: str
    also: tuple[str, ...]  # its other names
    definition: str
    step: Step  # the one that teaches it
    metric: str  # its id in `glossary.toml`, if it has one
    formula: str  # in the notation of `formulas.py`, or empty

    @property
    def title(self) -> str:
        return capital(self.name)

    @property
    def anchor(self) -> str:
        return "term-" + re.sub(r"\W+", "-", self.name.lower())


@cache
def terms(course: Course) -> list[Term]:
    """From A to Z."""
    found = []
    for lesson in course.lessons.values():
        for entry in lesson.read("terms").get("terms", []):
            metric_id = entry.get("metric", "")
            term = Term(
                name=entry["name"],
                also=tuple(entry.get("also", [])),
                definition=entry["definition"],
                step=course.step(f"{lesson.path}/{entry['step']}"),
                metric=metric_id,
                formula=(metric_id and metric(metric_id).equation) or entry.get("formula", ""),
            )
            found.append(term)
    return sorted(found, key=lambda term: term.name.lower())
