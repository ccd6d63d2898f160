"""Threshold Lab: the table of contents and the routes."""

import streamlit as st

from lessons.course import course
from widgets import assets, shell


def main() -> None:
    lessons = [
        st.Page(
            f"pages/{lesson.path.replace('-', '_')}.py",
            title=f"{lesson.number}. {lesson.title}",
            url_path=lesson.path,
        )
        for lesson in course()
    ]
    contents = {
        "": [
            st.Page("pages/home.py", title="Threshold Lab", default=True),
            st.Page("pages/lab.py", title="Lab"),
        ],
        "Lessons": lessons,
    }
    shell.run(st.navigation(contents, position="top"))


app = st.App(main, routes=[assets.route()], on_script_error=shell.apologise)
