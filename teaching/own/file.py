"""The course file: versioned TOML. `docs/own-course.md` describes it."""

import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from ..authoring.lesson import Syllabus
from ..scenarios.scenario import Scenario
from .limits import check_shape
from .links import known_in
from .plan import OwnPlan, read_plan
from .scenario import read_scenario
from .table import Faults, Table, say

VERSION = 2  # adds a plan's own items and notes, so a file of version 1 is read as it is
LARGEST_BYTES = 100_000
MOST_OF_EACH = 20
READY_PLANS = ("20", "50", "90")
_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")
_NAMING_KEYS = ("lessons", "step", "drawn_as")
_SLIPS = {
    "curly": r"[=\[,]\s*[“”„\u2018\u2019]",
    "flag": r"vote\s*=\s*(?!true|false)\w",
    "number": r"=\s*[\d.]+(\s*%|,\d)",
    "bare": r"=\s*(?!true|false)[^\W\d]",
}


@dataclass(frozen=True, eq=False)
class CourseFile:
    values: dict[str, Any]
    title: str
    lessons: tuple[str, ...]
    plans: dict[str, OwnPlan]
    scenarios: dict[str, Scenario]


def _in_small_letters(value: Any, key: str = "") -> Any:
    """Keys and names, but not the instructor's words. Keys that would collide stay as they are."""
    if isinstance(value, dict):
        is_clear = len({name.lower() for name in value}) == len(value)
        return {
            name.lower() if is_clear else name: _in_small_letters(each, name.lower())
            for name, each in value.items()
        }
    if isinstance(value, list):
        return [_in_small_letters(each, key) for each in value]
    return value.lower() if isinstance(value, str) and key in _NAMING_KEYS else value


def _not_toml(text: str, error: Exception) -> str:
    """With the line itself, which has the key, and the likely cause."""
    found = re.search(r"at line (\d+)", str(error))
    lines = text.split("\n")
    line = lines[int(found[1]) - 1] if found else text.strip().rpartition("\n")[2]
    line = "".join(filter(str.isprintable, line)).strip()[:100]
    causes = (cause for cause, sign in _SLIPS.items() if re.search(sign, line))
    return say("not_toml", why=error, line=line, hint=say(f"slip.{next(causes, 'other')}")).strip()


def parse(content: bytes) -> dict[str, Any]:
    """Raises Faults."""
    if len(content) > LARGEST_BYTES:
        raise Faults(say("large", most=LARGEST_BYTES // 1000))
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Faults(say("not_utf8")) from None
    check_shape(text)
    try:
        return dict(_in_small_letters(tomllib.loads(text)))
    except ValueError as error:
        raise Faults(_not_toml(text, error)) from None


def _entries(top: Table, key: str, taken: Collection[str]) -> dict[str, Table]:
    section = top.table(key)
    if len(section.values) > MOST_OF_EACH:
        top.fault(key, "size", most=MOST_OF_EACH, given=len(section.values))
        return {}
    for id in section.values:
        if not _ID.fullmatch(id):
            section.fault(id, "id")
        elif id in taken:
            section.fault(id, "taken")
    return {id: section.table(id) for id in section.values}


def _lessons(top: Table, known: Collection[str]) -> tuple[str, ...]:
    paths: list[str] = []
    if top.values.get("lessons") == []:
        top.fault("lessons", "no_lessons")
    for listed, name in top.items("lessons", 2 * len(known), []):
        if (path := listed.text(name, 80)) in paths:
            listed.fault(name, "twice", given=path)
        elif path in known:
            paths.append(path)
        elif path:
            listed.not_among(name, "no_lesson", path, known)
    return tuple(paths)


def read(values: dict[str, Any], built_in: Syllabus) -> CourseFile:
    """Raises Faults, with every mistake."""
    top = Table(values)
    if top.number("version", 1, 10**6, whole=True) > VERSION:
        raise Faults(say("newer"))
    top.only("version", "title", "lessons", "plans", "scenarios")
    title, lessons = top.text("title", 80), _lessons(top, built_in.lessons)
    plans = _entries(top, "plans", [*READY_PLANS, *built_in.lessons])
    scenarios = _entries(top, "scenarios", ["mixed", *built_in.scenarios])
    known = known_in(built_in, scenarios)
    file = CourseFile(
        values,
        title,
        lessons,
        {id: read_plan(table, known) for id, table in plans.items()},
        {id: read_scenario(id, table) for id, table in scenarios.items()},
    )
    if top.faults:
        raise Faults(*top.faults)
    return file
