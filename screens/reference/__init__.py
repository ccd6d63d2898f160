"""The glossary, and the cards of `cards.toml`, each with the real source of its metric."""

import inspect
import string
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from pathlib import Path
from textwrap import dedent
from typing import Any

from ... import metrics
from ...teaching.authoring.templating import fill
from ...teaching.course import Course
from ...teaching.glossary import metric
from ...teaching.query import Query
from ...teaching.terms import Term, terms
from ...teaching.text.words import read_toml
from ...widgets.markup import Templates
from ...widgets.page import Page, Part

html = Templates(__file__)


def _written() -> dict[str, Any]:
    return read_toml(Path(__file__).with_name("cards.toml"))


@dataclass(frozen=True)
class Card:
    name: str
    question: str
    formula: str
    worked: str
    aliases: str
    misleads: str
    shown_in: str
    code: str  # where the metric is, within `metrics`
    imports: str
    call: str
    example: dict[str, Any]
    checked_in: str = ""  # the book or paper that its claims were checked against

    @property
    def library(self) -> str:
        names = {"sklearn": "scikit-learn", "scipy": "SciPy", "numpy": "NumPy"}
        return next((name for module, name in names.items() if module in self.imports), "Python")

    @property
    def source(self) -> str:
        member = attrgetter(self.code)(metrics)
        return dedent(inspect.getsource(getattr(member, "fget", member)))

    @property
    def snippet(self) -> str:
        values = self.example["values"]
        example = "".join(f"{name} = {value}\n" for name, value in values.items())
        return f"{self.imports}\n\n{example}print({self.call})"

    @property
    def worked_example(self) -> list[str]:
        """Its facts, and the result that `metrics` gives for them."""
        figures = dict(self.example["values"])
        if self.example.get("is_binary"):
            figures["m"] = metrics.confusion_matrix(figures["actual"], figures["predicted"])
        return [fill(text, figures) for text in (self.example["about"], self.worked)]


def _files(course: Course) -> list[dict[str, Any]]:
    listed = [*course.built_in.core, *course.electives]
    return [_written(), *(each.read("cards") for each in listed)]


@cache
def cards(course: Course) -> dict[str, Card]:
    """A lesson's cards may use the shared examples, or its own."""
    found = {}
    for file in _files(course):
        examples = _written()["examples"] | file.get("examples", {})
        for id, entry in file.get("cards", {}).items():
            example = examples[entry.get("example", "decisions")]
            formula = entry.get("formula") or metric(id).equation
            found[id] = Card(**entry | {"example": example, "formula": formula})
    return found


def _glossary(course: Course) -> dict[str, list[tuple[str, Term]]]:
    """Every name of every term, under its first letter."""
    names = [(name, term) for term in terms(course) for name in (term.name, *term.also)]
    by_letter: dict[str, list[tuple[str, Term]]] = {}
    for name, term in sorted(names, key=lambda pair: pair[0].lower()):
        if name[0] in string.ascii_letters:
            by_letter.setdefault(name[0].upper(), []).append((name, term))
    return by_letter


@cache
def _reference(course: Course) -> str:
    guide = [row for file in _files(course) for row in file.get("guide", [])]
    return html(
        "reference", course=course, cards=cards(course), guide=guide, glossary=_glossary(course)
    )


def render(course: Course, query: Query) -> Page:
    return Page("reading", [Part("text", _reference(course))])
