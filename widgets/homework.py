"""The form that makes a worksheet, its key and a Moodle quiz."""

import secrets

import streamlit as st

from classroom.gift import quiz
from classroom.homework import MOST_QUESTIONS, MOST_VARIANTS, Homework
from lessons.course import practice_topics
from lessons.texts import say


def homework_form() -> None:
    titles = practice_topics()
    with st.container(key="homework"):
        st.header("Homework", anchor=False)
        chosen = st.multiselect("Topics", titles, list(titles)[:4], titles.__getitem__)
        length, variants, seed = st.columns(3)
        fresh_seed = st.session_state.setdefault("homework seed", secrets.randbelow(1_000_000))
        homework = Homework(
            tuple(topic for topic in titles if topic in chosen),
            length.number_input("Questions", 1, MOST_QUESTIONS, 8),
            variants.number_input("Variants", 1, MOST_VARIANTS, 2),
            seed.number_input("Seed", 0, 10**9, fresh_seed),
        )
        downloads = {
            "Worksheet": (homework.worksheet, "worksheet.html", "text/html"),
            "Key with solutions": (homework.key, f"key-{homework.seed}.html", "text/html"),
            "Moodle quiz (GIFT)": (
                lambda: quiz(homework),
                f"quiz-{homework.seed}.txt",
                "text/plain",
            ),
        }
        with st.container(horizontal=True):
            for label, (build, name, kind) in downloads.items():
                st.download_button(label, build, name, kind, on_click="ignore", disabled=not chosen)
        st.markdown(say("homework.secrecy" if chosen else "homework.no_topic"))
