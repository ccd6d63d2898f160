"""The course: a folder of lessons, each read and computed only when something asks for it."""

from dataclasses import dataclass, replace
from functools import cached_property
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any

from .authoring.exercises import Skill
from .authoring.lesson import Lesson, Step
from .own import links
from .own.file import CourseFile
from .query import Query
from .questions.question import Question, Slip
from .scenarios.scenario import Scenario, read_scenarios
from .scenarios.story import Story
from .text.words import read_toml


@dataclass(frozen=True)
class Misconception:
    belief: str
    step: Step  # the one that sets it right
    is_general: bool = False  # then an exercise's own step explains the mistake better


@dataclass(frozen=True, eq=False)
class Course:
    package: str
    folder: Path
    own: CourseFile | None = None  # an instructor's

    @cached_property
    def lessons(self) -> dict[str, Lesson]:
        """By path. Those that a course file leaves out still open, for the links to them."""
        found = (Lesson(self, file.parent) for file in self.folder.glob("*/lesson.md"))
        return {lesson.path: lesson for lesson in sorted(found, key=attrgetter("place"))}

    @property
    def core(self) -> list[Lesson]:
        """The one way through."""
        if self.own and self.own.lessons:
            return [self.lessons[path] for path in self.own.lessons]
        return [lesson for lesson in self.lessons.values() if not lesson.audience]

    @property
    def electives(self) -> list[Lesson]:
        if self.own and self.own.lessons:
            return []
        return [lesson for lesson in self.lessons.values() if lesson.audience]

    def number_of(self, lesson: Lesson) -> int:
        """A course file numbers its lessons in its own order."""
        return self.core.index(lesson) + 1 if self.own and lesson in self.core else lesson.place

    @cached_property
    def built_in(self) -> "Course":
        return replace(self, own=None) if self.own else self

    @property
    def steps(self) -> list[Step]:
        return [step for lesson in self.lessons.values() for step in lesson.steps]

    def step(self, name: str) -> Step:
        """`name` is a lesson's path and a step's id, as in "accuracy/rare". Raises KeyError."""
        path, _, step_id = name.partition("/")
        return {step.id: step for step in self.lessons[path].steps}[step_id]

    @cached_property
    def scenarios(self) -> dict[str, Scenario]:
        ours = read_scenarios(read_toml(self.folder / "scenarios.toml"))
        return ours | (self.own.scenarios if self.own else {})

    def scenario(self, id: str) -> Scenario:
        """One of the course's, or the one that a link's id holds. Raises KeyError or Faults."""
        return links.linked_scenario(id) if id.startswith(links.PREFIX) else self.scenarios[id]

    def scenario_in(self, query: Query, name: str) -> Scenario | None:
        """Raises Faults for a link that holds a faulty one."""
        id = query.text(name, links.LONGEST).strip()
        return self.scenario(id) if id.startswith(links.PREFIX) else self.scenarios.get(id.lower())

    @property
    def stories(self) -> dict[str, str]:
        """Scenarios that share their words are one story, known by the first of them."""
        first: dict[Story, Scenario] = {}
        for scenario in self.scenarios.values():
            first.setdefault(scenario.story, scenario)
        return {e.id: e.title if e.given else e.title.split(":")[0] for e in first.values()}

    @cached_property
    def skills(self) -> dict[str, Skill]:
        return {
            id: self.skill(id, path, entry)
            for path, lesson in self.lessons.items()
            for id, entry in lesson.exercises.items()
        }

    def skill(self, id: str, topic: str, written: dict[str, Any]) -> Skill:
        only_scenario = self.scenarios.get(written.get("scenario", ""))
        return Skill(id, topic, written, lambda: self.lessons[topic].names, only_scenario)

    def step_for(
        self, skill: Skill, slip: Slip | None = None, part: Question | None = None
    ) -> Step:
        """The step that teaches a skill, or the one to review after a mistake in one part of it."""
        belief = self.misconceptions.get(slip.misconception or "") if slip else None
        if belief and not belief.is_general:
            return belief.step
        if part and part.taught_in:
            return self.step(part.taught_in)
        return self.step(f"{skill.topic}/{skill.written['taught_in']}")

    @property
    def topics(self) -> dict[str, str]:
        """The title of each lesson that has exercises, by its path."""
        return {e.path: e.title for e in (*self.core, *self.electives) if e.exercises}

    @cached_property
    def misconceptions(self) -> dict[str, Misconception]:
        """The shared ones, and each lesson's own."""
        own = (lesson.read("misconceptions") for lesson in self.lessons.values())
        return {
            id: Misconception(
                entry["belief"], self.step(entry["shown_in"]), entry.get("is_general", False)
            )
            for table in (read_toml(self.folder / "misconceptions.toml"), *own)
            for id, entry in table.items()
        }

    def module(self, name: str) -> ModuleType:
        return import_module(f"{self.package}.{name}")

    @property
    def names(self) -> dict[str, object]:
        """What its texts may compute with, beside the names in `authoring/templating.py`."""
        return {
            "course": self,
            "models": self.module("models"),
            "cases": lambda name, **changes: self.scenarios[name].cases(**changes),
        }
