"""What surrounds every page: the menu, the title and the icon."""

from copy import copy
from functools import cache
from typing import Literal

import streamlit as st

from ...screens import contents, titles
from ...teaching.course import Course
from ...teaching.text.words import Words
from ..assets import ROOT
from ..served_course import the_course
from .address import SHOWN, follow_request
from .your_data.holder import keep_file

say = Words(__file__)


@cache
def _menu(course: Course) -> tuple[dict[str, dict[str, str]], dict[str, "st.Page"]]:
    """The sections, and every page. Made once, because Streamlit looks for each page's file."""
    menu, pages = contents(course), {}
    listed = {path for section in menu.values() for path in section}
    for path, title in titles(course).items():
        script = ROOT / "pages" / f"{path.replace('-', '_') or 'home'}.py"
        shown: Literal["visible", "hidden"] = "visible" if path in listed else "hidden"
        pages[path] = st.Page(
            script, title=title, url_path=path or None, default=not path, visibility=shown
        )
    menu[""] |= {path: page.title for path, page in pages.items() if path not in listed}
    return menu, pages


@cache
def _icon() -> str:
    return (ROOT / "hosts" / "icon.svg").read_text(encoding="utf-8")


def run_page() -> None:
    menu, originals = _menu(the_course())
    pages = {path: copy(page) for path, page in originals.items()}  # a run changes its page
    sections = {name: [pages[path] for path in section] for name, section in menu.items()}
    follow_request(pages)
    page = st.navigation(sections, position="top")
    st.session_state[SHOWN] = page.url_path
    title = f"{page.title} · {menu['']['']}" if page.url_path else page.title
    st.set_page_config(title, _icon(), "wide", initial_sidebar_state="collapsed")
    page.run()
    keep_file(page.url_path)


def apologise(_: Exception) -> bool:
    """Streamlit has logged the error; the visitor gets a way forward instead of a traceback."""
    st.error(say("error"))
    return True
