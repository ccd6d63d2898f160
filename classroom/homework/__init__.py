"""The form that makes a worksheet, its key and quizzes. Its settings are in the query."""

import re
from dataclasses import replace

from ...teaching.course import Course
from ...teaching.editions import EDITIONS, edition_in
from ...teaching.own.links import LONGEST, linked_question
from ...teaching.own.table import Faults
from ...teaching.query import Query
from ...teaching.text.words import Words
from ...widgets.exhibit import exhibits
from ...widgets.markup import Templates
from ...widgets.page import Part
from ..builder import served_values
from ..download import Download
from .gift import quiz
from .qti import package
from .worksheets import MOST_VARIANTS, Homework

say, html = Words(__file__), Templates(__file__)
LIMITS = {"questions": (1, 40), "variants": (1, MOST_VARIANTS), "seed": (0, 10**9)}
PARAMETERS = ("topics", *LIMITS, "story", "edition", "sheet", "without", "replaced", "own")
MOST_OWN = 10


def _listed(query: Query, name: str, longest: int = 2000) -> list[str]:
    return list(filter(None, query.text(name, longest).split(",")))


def _own_questions(query: Query) -> tuple[str, ...]:
    """Raises Faults."""
    ids = tuple(dict.fromkeys(_listed(query, "own", LONGEST)))
    if len(ids) > MOST_OWN or len(query.text("own", LONGEST)) == LONGEST:
        raise Faults(say("many_own", most=MOST_OWN))
    for id in ids:
        linked_question(id)
    return ids


def _homework(course: Course, query: Query) -> Homework:
    topics, asked = list(course.topics), _listed(query, "topics")
    return Homework(
        course,
        tuple([topic for topic in topics if topic in asked] or topics[:4]),
        query.integer("questions", *LIMITS["questions"], default=8),
        query.integer("variants", *LIMITS["variants"], default=2),
        query.integer("seed", *LIMITS["seed"], default=query.fresh_seed),
        course.scenario_in(query, "story"),
        edition_in(query),
        tuple(skill for skill in course.skills if skill in _listed(query, "without")),
        tuple(sorted(int(n) for n in _listed(query, "replaced") if re.fullmatch("[0-9]{1,2}", n))),
        _own_questions(query),
    )


def homework_parts(course: Course, query: Query) -> list[Part]:
    """The settings travel beside the form, so that a reply never replaces a box being typed in."""
    this = _homework(course, query)
    linked = {this.story.id: this.story.title} if this.story and this.story.given else {}
    form = html(
        "form",
        topics=course.topics,
        stories=course.stories | linked,
        served=course.own.values.get("scenarios", {}) if course.own else {},
        limits=LIMITS,
        editions=EDITIONS,
    )
    data = this.settings | {"sheet": query.text("sheet"), "served": served_values(course)}
    first_variant = replace(this, variants=1).questions("A")
    preview = html("questions", homework=this, questions=first_variant, exhibits=exhibits)
    return [Part("homework", form, "homework", data), Part("questions", preview)]


def homework_file(course: Course, paper: str, query: Query) -> Download | None:
    """Given the code of an earlier `sheet`, it makes the files of that very sheet or nothing."""
    code = query.text("sheet").strip().upper()
    candidates = (_homework(each, query) for each in (course, course.built_in))
    if not (this := next((each for each in candidates if code in ("", each.code)), None)):
        return None
    match paper:
        case "worksheet":
            return Download(f"worksheet-{this.code}.html", "text/html", this.worksheet())
        case "key":
            return Download(f"key-{this.code}.html", "text/html", this.key())
        case "quiz":
            return Download(f"quiz-{this.seed}.txt", "text/plain", quiz(this))
        case "qti":
            return Download(f"canvas-{this.seed}.zip", "application/zip", binary=package(this))
    return None
