"""Lessons, read from `text/course/NN-path.md`.

A file is a Jinja template of Markdown, so each figure in it is computed when it is read.
`##` starts a step. The step's TOML block holds its settings and its question; text below
that block appears once the learner has guessed. The last step is the takeaways, and the
checks that its block names come before it.
"""

import re
import tomllib
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from . import authoring
from .exercises import SKILLS, exercise
from .questions import Question
from .scenarios import SCENARIOS
from .texts import TEXT, say

_FILES = {file.stem[3:]: file.name for file in sorted((TEXT / "course").glob("*.md"))}
PATHS = tuple(_FILES)
_STEP = re.compile(r"(?P<heading>.*?)\n(?P<text>.*?)```toml\n(?P<toml>.*?)```(?P<after>.*)", re.S)


@dataclass(frozen=True, eq=False)
class Step:
    path: str  # its lesson's
    id: str
    heading: str
    text: str = ""
    after: str = ""
    question: Question | None = None
    skill: str | None = None  # set for a check, which is an exercise rather than a guess
    veil: str = "results"  # what waits for the guess: "nothing", "results" or "counts" too
    show: dict[str, float] = field(default_factory=dict)  # where the sliders go after the guess
    poll: str | None = None  # without a question: a scenario whose threshold a class votes on

    @property
    def name(self) -> str:
        """How progress, plans and ballots refer to it."""
        return f"{self.path}/{self.id}"

    @property
    def ballot(self) -> str | None:
        return self.name if self.question else self.poll and f"lab/{self.poll}"

    @property
    def lesson(self) -> "Lesson":
        return lesson(self.path)

    @property
    def link(self) -> str:
        return f"{self.path}?step={self.lesson.steps.index(self) + 1}"


@dataclass(frozen=True)
class Lesson:
    path: str
    number: int
    title: str
    summary: str
    steps: tuple[Step, ...]

    def step(self, step_id: str) -> Step:
        return {step.id: step for step in self.steps}[step_id]

    @property
    def checks(self) -> list[Step]:
        return [step for step in self.steps if step.skill]

    @property
    def following(self) -> "Lesson | None":
        return lesson(PATHS[self.number]) if self.number < len(PATHS) else None


def _steps(path: str, section: str) -> list[Step]:
    parts = _STEP.match(section)
    if not parts:
        raise ValueError(f"this step has no toml block: {section.splitlines()[0]}")
    settings: dict[str, Any] = tomllib.loads(parts["toml"])
    story = SCENARIOS[settings.get("scenario", "guard-you")].story
    checks = [
        Step(
            path,
            f"check-{skill}",
            say("course.check", skill=SKILLS[skill].name),
            question=exercise(skill, scenario, "check"),
            skill=skill,
        )
        for skill, scenario in settings.get("checks", {}).items()
    ]
    step = Step(
        path=path,
        id=settings["id"],
        heading=parts["heading"],
        text=parts["text"].strip(),
        after=parts["after"].strip(),
        question=authoring.question(settings, story) if "ask" in settings else None,
        veil=settings.get("veil", Step.veil),
        show=settings.get("show", {}),
        poll=settings.get("poll"),
    )
    return [*checks, step]


@cache
def lesson(path: str) -> Lesson:
    text = authoring.TEMPLATES.get_template(f"course/{_FILES[path]}").render()
    opening, *sections = text.split("\n## ")
    title, summary = opening.strip().removeprefix("# ").split("\n", 1)
    steps = tuple(step for section in sections for step in _steps(path, section))
    return Lesson(path, PATHS.index(path) + 1, title, summary.strip(), steps)


def course() -> list[Lesson]:
    return [lesson(path) for path in PATHS]


def all_steps() -> list[Step]:
    return [step for each in course() for step in each.steps]


def find_step(name: str) -> Step:
    """`name` is a lesson's path and a step's id, as in "accuracy/rare". Raises KeyError."""
    path, _, step = name.partition("/")
    return lesson(path).step(step)


def practice_topics() -> dict[str, str]:
    """The title of each lesson that has exercises, by its path."""
    topics = {skill.topic for skill in SKILLS.values()}
    return {each.path: each.title for each in course() if each.path in topics}
