"""Threshold Lab: the table of contents and the routes."""

import streamlit as st

from lessons.course import course
from widgets import assets, process, sharing, shell
from widgets.rooms import api
from widgets.your_data import keeping

# Menu section, then path and title. A page's script is `pages/`, its path, `.py`.
CONTENTS = {
    "": {"": "Threshold Lab", "lab": "Lab", "practice": "Practice", "your-data": "Your data"},
    "Lessons": {lesson.path: f"{lesson.number}. {lesson.title}" for lesson in course()},
    "More": {"teach": "Teach a class", "join": "Join a vote", "reference": "Reference"},
}


def main() -> None:
    shell.run(CONTENTS)


process.never_look_up_addresses()
process.allow_many_sockets()
app = st.App(
    main,
    routes=[assets.route(), api.route(), *sharing.routes(), *shell.routes(CONTENTS)],
    lifespan=keeping.lifespan,
    on_script_error=shell.apologise,
)
