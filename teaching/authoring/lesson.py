"""A lesson, read from its folder's `lesson.md`.

Above the title, Jinja sets the figures. Below the title come one line for the home page, and a
paragraph that says what the learner will be able to do. `##` starts a step. The step's TOML block
holds its settings and its question. Text below that block appears once the learner has guessed,
and there `###` starts a method that the learner can unfold. The last step is the summary, and the
checks that its block names come before it.
"""

import math
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, Literal, Protocol, cast

from ..questions.from_settings import build_question
from ..questions.question import Question
from ..scenarios.scenario import Scenario
from ..text.words import read_toml, say
from .exercises import Skill, exercise
from .templating import fill, is_template, set_figures

_LESSON = re.compile(r"(.*?)^# (\d+)\. (.*?)\n(.*?)^## (.*)", re.S | re.M)
_STEP = re.compile(r"(.*?)\n(.*?)```toml\n(.*?)```(.*)", re.S)
MINUTES = (1, 1.5)  # for a step, and for a check
# What waits for the guess: "counts" hides the results too.
Veil = Literal["nothing", "results", "counts"]


class Syllabus(Protocol):
    """What a lesson, or an instructor's plan, needs to know of the course that it is in."""

    @property
    def lessons(self) -> dict[str, "Lesson"]: ...
    @property
    def core(self) -> list["Lesson"]: ...
    @property
    def steps(self) -> list["Step"]: ...
    @property
    def scenarios(self) -> dict[str, Scenario]: ...
    @property
    def skills(self) -> dict[str, Skill]: ...
    @property
    def names(self) -> dict[str, object]: ...
    def number_of(self, lesson: "Lesson") -> int: ...
    def module(self, name: str) -> ModuleType: ...


@dataclass(frozen=True, eq=False)
class Step:
    lesson: "Lesson" = field(repr=False)
    id: str
    written: dict[str, Any] = field(repr=False)
    skill: Skill | None = None  # set for a check, which is an exercise rather than a guess

    @cached_property
    def _settings(self) -> dict[str, Any]:
        return {key: fill(value, self.lesson.figures) for key, value in self.written.items()}

    @cached_property
    def heading(self) -> str:
        heading: str = self.written["heading"]
        return self._settings["heading"] if is_template(heading) else heading

    @property
    def text(self) -> str:
        return str(self._settings.get("text", ""))

    @property
    def after(self) -> str:
        return self._after_sections[0]

    @property
    def methods(self) -> list[tuple[str, str]]:
        """The heading and the text of each method that is worked through after the guess."""
        sections = (section.partition("\n") for section in self._after_sections[1:])
        return [(heading, text) for heading, _, text in sections]

    @property
    def _after_sections(self) -> list[str]:
        return re.split(r"^### ", self._settings.get("after", ""), flags=re.M)

    @property
    def veil(self) -> Veil:
        return cast(Veil, self.written.get("veil", "results"))

    @property
    def show(self) -> dict[str, float]:
        """Where the sliders go after the guess."""
        return dict(self._settings.get("show", {}))

    @property
    def in_notes(self) -> str:
        """Where the picture's controls stand on paper, as a query."""
        return str(self._settings.get("in_notes", ""))

    @property
    def is_task(self) -> bool:
        """Whether the picture has something to solve, and the explanation waits for that."""
        return "task" in self.written

    @property
    def is_about_its_picture(self) -> bool:
        """Whether the question is about the picture as it starts, which must then hold still."""
        is_free = self.veil == "nothing" or "show" in self.written or "explore" in self.written
        return "ask" in self.written and not is_free

    @cached_property
    def question(self) -> Question | None:
        scenario = self.lesson.course.scenarios.get(self.written.get("scenario", ""))
        if self.skill and scenario:
            return exercise(self.skill, scenario, "check")
        if "ask" not in self.written:
            return None
        return build_question(self._settings, scenario)

    @property
    def name(self) -> str:
        """How progress, plans and ballots refer to it."""
        return f"{self.lesson.path}/{self.id}"

    @property
    def has_ballot(self) -> bool:
        """Without the work of building its question."""
        return bool(self.skill or {"ask", "poll"} & self.written.keys())

    @property
    def ballot(self) -> str | None:
        """What a class can vote on here: the question, or else a scenario's threshold."""
        poll: str | None = self.written.get("poll")
        return self.name if self.question else poll and f"lab/{poll}"

    @property
    def link(self) -> str:
        return f"{self.lesson.path}?step={self.lesson.steps.index(self) + 1}"


