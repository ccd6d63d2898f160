"""Generated exercises, from a lesson's `exercises.toml`.

An entry is a lesson's question with a `name` and a `draw`, which sets its figures with `dice`.
`taught_in` is the id of its lesson's step, and a `scenario` holds it to one story.
A draw is made again until every `holds(...)` is true and no two routes collide. Published seeds
depend on these files: never remove or reorder released entries or throws, and give a new entry
the `edition` that adds it.

Its `picture` is shown with the solution. It has any of: `cells`, a matrix, or `compare`, matrices
by their titles; `codes = false` to leave out TP and the like;
`words` that replace the story's; `lit`, a metric whose cells stand out; `scored` cases and their
`threshold`; and `bars`, each with a `text`, a `proportion`, and perhaps a `tone` or `decimal`.

An exercise with `parts` has `exhibits` and `solution_exhibits` instead of a picture. Each part is a
typed number or a choice, with its own `solution`, `working` and `taught_in` (as "lesson/step").
The draw can use the entry's `data`, and `taught`: the paths of the lessons that the learner has
reached. So one exercise can grow with the course, and be practised in the lessons in `also_in`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..editions import FIRST
from ..questions.from_settings import build_question
from ..questions.question import Choose, Question
from ..random_numbers.dice import Dice
from ..scenarios.scenario import Scenario
from .templating import FalseClaim, fill, set_figures

_MOST_DRAWS = 2000


@dataclass(frozen=True, eq=False)
class Skill:
    """One kind of exercise."""

    id: str
    topic: str  # its lesson's path
    written: dict[str, Any] = field(repr=False)
    names: Callable[[], dict[str, object]] = field(repr=False)  # what its texts may compute with
    only_scenario: Scenario | None = field(repr=False)

    @property
    def name(self) -> str:
        return str(self.written["name"])

    @property
    def edition(self) -> int:
        return int(self.written.get("edition", FIRST))

    @property
    def topics(self) -> list[str]:
        """The lessons whose practice includes it."""
        return [self.topic, *self.written.get("also_in", [])]

    @property
    def may_be_undefined(self) -> bool:
        """Whether "undefined" is offered as an answer. It is in the lesson that teaches it."""
        return self.topic == "precision-recall"


@lru_cache(maxsize=1024)
def exercise(
    skill: Skill, scenario: Scenario, seed: str, taught: frozenset[str] = frozenset()
) -> Question:
    question = _drawn(skill, scenario, seed, taught)
    if not scenario.given:
        return question
    # The facts are Markdown, in which an instructor's words must stay text.
    escaped = _drawn(skill, replace(scenario, story=scenario.story.literal()), seed, taught)
    return replace(question, given=escaped.given)


def _drawn(skill: Skill, scenario: Scenario, seed: str, taught: frozenset[str]) -> Question:
    dice, written = Dice(skill.id, seed), dict(skill.written)
    scenario = skill.only_scenario or scenario
    shared = Path(__file__).with_suffix(".jinja").read_text(encoding="utf-8")
    own = {"s": scenario.story, "dice": dice, "taught": taught, "data": written.pop("data", {})}
    names = set_figures(shared, skill.names() | own)
    draw = written.pop("draw")
    for _ in range(_MOST_DRAWS):
        try:
            question = build_question(fill(written, set_figures(draw, names)), scenario)
        except FalseClaim:
            continue
        if isinstance(question, Choose):
            question = replace(question, options=tuple(dice.shuffled(question.options)))
        if question.tells_routes_apart():
            return question
    raise RuntimeError(f"no draw makes a well-posed {skill.id} exercise")
