"""The seeds whose exercises and papers are made with the site, and start without Python."""

import zlib
from collections.abc import Iterator
from itertools import combinations

from ...screens.exam.paper import paper
from ...teaching.course import Course
from ...teaching.editions import NEWEST

# For a topic and for a skill. Python is fetched from the second, to be there when they run out.
EXERCISES = {"topic": 3, "skill": 2}
PAPERS = 12
ELECTIVES = (
    "electives"  # the name of the seed that has the start of a paper for every choice of them
)
OPENING_QUESTIONS = 4

State = dict[str, list[str]]


def _seed(name: str) -> str:
    return str(zlib.crc32(name.encode()) % 10**6)


def ready_seeds(course: Course) -> dict[str, dict[str, str]]:
    """By path and name. Practice has one for each topic, and one for each "skill/topic"."""
    skills = (f"{id}/{topic}" for id, skill in course.skills.items() for topic in skill.topics)
    practised = (name for name in skills if name.partition("/")[2] in course.topics)
    return {
        "practice": {name: _seed(name) for name in (*course.topics, "mixed", *practised)},
        "exam": {str(name): _seed(f"paper {name}") for name in (*range(PAPERS), ELECTIVES)},
    }


def _numbered(start: State, count: int) -> list[State]:
    return [start, *(start | {"n": [str(n)]} for n in range(2, count + 1))]


def ready_states(course: Course, path: str, name: str, seed: str) -> Iterator[State]:
    """One for each exercise or question, in order. The first needs no number."""
    start = {"edition": [str(NEWEST)], "seed": [seed]}
    if path == "practice":
        skill, _, topic = name.rpartition("/")
        start |= {"topic": [topic]} | ({"skill": [skill]} if skill else {})
        yield from _numbered(start, EXERCISES["skill" if skill else "topic"])
    elif name == ELECTIVES:
        paths = [each.path for each in course.electives]
        for chosen in (each for n in range(len(paths)) for each in combinations(paths, n + 1)):
            yield from _numbered(start | {"electives": [",".join(chosen)]}, OPENING_QUESTIONS)
    else:
        yield from _numbered(start, len(paper(course, int(seed), (), NEWEST)))
