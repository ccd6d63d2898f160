"""A plan, a question or a scenario whose id is the thing itself, so that it travels in a link.

The id is "own", a version and a full stop, and then its table of the course file, as JSON in
URL-safe Base64. Version 2 adds a plan's own items and notes. Scenarios have not changed.
"""

import base64
import json
import re
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any, TypeVar

from ..authoring.lesson import Syllabus
from ..scenarios.scenario import Scenario
from ..text import display
from . import question
from .limits import check_shape
from .plan import Known, OwnPlan, read_plan
from .scenario import read_scenario
from .table import Faults, Table, say

VERSION = 2
PREFIX = "own1."  # of a scenario
LONGEST = 16_000
T = TypeVar("T")
_ANY_PREFIX = re.compile(r"own(\d{1,3})\.")


def is_linked(id: str) -> bool:
    return bool(_ANY_PREFIX.match(id))


def link_id(values: dict[str, Any]) -> str:
    text = json.dumps(values, separators=(",", ":"), ensure_ascii=False)
    return f"own{VERSION}." + base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


def _table(id: str) -> Table:
    if len(id) >= LONGEST:
        raise Faults(say("long_link", most=display.count(LONGEST)))
    if (prefix := _ANY_PREFIX.match(id)) and int(prefix[1]) > VERSION:
        raise Faults(say("newer_link"))
    try:
        text = base64.urlsafe_b64decode(id.partition(".")[2] + "==").decode()
        check_shape(text)
        values = json.loads(text)
    except ValueError:
        values = None
    if not isinstance(values, dict):
        raise Faults(say("damaged"))
    return Table(values)


def _read(id: str, reader: Callable[[Table], T]) -> T:
    found = reader(table := _table(id))
    if table.faults:
        raise Faults(*table.faults)
    return found


@lru_cache(maxsize=64)
def linked_scenario(id: str) -> Scenario:
    """Raises Faults."""
    return _read(id, lambda table: read_scenario(id, table))


def known_in(course: Syllabus, more_scenarios: Collection[str] = ()) -> Known:
    def is_scenario(id: str) -> bool:
        if not id.startswith(PREFIX):
            return id.lower() in (*course.scenarios, *more_scenarios)
        try:
            return bool(linked_scenario(id))
        except Faults:
            return False

    return Known({step.name: step for step in course.steps}, is_scenario)


@lru_cache(maxsize=64)
def linked_plan(course: Syllabus, id: str) -> OwnPlan:
    """Raises Faults."""
    return _read(id, lambda table: read_plan(table, known_in(course)))


@lru_cache(maxsize=64)
def linked_question(id: str) -> question.OwnQuestion:
    """Raises Faults."""
    return _read(id, question.read_question)


def question_id(item: dict[str, Any]) -> str:
    """Of a plan's item, without the lecturer's notes."""
    return link_id({key: item[key] for key in question.KEYS if key in item})
