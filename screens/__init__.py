"""Every screen is a pure function of the course, a path and a query. A host carries them in."""

from importlib import import_module

from ..classroom.builder import faults_part
from ..teaching.course import Course
from ..teaching.own.table import Faults
from ..teaching.query import Query
from ..teaching.text.words import Words
from ..widgets.page import Page, heading_part
from . import lesson, search, your_data
from .your_data import NO_FILE, OwnData

say = Words(__file__)
_LOOK_UP = ("search", "notes", "cheat-sheet", "calculator", "reference")
# Each has a module of its name with a `render`. It is imported when it is first asked for, because
# Python in a browser would take most of a second over them all.
_SCREENS = ("", "shift", "lab", "practice", "code", "exam", *_LOOK_UP, "teach", "join")


def render(course: Course, path: str, query: Query, own: OwnData = NO_FILE) -> Page:
    """Raises KeyError for a path that has no screen."""
    page = your_data.render(own, query) if path == your_data.PATH else _page(course, path, query)
    # A projector has no header for the button to stand in.
    if path == "search" or "presenting" in page.layout:
        return page
    return Page(page.layout, [search.search_button_part(), *page.parts])


def _page(course: Course, path: str, query: Query) -> Page:
    try:
        if path in course.lessons:
            return lesson.render(course, course.lessons[path], query)
        if path not in _SCREENS:
            raise KeyError(path)
        module = import_module(f".{path.replace('-', '_') or 'home'}", __name__)
        page: Page = module.render(course, query)
        return page
    except Faults as faults:
        return Page("step", [heading_part(say("faulty_link")), faults_part(faults)])


def contents(course: Course) -> dict[str, dict[str, str]]:
    """The menu: each section's titles, by path."""
    menu = {
        "": {"": say("name")} | {path: say(path) for path in ("lab", "practice")},
        say("lessons"): {"shift": say("shift")}
        | {each.path: f"{each.number}. {each.title}" for each in course.core}
        | {"exam": say("exam")},
        say("electives"): {each.path: each.title for each in course.electives},
        say("look_up"): {path: say(path) for path in _LOOK_UP},
        say("more"): {path: say(path) for path in ("your-data", "code", "teach", "join")},
    }
    return {section: titles for section, titles in menu.items() if titles}


def titles(course: Course) -> dict[str, str]:
    """Of every page, in the menu or not."""
    listed = {
        path: title for section in contents(course).values() for path, title in section.items()
    }
    return listed | {path: e.title for path, e in course.lessons.items() if path not in listed}
