"""Every state that can be listed, found by following each page's own buttons."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from html.parser import HTMLParser
from itertools import takewhile
from typing import Any
from urllib.parse import parse_qs, urlencode

from ...classroom.presenting.plans import plans
from ...screens import teach, titles
from ...screens.code.tasks import tasks
from ...screens.practice import turn_in
from ...teaching.course import Course
from ...teaching.practice import REVIEW_EVERY
from ...teaching.query import Query
from ...widgets.page import Page, Part
from .grids import grid
from .marked_cards import marking
from .ready_made import State, ready_states
from .screens import screen

Found = dict[str, tuple[Page, bool]]
Attributes = dict[str, str | None]
SWITCHES_DEEP = 2  # opening the lab's options, and then one of them
PRESENTERS_KEYS = ("hide", "no_text", "reveal")
SHARED_FROM = 200  # characters: a longer value is stored once for all the states of an HTML file
_as_json = json.JSONEncoder(separators=(",", ":")).encode


@dataclass(frozen=True)
class HtmlFile:
    """One HTML file: a step, a scenario of the lab, or another page."""

    path: str
    param: str = ""
    value: str = ""
    is_first: bool = True

    @property
    def name(self) -> str:
        return (self.path or "index") if self.is_first else f"{self.path}.{self.value}"

    @property
    def query(self) -> State:
        return {self.param: [self.value]} if self.param else {}


def html_files(course: Course) -> Iterator[HtmlFile]:
    for path in titles(course):
        if path in course.lessons:
            numbers = range(1, len(course.lessons[path].steps) + 1)
            yield from (HtmlFile(path, "step", str(n), n == 1) for n in numbers)
        elif path == "notes":
            yield from (HtmlFile(path, "lesson", each, not each) for each in ("", *course.lessons))
        elif path == "code":
            yield from (HtmlFile(path, "step", str(n), n == 1) for n in range(1, len(tasks()) + 1))
        elif path == "lab":
            yield from (
                HtmlFile(path, "scenario", s, not n) for n, s in enumerate(course.scenarios)
            )
        else:
            yield HtmlFile(path)


@lru_cache(maxsize=256)
def _tags(html: str) -> list[tuple[str, Attributes]]:
    """Cached, because most parts are the same in all of an HTML file's states."""
    found: list[tuple[str, Attributes]] = []

    class Parser(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            found.append((tag, dict(attrs)))

    Parser().feed(html)
    return found


class _Buttons:
    """The changes to the query that a page offers."""

    def __init__(self, page: Page, state: State) -> None:
        self.state, self.select = state, ""
        self.answers: list[State] = []
        self.switches: list[State] = []
        for part in page.parts:
            if part.name != "live":  # its controls have their frames with them
                for tag, given in _tags(part.html):
                    self._note(tag, given)

    def _note(self, tag: str, given: Attributes) -> None:
        value = given.get("value") or ""
        if tag == "button" and given.get("name") == "answer" and "disabled" not in given:
            self.answers.append({"answer": [*self.state.get("answer", []), value]})
        elif "data-reveal" in given:
            self.answers.append({"reveal": ["1"]})
        elif tag == "select":
            self.select = given.get("name") or ""
        elif name := given.get("data-sets") or given.get("data-toggles"):
            self.switches += [{name: [value]}] if value else []
        elif tag == "option" and value and self.select:
            self.switches.append({self.select: [value]})


def _key(state: State) -> str:
    return urlencode(sorted(state.items()), doseq=True)


def _listed(course: Course, html_file: HtmlFile, state: State) -> tuple[Page, bool]:
    """A page, and whether it is whole. From the first part that needs a fresh seed, it is not."""
    one = screen(course, html_file.path, Query(html_file.query | state, 1))
    if html_file.param or "seed" in state:  # the same for everyone, and most of the work
        return one, True
    other = screen(course, html_file.path, Query(html_file.query | state, 2))
    same = takewhile(lambda pair: pair[0] == pair[1], zip(one.parts, other.parts, strict=False))
    parts = [part for part, _ in same]
    return Page(one.layout, parts), len(parts) == len(one.parts)


def _visit(course: Course, html_file: HtmlFile, found: Found, state: State, switches: int) -> None:
    if (key := _key(state)) in found:
        return
    found[key] = _listed(course, html_file, state)
    buttons = _Buttons(found[key][0], state)
    for change in buttons.answers:
        _visit(course, html_file, found, state | change, 0)
    for change in buttons.switches if switches else []:
        if html_file.param not in change:
            _visit(course, html_file, found, state | change, switches - 1)


def states(course: Course, html_file: HtmlFile) -> Found:
    """By their queries, without the HTML file's own parameter. The first has none."""
    found: Found = {}
    visit = partial(_visit, course, html_file, found)
    visit({}, SWITCHES_DEEP)
    link = f"{html_file.path}?{urlencode(html_file.query, doseq=True)}"
    modes = [{"present": ["1"]}] + [
        {"present": ["1"], "plan": [id]}
        for id, plan in plans(course).items()
        if link in plan.links or html_file.param != "step"
    ]
    can_present = (
        screen(course, html_file.path, Query(html_file.query | modes[0], 1)) != found[""][0]
    )
    for mode in modes if can_present else []:
        visit(mode, 0)
        for key in PRESENTERS_KEYS:
            visit(mode | {key: ["1"]}, 0)
    for state in teach.common_states(course) if html_file.path == "teach" else []:
        visit(parse_qs(state), 0)
    return found


def tables(course: Course, html_file: HtmlFile) -> dict[str, Any]:
    """For a lesson's step: the verdicts of its question, and its picture's grid of frames."""
    if html_file.path not in course.lessons:
        return {}
    step = course.lessons[html_file.path].steps[int(html_file.value) - 1]
    question, show = step.question, partial(screen, course, html_file.path)
    return {
        "markings": {"": question and marking(question, Query(html_file.query), show)},
        "grid": grid(step),
    }


def seeded(course: Course, path: str, name: str, seed: str) -> str:
    """The packed states of one of the `ready_seeds`."""
    html_file, show = HtmlFile(path), partial(screen, course, path)
    found: Found = {"": _listed(course, html_file, {})}
    markings, unaffected = {}, []
    for number, state in enumerate(ready_states(course, path, name, seed), 1):
        if path == "exam":
            found[_key(state)] = _listed(course, html_file, state)
            continue
        _visit(course, html_file, found, state, 0)
        markings[_key(state)] = marking(turn_in(course, Query(state)).question, Query(state), show)
        unaffected += [str(number)] if number % REVIEW_EVERY else []
    return packed(found, markings=markings, withoutReview=unaffected)


def packed(found: Found, **others: object) -> str:
    """As JSON, in which {"$": n} stands for a long value."""
    places: dict[str, int] = {}

    def shared(value: Any) -> Any:
        if isinstance(value, Part):
            value = vars(value)
        if isinstance(value, dict):
            value = {key: shared(each) for key, each in value.items()}
        elif isinstance(value, list):
            value = [shared(each) for each in value]
        elif not (isinstance(value, str) and len(value) > SHARED_FROM):
            return value
        text = _as_json(value)
        return {"$": places.setdefault(text, len(places))} if len(text) > SHARED_FROM else value

    pages = {
        key: shared({"layout": page.layout, "parts": page.parts, "isWhole": is_whole})
        for key, (page, is_whole) in found.items()
    }
    rest = _as_json({"pages": pages} | {name: shared(each) for name, each in others.items()})
    return f'{{"texts":[{",".join(places)}],{rest[1:]}'
