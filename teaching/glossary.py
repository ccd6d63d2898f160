"""Each metric's name, meaning and formula, from `glossary.toml`."""

import math
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from ..metrics import Matrix
from .scenarios.story import CELLS, Story
from .text import display
from .text.words import capital, read_toml

_CELL = re.compile("TP|FP|FN|TN")


def _placeholder(cell: re.Match[str]) -> str:
    return f"{{{cell[0].lower()}}}"


@dataclass(frozen=True)
class Metric:
    name: str
    gloss: str
    undefined: str
    meaning: str = ""  # stands in for a gloss that uses a term not yet explained
    in_words: str = ""
    formula: str = ""  # over TP, FP, FN and TN, in the notation of `formulas.py`
    is_percent: bool = True

    @cached_property
    def _fraction(self) -> list[str]:
        """The top and the bottom, if the formula is one sum of cells over another."""
        sides = [side.removeprefix("(").removesuffix(")") for side in self.formula.split(" / ")]
        is_simple = len(sides) == 2 and not re.search("[()]", "".join(sides))
        return [_CELL.sub(_placeholder, side) for side in sides] if is_simple else ["", ""]

    @property
    def part(self) -> str:
        return self._fraction[0]

    @property
    def whole(self) -> str:
        return "{total}" if len(self.whole_cells) == len(CELLS) else self._fraction[1]

    @property
    def part_cells(self) -> list[str]:
        return [cell for cell in CELLS if cell in self._fraction[0]]

    @property
    def whole_cells(self) -> list[str]:
        return [cell for cell in CELLS if cell in self._fraction[1]]

    @property
    def equation(self) -> str:
        return self.formula and f"{self.name} = {self.formula}"

    def substituted(self, matrix: Matrix) -> str:
        """The formula with a matrix's counts in place of the cells' names."""
        return _CELL.sub(lambda cell: display.count(getattr(matrix, cell[0].lower())), self.formula)

    def show(self, value: float) -> str:
        return display.percent(value) if self.is_percent else display.decimal(value)

    def note(self, value: float, story: Story, baseline: str = "") -> str:
        """What the value means in this story, or why there is none."""
        text = self.undefined if math.isnan(value) else self.gloss
        # The baseline never acts, and with the classes swapped that is a positive prediction.
        idle = "positive" if story.is_swapped else "negative"
        return capital(text.format(s=story, baseline=baseline, idle=idle))


@cache
def metric(id: str) -> Metric:
    return Metric(**read_toml(Path(__file__).with_suffix(".toml"))[id])


def formula(id: str, matrix: Matrix | None = None, words: bool = True) -> str:
    """Markdown for a metric's formula: in words, in symbols and, given a matrix, in numbers."""
    this = metric(id)
    symbols = [this.name, this.formula]
    if matrix:
        symbols += [this.substituted(matrix), this.show(getattr(matrix, id))]
    lines = [f"{this.name} = {this.in_words}"] if words and this.in_words else []
    return "\n".join(["```formula", *lines, " = ".join(symbols), "```"])
