"""Which exercise comes next."""

from collections.abc import Sequence
from dataclasses import dataclass

from .authoring.exercises import Skill, exercise
from .course import Course
from .editions import FIRST
from .questions.question import Question
from .random_numbers.dice import Dice

# Published seeds draw from these lists, so they never change. A newer topic or story is chosen
# by name, until an edition adds it.
MIXED_TOPICS = (
    "accuracy",
    "confusion-matrix",
    "precision-recall",
    "threshold",
    "which-mistake",
    "prevalence",
    "f-score",
    "curves",
    "multiclass",
    "real-model",
)
MIXED_TOPICS_BY_EDITION = {1: MIXED_TOPICS, 2: (*MIXED_TOPICS[:-1], "training", "real-model")}
MIXED_STORIES = ("guard-you", "brand-balanced", "airport", "fraud", "clinic", "factory")
REVIEW_EVERY = 3


@dataclass(frozen=True)
class Turn:
    skill: Skill
    question: Question
    is_review: bool


def mixed_topics(course: Course, edition: int = FIRST) -> Sequence[str]:
    if course.own and course.own.lessons:
        return course.own.lessons
    return MIXED_TOPICS_BY_EDITION[edition]


def skills_in(course: Course, topics: Sequence[str], edition: int) -> list[Skill]:
    """A topic that is newer than the edition has the exercises that it began with."""
    found: list[Skill] = []
    for topic in topics:
        own = [skill for skill in course.skills.values() if topic in skill.topics]
        newest = max(edition, min((skill.edition for skill in own), default=FIRST))
        found += [skill for skill in own if skill.edition <= newest]
    return list(dict.fromkeys(found))


def taught_by(course: Course, topics: Sequence[str]) -> frozenset[str]:
    """These lessons, and those of the core that come before any of them."""
    core = [lesson.path for lesson in course.core]
    reached = max((core.index(topic) for topic in topics if topic in core), default=0)
    return frozenset([*core[:reached], *topics])


def mixed_stories(course: Course) -> Sequence[str]:
    """A course with scenarios of its own is practised on those."""
    return list(course.own.scenarios) if course.own and course.own.scenarios else MIXED_STORIES


def turn(
    course: Course,
    seed: int | str,
    number: int,
    topics: Sequence[str] = MIXED_TOPICS,
    story: str | None = None,
    missed: Sequence[str] = (),
    only: str = "",
    variant: str = "",
    edition: int = FIRST,
) -> Turn:
    """Skills come in shuffled rounds. Every third turn goes to the first `missed` skill instead."""
    known = course.skills
    skills = [skill.id for skill in skills_in(course, topics, edition)]
    skills = [only] if only in known else skills
    round_number, place = divmod(number - 1, len(skills))
    due = [skill for skill in missed if skill in known] if number % REVIEW_EVERY == 0 else []
    skill = due[0] if due else Dice(seed, "order", round_number).shuffled(skills)[place]
    scenario = course.scenario(story or Dice(seed, "story", number).pick(mixed_stories(course)))
    question = exercise(
        known[skill], scenario, f"{seed}/{number}{variant}", taught_by(course, topics)
    )
    return Turn(known[skill], question, bool(due))
