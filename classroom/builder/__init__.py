"""Make it yours: an instructor's scenarios, plans and course file. A browser keeps the draft."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

import tomli_w

from ...metrics import Matrix
from ...teaching.authoring.lesson import Step
from ...teaching.course import Course
from ...teaching.own import file, lab_view, question, slide
from ...teaching.own.limits import check_shape
from ...teaching.own.lines import naming_lines
from ...teaching.own.plan import LONGEST_NOTES, LONGEST_TAKEAWAY, MOST_STEPS, MOST_TAKEAWAYS
from ...teaching.own.scenario import NOUNS, RATES, THINGS, WORDS
from ...teaching.own.table import Faults
from ...teaching.query import Query
from ...teaching.scenarios.scenario import Scenario
from ...teaching.scenarios.story import CELLS
from ...teaching.text.words import Words
from ...widgets.markup import Templates
from ...widgets.page import Part
from ..download import Download

say, html = Words(__file__), Templates(__file__)


def served_values(course: Course) -> dict[str, Any]:
    """A browser with no draft starts from the course that is being served."""
    blank = {"title": say("untitled"), "lessons": [each.path for each in course.core]}
    return blank | (course.own.values if course.own else {})


def _data(course: Course, **more: object) -> dict[str, Any]:
    return {"served": served_values(course), **more}


def _figures(given: Matrix) -> dict[str, float]:
    """Both ways of giving them, by the form's boxes."""
    rates = (given.prevalence, given.recall, given.specificity)
    percents = {
        key: round(100 * float(rate), 4) for key, rate in zip(RATES[1:], rates, strict=True)
    }
    return percents | {key: int(getattr(given, key)) for key in ("total", *CELLS)}


def scenario_form(course: Course, previewed: Scenario | None = None) -> Part:
    form = html("scenario", nouns=NOUNS, words=WORDS, rates=RATES, things=THINGS)
    figures = _figures(previewed.given) if previewed and previewed.given else {}
    data = _data(
        course, example=say.table("example"), figures=figures, id=previewed and previewed.id
    )
    return Part("builder", form, "scenario_form", data)


def _search_words(step: Step) -> str:
    """Its topic, its heading, and the terms that it defines in bold."""
    written = step.written.get("text", "") + step.written.get("after", "")
    terms = re.findall(r"\*\*([^*{}]+)\*\*", written)
    return " ".join([step.lesson.title, step.heading, step.id, *terms]).lower()


def plan_form(course: Course, ready: Iterable[Mapping[str, Any]]) -> Part:
    """`ready` has the plans that come with the course, whose titles and summaries a copy takes."""
    words = [{key: plan[key] for key in ("title", "takeaways")} for plan in ready]
    limits = {"steps": MOST_STEPS, "takeaways": MOST_TAKEAWAYS, "letters": LONGEST_TAKEAWAY}
    rules = {"lines": slide.MOST_LINES, "labLink": lab_view.LAB_LINK}
    form = html(
        "plan",
        course=course,
        search_words=_search_words,
        longest=slide.LONGEST | question.LONGEST | lab_view.LONGEST | {"notes": LONGEST_NOTES},
        most_options=question.MOST_OPTIONS,
    )
    return Part("builder", form, "plan_form", _data(course, limits=limits | rules, ready=words))


def course_form(course: Course) -> Part:
    return Part("builder", html("course", course=course), "course_form", _data(course))


def _labelled(fault: str) -> str:
    """Named by its box in the form, and not by its key."""
    key, colon, why = fault.partition(": ")
    if item := re.match(r"steps\[(\d+)\]\.?", key):
        key = key[item.end() :]
    names = [
        item and say("plan.item", number=item[1]),
        say.table("labels").get(key.split("[")[0], key),
    ]
    return f"{', '.join(filter(None, names))}{colon}{why}".lstrip(": ")


def _in_draft(fault: str, draft: dict[str, Any]) -> str:
    """Whoever uses the forms knows a plan or a scenario by its title, and not by its key."""
    found = re.fullmatch(r"(plan|scenario)s\.([\w-]+)\.?(.*)", fault, re.DOTALL)
    table = found and draft[f"{found[1]}s"].get(found[2])
    if not found or not isinstance(table, dict):
        return _labelled(fault)
    return say(f"{found[1]}.fault", title=table.get("title", ""), fault=_labelled(found[3]))


def faults_part(faults: Faults, with_labels: bool = False) -> Part:
    named = list(map(_labelled, faults.args)) if with_labels else faults.args
    return Part("faults", html("faults", faults=named))


def _saved(course: Course, draft: str) -> dict[str, Any]:
    too_large = Faults(say("too_large", most=file.LARGEST_BYTES // 1000))
    if len(draft) > file.LARGEST_BYTES:
        raise too_large
    check_shape(draft)
    values = {"version": file.VERSION} | json.loads(draft)
    try:
        file.read(values, course.built_in)
    except Faults as faults:
        raise Faults(*(_in_draft(each, values) for each in faults.args)) from None
    # A file that could not be opened again would only seem to keep the work.
    if len((toml := tomli_w.dumps(values)).encode()) > file.LARGEST_BYTES:
        raise too_large
    return {"draft": values, "toml": toml}


def _opened(course: Course, content: bytes) -> dict[str, Any]:
    values = file.parse(content)
    with naming_lines(content):
        file.read(values, course.built_in)
    return {"draft": values, "toml": tomli_w.dumps(values)}


def course_file(course: Course, query: Query) -> Download:
    """Given a `draft` as JSON, or the `toml` of a file, it gives both, or the faults."""
    longest = 2 * file.LARGEST_BYTES
    try:
        if "draft" in query.values:
            reply = _saved(course, query.text("draft", longest))
        else:
            reply = _opened(course, query.text("toml", longest).encode())
    except Faults as faults:
        reply = {"faults": faults.args}
    except (ValueError, TypeError):
        reply = {"faults": [say("no_draft")]}
    return Download("course.json", "application/json", json.dumps(reply))
