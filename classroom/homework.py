"""Homework from the practice generator: a worksheet and its key, ready to print."""

from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from lessons.practice import Turn, turn
from lessons.story import CELLS
from lessons.texts import capital, html

MOST_VARIANTS = len(ascii_uppercase)
MOST_QUESTIONS = 40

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

    def sheets(self) -> dict[str, list[Turn]]:
        """Every variant has the same skills in the same order, with its own numbers.

        The seed is a text that /practice cannot be given, so no practice link shows these keys.
        """
        return {
            letter: [
                turn(f"homework {self.seed}", number, self.topics, variant=letter)
                for number in range(1, self.length + 1)
            ]
            for letter in ascii_uppercase[: self.variants]
        }

    def worksheet(self) -> str:
        return _TEMPLATES.get_template("worksheet.html").render(sheets=self.sheets())

    def key(self) -> str:
        return _TEMPLATES.get_template("key.html").render(sheets=self.sheets(), homework=self)
