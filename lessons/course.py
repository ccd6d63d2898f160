"""Lessons, read from `text/course/NN-path.md`.

A file is a Jinja template of Markdown, so each figure in it is computed when it is read.
`##` starts a step. The step's TOML block holds its settings and its question; text
below that block appears once the learner has guessed. The last step is the takeaways.
"""

import re
import tomllib
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from . import facts, goals
from .questions import Choose, FillMatrix, Option, Question, Slip, TypeNumber
from .scenarios import SCENARIOS
from .texts import TEXT

_FILES = {file.stem[3:]: file.name for file in sorted((TEXT / "course").glob("*.md"))}
PATHS = tuple(_FILES)
_TEMPLATES = Environment(loader=FileSystemLoader(TEXT / "course"), undefined=StrictUndefined)
_TEMPLATES.globals.update(facts.NAMES)
_TEMPLATES.filters.update(facts.FILTERS)
_STEP = re.compile(r"(?P<heading>.*?)\n(?P<text>.*?)```toml\n(?P<toml>.*?)```(?P<after>.*)", re.S)


@dataclass(frozen=True, eq=False)
class Step:
    id: str
    heading: str
    text: str
    after: str = ""
    question: Question | None = None
    veil: str = "results"  # what waits for the guess: "nothing", "results" or "counts" too
    show: dict[str, float] = field(default_factory=dict)  # where the sliders go after the guess


@dataclass(frozen=True)
class Lesson:
    path: str
    number: int
    title: str
    summary: str
    steps: tuple[Step, ...]

    def step(self, step_id: str) -> Step:
        return next(step for step in self.steps if step.id == step_id)

    def link(self, step_id: str) -> str:
        return f"{self.path}?step={self.steps.index(self.step(step_id)) + 1}"

    @property
    def following(self) -> "Lesson | None":
        return lesson(PATHS[self.number]) if self.number < len(PATHS) else None


def _slip(entry: dict[str, Any]) -> Slip:
    return Slip(entry["why"], entry["slip"])


def _question(settings: dict[str, Any]) -> Question | None:
    match settings:
        case {"ask": prompt, "options": entries}:
            options = (Option(e["text"], _slip(e) if "why" in e else None) for e in entries)
            return Choose(prompt=prompt, options=tuple(options))
        case {"ask": prompt, "share": value}:
            routes = tuple((entry["share"], _slip(entry)) for entry in settings.get("wrong", []))
            return TypeNumber(prompt=prompt, value=value, routes=routes)
        case {"ask": prompt, "scenario": name, "matrix_at": threshold}:
            matrix = SCENARIOS[name].cases().at(threshold)
            return FillMatrix(prompt=prompt, story=SCENARIOS[name].story, matrix=matrix)
        case {"ask": prompt, "scenario": name, "recall_at_least": target}:
            cases = SCENARIOS[name].cases()
            cases = cases.part(slice(settings.get("first_cases")))
            return goals.reach_recall(prompt, SCENARIOS[name].story, cases, target)
        case {"ask": prompt, "scenario": name, "costs": costs, "leeway": leeway}:
            scenario = SCENARIOS[name]
            return goals.least_cost(prompt, scenario.story, scenario.cases(), costs, leeway=leeway)
        case {"ask": prompt}:
            raise ValueError(f"this question has no answer: {prompt}")
    return None


def _step(section: str) -> Step:
    parts = _STEP.match(section)
    if not parts:
        raise ValueError(f"this step has no toml block: {section.splitlines()[0]}")
    settings = tomllib.loads(parts["toml"])
    return Step(
        id=settings["id"],
        heading=parts["heading"],
        text=parts["text"].strip(),
        after=parts["after"].strip(),
        question=_question(settings),
        veil=settings.get("veil", Step.veil),
        show=settings.get("show", {}),
    )


@cache
def lesson(path: str) -> Lesson:
    opening, *sections, closing = _TEMPLATES.get_template(_FILES[path]).render().split("\n## ")
    title, summary = opening.strip().removeprefix("# ").split("\n", 1)
    heading, takeaways = closing.split("\n", 1)
    steps = (*map(_step, sections), Step("takeaways", heading, takeaways.strip()))
    return Lesson(path, PATHS.index(path) + 1, title, summary.strip(), steps)


def course() -> list[Lesson]:
    return [lesson(path) for path in PATHS]
