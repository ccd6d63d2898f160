"""Homework from the practice generator: a worksheet and its key, ready to print."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from string import ascii_uppercase

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from lessons.course import practice_topics
from lessons.practice import Turn, turn
from lessons.story import CELLS
from lessons.texts import capital, html

MOST_VARIANTS = len(ascii_uppercase)
MOST_QUESTIONS = 40
MOST_DRAWS = 8

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
)
_TEMPLATES.filters.update(html=html, capital=capital)
_TEMPLATES.globals.update(CELLS=CELLS)


@dataclass(frozen=True)
class Homework:
    topics: tuple[str, ...]
    length: int
    variants: int
    seed: int

    @cached_property
    def sheets(self) -> dict[str, list[Turn]]:
        """Every variant has the same skills in the same order, with its own numbers."""
        rows = [self._versions(number) for number in range(1, self.length + 1)]
        return {letter: [row[letter] for row in rows] for letter in rows[0]}

    def _versions(self, number: int) -> dict[str, Turn]:
        """One question in each variant. Some skills have few versions, so a repeat may stay."""
        # A text that /practice cannot be given, so no practice link shows these keys.
        seed = f"homework {self.seed}"
        versions, seen = {}, set()
        for letter in ascii_uppercase[: self.variants]:
            for draw in range(1, MOST_DRAWS + 1):
                drawn = turn(seed, number, self.topics, variant=letter * draw)
                if (wording := (drawn.question.given, drawn.question.prompt)) not in seen:
                    break
            seen.add(wording)
            versions[letter] = drawn
        return versions

    def worksheet(self) -> str:
        return _TEMPLATES.get_template("worksheet.html").render(sheets=self.sheets)

    def key(self) -> str:
        topics = [practice_topics()[topic] for topic in self.topics]
        template = _TEMPLATES.get_template("key.html")
        return template.render(sheets=self.sheets, seed=self.seed, topics=topics)
