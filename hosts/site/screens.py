"""The app's screens on a host with no server. The build and the browser's worker both call this."""

from typing import TYPE_CHECKING

from ...screens import render, titles
from ...screens.your_data import OwnData
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.text.words import Words
from ...widgets.markup import Templates
from ...widgets.page import Page, Part, heading_part

if TYPE_CHECKING:
    from ...predictions.file import OpenFile

say, html = Words(__file__), Templates(__file__)
NEEDS_APP = {"join": "votes"}


def _needs_app(what: str) -> Part:
    return Part("text", html("needs_app", text=say(f"needs_app.{what}")))


def screen(course: Course, path: str, query: Query, file: "OpenFile | None" = None) -> Page:
    if path in NEEDS_APP:
        return Page("step", [heading_part(titles(course)[path]), _needs_app(NEEDS_APP[path])])
    page = render(course, path, query, OwnData(file, is_in_browser=True))
    # A projector has no room for the line. There the vote key says it.
    parts = (
        _needs_app("votes") if part.name == "room" else part
        for part in page.parts
        if not (part.name == "room" and query.flag("present"))
    )
    return Page(page.layout, list(parts))
