"""Generated exercises, from the templates in `text/exercises/`."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from jinja2 import Template

from . import authoring
from .dice import Dice
from .questions import Choose, Question
from .scenarios import SCENARIOS
from .texts import TEXT

_FOLDER = TEXT / "exercises"
_MOST_DRAWS = 2000


@dataclass(frozen=True, eq=False)
class Skill:
    """One kind of exercise."""

    id: str
    name: str
    topic: str  # its lesson's path
    source: str

    @cached_property
    def template(self) -> Template:
        macros = (_FOLDER / "macros.jinja").read_text(encoding="utf-8")
        return authoring.TEMPLATES.from_string(macros + self.source)


SKILLS = {
    id: Skill(id, name, file.name.split(".")[0], source)
    for file in sorted(_FOLDER.glob("*.toml.jinja"))
    for id, name, source in re.findall(
        r"^## ([\w-]+): (.*?)\n(.*?)(?=^## |\Z)", file.read_text(encoding="utf-8"), re.M | re.S
    )
}


@lru_cache(maxsize=1024)
def exercise(skill: str, scenario: str, seed: str) -> Question:
    story, dice = SCENARIOS[scenario].story, Dice(skill, seed)
    for _ in range(_MOST_DRAWS):
        try:
            settings = tomllib.loads(SKILLS[skill].template.render(s=story, dice=dice))
        except authoring.FalseClaim:
            continue
        question = authoring.question(settings, story)
        if isinstance(question, Choose):
            question = replace(question, options=tuple(dice.shuffled(question.options)))
        if question.tells_routes_apart():
            return question
    raise RuntimeError(f"no draw makes a well-posed {skill} exercise")
