"""Which questions an exam asks, and how its answers fare. A released seed keeps its questions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ...teaching.authoring.exercises import Skill, exercise
from ...teaching.authoring.lesson import Step
from ...teaching.course import Course
from ...teaching.editions import FIRST
from ...teaching.practice import MIXED_STORIES, mixed_stories, mixed_topics, skills_in, taught_by
from ...teaching.questions.question import Question, Verdict
from ...teaching.questions.several_parts import SeveralParts
from ...teaching.random_numbers.dice import Dice
from ...teaching.text.words import read_toml

QUESTIONS = 15


@dataclass(frozen=True)
class Blueprint:
    """How one edition's papers are made up."""

    cases: int
    asked_twice: tuple[str, ...]  # topics, unless electives take their places
    preferred: tuple[str, ...] = ()  # skills that are asked before the others of their topic


BLUEPRINTS = {
    1: Blueprint(3, ("precision-recall", "threshold")),
    # Every paper has a list of labels, a table and a curve, as most real exams do.
    2: Blueprint(
        2,
        ("precision-recall", "curves"),
        ("tally-labels", "from-a-table", "roc-by-hand", "read-a-curve"),
    ),
}


@dataclass(frozen=True)
class Task:
    skill: Skill
    question: Question
    is_case: bool = False

    @property
    def practice_skill(self) -> str:
        return str(self.skill.written.get("practised_by", self.skill.id))


@dataclass(frozen=True)
class Answered:
    task: Task
    answer: str
    verdict: Verdict | None = None
    problem: str = ""  # why what was typed is no answer

    @classmethod
    def of(cls, task: Task, answer: str) -> "Answered":
        return cls(task, answer, *task.question.mark_once(answer))

    @property
    def marks(self) -> int:
        return self.verdict.marks if self.verdict else 0

    @property
    def is_unfinished(self) -> bool:
        """Whether only some of its parts have an answer that can be marked."""
        parts = self.verdict.parts if self.verdict else ()
        return bool(parts and (self.problem or not all(part.given for part in parts)))

    @property
    def is_right(self) -> bool:
        return bool(self.verdict and self.verdict.right)

    def step(self, course: Course) -> Step:
        """Where to learn it: the step for its first missed part, its mistake, or else its skill."""
        skill, question = self.task.skill, self.task.question
        if self.verdict and isinstance(question, SeveralParts):
            for part, verdict in zip(question.parts, self.verdict.parts, strict=True):
                if not verdict.right:
                    return course.step_for(skill, verdict.slip, part)
        step = course.step_for(skill, self.verdict.slip if self.verdict else None)
        return step if step.lesson.path == skill.topic else course.step_for(skill)


@lru_cache(maxsize=4)
def cases(course: Course) -> list[Skill]:
    written = read_toml(Path(__file__).with_name("cases.toml"))
    return [course.skill(id, entry["topic"], entry) for id, entry in written.items()]


@lru_cache(maxsize=64)
def paper(course: Course, seed: int, electives: Sequence[str], edition: int = FIRST) -> list[Task]:
    """At least one exercise for each lesson, in the course's order, and then the cases."""
    topics = [*mixed_topics(course, edition), *electives]
    blueprint, taught = BLUEPRINTS[edition], taught_by(course, topics)
    fitting = [case for case in cases(course) if case.topic in topics]
    chosen = Dice("exam", seed).shuffled(fitting)[: blueprint.cases]
    spare = sorted(topics, key=lambda topic: topic not in blueprint.asked_twice) * QUESTIONS
    asked = Counter([*topics, *spare[: max(0, QUESTIONS - len(chosen) - len(topics))]])
    tasks = []
    for topic in topics:
        # Setting a threshold needs a picture, which would show the answer.
        skills = [s for s in skills_in(course, [topic], edition) if "scored" not in s.written]
        dice = Dice("exam", seed, topic)
        own = dice.shuffled([skill for skill in skills if skill.topic == topic])
        own.sort(key=lambda skill: skill.id not in blueprint.preferred)
        for skill in own[: asked[topic]]:
            story = course.scenarios[dice.pick(mixed_stories(course))]
            tasks.append(Task(skill, exercise(skill, story, f"exam {seed}", taught)))
    for case in chosen:
        question = exercise(case, course.scenarios[MIXED_STORIES[0]], f"exam {seed}")
        tasks.append(Task(case, question, is_case=True))
    return tasks
