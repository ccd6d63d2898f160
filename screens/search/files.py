"""The two files that a browser fetches when search is first opened: the library and the index."""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from textwrap import shorten

from markupsafe import Markup

from ...teaching.authoring.lesson import Step
from ...teaching.course import Course
from ...teaching.terms import terms
from ...widgets.markup import markdown
from ..reference import cards
from . import html, say

LIBRARY = Path(__file__).with_name("minisearch")
SEARCH_FILES = ("minisearch.js", "search.json")
_NOT_SENTENCES = re.compile(r"<(table|math)\b.*?</\1>", re.S)
Entry = dict[str, object]


def _plain(text: str) -> str:
    """Only the sentences, since a table or a formula makes no sense as running text."""
    return Markup(_NOT_SENTENCES.sub("", str(markdown(text)))).striptags()


def _entry(kind: str, title: str, text: str, link: str, **shown: object) -> Entry:
    """A result's HTML is made here, so that the script only has to choose among them."""
    about = shorten(re.split(r"(?<=[.?]) ", text)[0], 150, placeholder=" …")
    listed = html("result", kind=kind, title=title, about=about, link=link, **shown)
    return {"kind": kind, "title": title, "text": text, "html": listed}


def _step(step: Step) -> Iterator[Entry]:
    text = _plain(f"{step.text}\n\n{step.after}")
    yield _entry("step", step.heading, text, step.link, lesson=step.lesson)
    for heading, method in step.methods:
        link = f"notes?lesson={step.lesson.path}#{step.id}"
        yield _entry("method", heading, _plain(method), link, lesson=step.lesson)


def _entries(course: Course) -> Iterator[Entry]:
    for term in terms(course):
        link = f"reference#{term.anchor}"
        yield _entry("term", term.title, term.definition, link, lesson=term.step.lesson) | {
            "names": [term.name, *term.also],
            "formulas": term.formula.split(" = ")[1:],
            "answer": html("answer", term=term),
        }
    for id, card in cards(course).items():
        text = f"{card.question} {card.aliases} {card.misleads} {card.formula} {card.call}"
        yield _entry("formula", card.name, text, f"reference#{id}", lesson=None)
    for step in course.steps:
        yield from () if step.skill else _step(step)
    for skill in course.skills.values():
        lesson, link = course.lessons[skill.topic], f"practice?skill={skill.id}"
        text = say("exercise_about", lesson=lesson.title)
        yield _entry("exercise", skill.name, text, link, lesson=lesson)
    for path, (title, text) in say.table("pages").items():
        yield _entry("page", title, text, path, lesson=None)


@cache
def search_file(course: Course, name: str) -> str:
    """`name` is one of SEARCH_FILES."""
    if name == "minisearch.js":
        return (LIBRARY / "minisearch.mjs").read_text(encoding="utf-8")
    return json.dumps(list(_entries(course)), separators=(",", ":"), ensure_ascii=False)
