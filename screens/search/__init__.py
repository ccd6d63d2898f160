"""Search: a page, and a dialog on every other page. The browser does the searching."""

from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.text.words import Words
from ...widgets.markup import Templates
from ...widgets.page import Page, Part, heading_part

say, html = Words(__file__), Templates(__file__)


def search_button_part() -> Part:
    return Part("search", html("button"), "search_button")


def render(course: Course, query: Query) -> Page:
    box = Part("results", html("box"), "search_page", {"reads": ["q"]})
    return Page("reading narrow", [heading_part(say("title")), box])
