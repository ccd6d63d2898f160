import secrets

import streamlit as st

from lessons.course import practice_topics
from lessons.practice import MIXED_TOPICS, turn
from lessons.scenarios import SCENARIOS, STORIES
from widgets import address
from widgets.card import exercise_parts
from widgets.markup import render
from widgets.panel import Part, panel

topics = practice_topics()
fresh_seed = st.session_state.setdefault("practice seed", secrets.randbelow(1_000_000))

seed = address.integer("seed", 0, 10**18, default=fresh_seed)
number = address.integer("n", 1, 10**6, default=1)
topic = address.choice("topic", ["mixed", *topics])
story = address.choice("story", ["mixed", *SCENARIOS])
this = turn(
    seed,
    number,
    MIXED_TOPICS if topic == "mixed" else [topic],
    None if story == "mixed" else story,
    address.text("missed", longest=2000).split(","),
    address.text("skill"),
)

bar = render("practice", topics=topics, topic=topic, stories=STORIES, story=story, number=number)
panel(
    "step",
    Part("bar", bar, "practice", {"seed": str(seed), "number": number, "topics": list(topics)}),
    Part(
        "heading", render("heading", text=("Again: " if this.is_review else "") + this.skill.name)
    ),
    *exercise_parts(this.question, this.skill.id),
)
