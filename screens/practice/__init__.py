"""Endless exercises."""

import zlib

from ...teaching.course import Course
from ...teaching.editions import FIRST, edition_in
from ...teaching.own.links import PREFIX
from ...teaching.practice import Turn, mixed_topics, turn
from ...teaching.query import Query
from ...teaching.text.words import Words
from ...widgets.card import exercise_parts, page_layout
from ...widgets.definitions import with_definitions
from ...widgets.markup import Templates
from ...widgets.page import Page, Part, heading_part

say, html = Words(__file__), Templates(__file__)


def _topic(course: Course, query: Query) -> str:
    topics = course.topics
    return query.choice("topic", ["mixed", *topics]) if query.values else next(iter(topics))


def _seed_and_number(query: Query) -> tuple[int, int]:
    seed = query.integer("seed", 0, 10**18, default=query.fresh_seed)
    return seed, query.integer("n", 1, 10**6, default=1)


def turn_in(course: Course, query: Query) -> Turn:
    topic, scenario = _topic(course, query), course.scenario_in(query, "story")
    edition = edition_in(query)
    return turn(
        course,
        *_seed_and_number(query),
        mixed_topics(course, edition) if topic == "mixed" else [topic],
        scenario.id if scenario else None,
        query.text("missed", longest=2000).split(","),
        query.text("skill"),
        edition=edition,
    )


def render(course: Course, query: Query) -> Page:
    (seed, number), edition = _seed_and_number(query), edition_in(query)
    topic, topics, this = _topic(course, query), course.topics, turn_in(course, query)
    scenario = course.scenario_in(query, "story")
    story = scenario.id if scenario else "mixed"
    stories = course.stories | ({story: scenario.title} if scenario and scenario.given else {})
    choices = {"topics": topics, "topic": topic, "stories": stories, "story": story}
    reviewed = this.skill.id if this.is_review else ""
    data = {
        "seed": str(seed),
        "edition": str(edition),
        "number": number,
        "topics": list(topics),
        "reviewed": reviewed,
    }
    # Progress keeps this id, and a linked scenario's own is too long for that.
    told_in = f"own{zlib.crc32(story.encode())}" if story.startswith(PREFIX) else story
    id = f"{seed}-{number}-{told_in}" + (f"-e{edition}" if edition > FIRST else "")
    name, exercise = this.skill.name, exercise_parts(course, this.question, this.skill, query, id)
    return Page(
        page_layout("step practice", this.question),
        [
            Part("bar", html("practice", number=number, **choices), "practice", data),
            heading_part(say("again", skill=name) if this.is_review else name),
            *with_definitions(course, exercise, course.lessons[this.skill.topic]),
        ],
    )
