from dataclasses import replace
from functools import cache
from pathlib import Path

from ...classroom.hand_ins import hand_in_form
from ...lessons.store import plain_shift
from ...teaching.authoring.lesson import Lesson
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.text.words import Words
from ...widgets import drawings
from ...widgets.covers import cover, with_cast
from ...widgets.live import Scene, live
from ...widgets.markup import Templates
from ...widgets.page import Page, Part
from ..shift import LAST_STEP

say, html = Words(__file__), Templates(__file__)
HERE = Path(__file__).parent
# Each story, and the lesson that begins to tell it.
STORIES = {"brand_safety": "accuracy", "store_guards": "confusion-matrix"}


def _way_to(lesson: Lesson, done: str) -> dict[str, str]:
    where = say("next", done=done, title=lesson.title, minutes=lesson.minutes())
    return {"link": lesson.path, "lesson": lesson.path, "where": where}


def _ways_on(this: Lesson) -> dict[str, object]:
    """Where the main button leads, and the words under it: to each step, and after the lesson."""
    ways = {
        step.name: {
            "link": step.link,
            "lesson": this.path,
            "where": say(
                "where",
                title=this.title,
                step=place + 1,
                steps=len(this.steps),
                minutes=this.minutes(place),
            ),
        }
        for place, step in enumerate(this.steps)
    }
    link, phrase = ("practice", "elective_done") if this.is_aside else ("exam", "all_done")
    onward = {"link": link, "lesson": "", "where": say(phrase, title=this.title)}
    if after := this.following:
        onward = _way_to(after, this.title)
    return {"title": this.title, "steps": ways, "onward": onward}


@cache
def _guarded_shift(course: Course) -> Scene:
    """The live threshold, with the story's characters standing where the picture is empty."""
    scene = plain_shift(course)
    people = [drawings.visitor(3, False), drawings.visitor(0, True), drawings.guard()]
    cast = html("cast", cast=[*people, drawings.ferret()])
    return replace(scene, wide=[html("invitation")], main=[*scene.main, cast])


def render(course: Course, query: Query) -> Page:
    outline = {
        "lessons": [_ways_on(this) for this in course.lessons.values()],
        "game": {"end": LAST_STEP, "onward": _way_to(course.core[0], say("game.title"))},
        "core": [this.path for this in course.core],
        "skills": {id: {"name": e.name, "topics": e.topics} for id, e in course.skills.items()},
    }
    minutes = 10 * round(sum(this.minutes() for this in course.core) / 10)
    stories = [
        (name, course.lessons[path], cover(HERE, name))
        for name, path in STORIES.items()
        if course.lessons.get(path) in course.core
    ]
    covers = {"stories": stories, "cover": cover, "game": cover(HERE.with_name("shift"))}
    overview = html("course", course=course, minutes=minutes, hand_in=hand_in_form(), **covers)
    return Page(
        "home",
        [
            Part("heading", html("welcome", own=course.own), "resume", outline),
            live(_guarded_shift(course), query),
            Part("shortcuts", html("shortcuts")),
            Part("course", with_cast(overview), "overview"),
        ],
    )