class Lesson:
    def __init__(self, course: Syllabus, folder: Path) -> None:
        self.course, self.folder, self.path = course, folder, folder.name.replace("_", "-")
        parts = _LESSON.match((folder / "lesson.md").read_text(encoding="utf-8"))
        if not parts:
            raise ValueError(f"{self.path} needs a title such as `# 11. Nights`, and a step")
        self._setting, number, self.title, summary, self._body = parts.groups()
        self.place = int(number)
        self.summary, _, self.aims = str(summary).strip().partition("\n\n")

    def read(self, name: str) -> dict[str, Any]:
        """One of the TOML files that its folder may have."""
        file = self.folder / f"{name}.toml"
        return read_toml(file) if file.exists() else {}

    @cached_property
    def exercises(self) -> dict[str, dict[str, Any]]:
        """Those in `exercises.toml`, and then each long one from its own `ID.exercise.toml`."""
        files = sorted(self.folder.glob("*.exercise.toml"))
        return self.read("exercises") | {f.name.partition(".")[0]: read_toml(f) for f in files}

    @cached_property
    def audience(self) -> str:
        """Whom an elective is for. A lesson of the core has none."""
        return str(self.read("elective").get("audience", ""))

    @property
    def leans_on(self) -> list["Lesson"]:
        """What an elective uses, besides the first four lessons."""
        paths, lessons = self.read("elective").get("leans_on", []), self.course.lessons
        return [lessons[path] for path in paths if path in lessons]

    @property
    def label(self) -> str:
        if self.is_aside:
            return say("elective" if self.audience else "extra")
        return say("lesson", number=self.number)

    @property
    def is_aside(self) -> bool:
        return self not in self.course.core

    @property
    def number(self) -> int:
        return self.course.number_of(self)

    @cached_property
    def steps(self) -> list[Step]:
        return [step for section in self._body.split("\n## ") for step in self._steps(section)]

    def _steps(self, section: str) -> Iterator[Step]:
        parts = _STEP.match(section)
        if not parts:
            raise ValueError(f"this step has no toml block: {section.splitlines()[0]}")
        heading, text, toml, after = (part.strip() for part in parts.groups())
        written = tomllib.loads(toml)
        written.update(heading=heading, text=text, after=after)
        for id, scenario in written.pop("checks", {}).items():
            skill = self.course.skills[id]
            check = {"heading": say("check", skill=skill.name), "scenario": scenario}
            yield Step(self, f"check-{id}", check, skill)
        yield Step(self, written["id"], written)

    @property
    def names(self) -> dict[str, object]:
        has_figures = (self.folder / "figures.py").exists()
        return self.course.names | ({"figures": self.module("figures")} if has_figures else {})

    @cached_property
    def figures(self) -> dict[str, Any]:
        return set_figures(self._setting, self.names)

    def module(self, name: str) -> ModuleType:
        return self.course.module(f"{self.folder.name}.{name}")

    def minutes(self, first: int = 0) -> int:
        """Roughly how long it takes from one of its steps to the end."""
        return math.ceil(sum(MINUTES[bool(step.skill)] for step in self.steps[first:]))

    @property
    def checks(self) -> list[Step]:
        return [step for step in self.steps if step.skill]

    @property
    def following(self) -> "Lesson | None":
        later = (each for each in self.course.core if each.number > self.number)
        return None if self.is_aside else next(later, None)
