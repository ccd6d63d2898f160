"""Each metric's name, meaning and fraction, from `text/metrics.toml`."""

import math
from dataclasses import dataclass

from metrics import Matrix

from . import display
from .story import CELLS, Story
from .texts import capital, table


@dataclass(frozen=True)
class Metric:
    id: str
    name: str
    gloss: str
    undefined: str
    meaning: str = ""  # stands in for a gloss that uses a term not yet explained
    part: str = ""
    whole: str = ""
    is_percent: bool = True

    def show(self, value: float) -> str:
        return display.percent(value) if self.is_percent else display.decimal(value)

    def note(self, value: float, story: Story, baseline: float = math.nan) -> str:
        """What the value means in this story, or why there is none."""
        text = self.undefined if math.isnan(value) else self.gloss
        return capital(text.format(s=story, baseline=display.percent(baseline)))

    def fraction(self, matrix: Matrix) -> tuple[str, str]:
        counts = {cell: display.count(getattr(matrix, cell)) for cell in (*CELLS, "total")}
        return self.part.format(**counts), self.whole.format(**counts)

    @property
    def part_cells(self) -> list[str]:
        return [cell for cell in CELLS if f"{{{cell}}}" in self.part]

    @property
    def whole_cells(self) -> list[str]:
        return [cell for cell in CELLS if f"{{{cell}}}" in self.whole or "total" in self.whole]


METRICS = {id: Metric(id=id, **entry) for id, entry in table("metrics").items()}
