"""A scenario: a story, and scored cases that fit it."""

from dataclasses import dataclass, field, replace
from functools import cache, lru_cache, partial
from typing import Any

import numpy as np

from ...metrics import Matrix
from . import digits
from .cases import Cases, Shape, Summary, spread, spread_around
from .story import Story


@dataclass(frozen=True, eq=False)
class Scenario:
    id: str
    title: str
    question: str
    about: str
    story: Story
    start: float
    marks: dict[str, float] = field(default_factory=dict)
    positives: int = 0
    negatives: int = 0
    positive_shape: Shape = (1, 1)
    negative_shape: Shape = (1, 1)
    digits_model: str | None = None  # real scores, in place of the four fields above
    given: Matrix | None = None  # an instructor's counts at 50, in place of the shapes
    costs: tuple[float, float] | None = None  # of an FP and an FN

    @property
    def total(self) -> int:
        return self.positives + self.negatives

    def cases(self, positives: int | None = None, separation: float = 1) -> Cases:
        """A separation of 1 is the scenario as written, 0 is guessing, and -1 has it backwards."""
        if self.digits_model:
            return digits.eights(self.digits_model)
        positives = self.positives if positives is None else positives
        if self.given:
            return Cases.of(
                spread_around(self.given.recall, positives, separation),
                spread_around(self.given.false_positive_rate, self.total - positives, separation),
            )
        shapes = np.array([self.positive_shape, self.negative_shape])
        middle = np.sqrt(shapes.prod(axis=0))
        positive, negative = middle * (shapes / middle) ** separation
        return Cases.of(spread(positive, positives), spread(negative, self.total - positives))


def read_scenarios(entries: dict[str, Any]) -> dict[str, Scenario]:
    def scenario(id: str) -> Scenario:
        entry = entries.get(entries[id].get("like"), {}) | entries[id]
        entry.pop("like", None)
        return Scenario(id=id, story=Story.of(entry.pop("words")), **entry)

    return {id: scenario(id) for id in entries}


@lru_cache(maxsize=1024)
def summary_of(
    this: Scenario,
    *,
    swapped: bool = False,
    prevalence: float | None = None,
    separation: float = 100,
) -> Summary:
    """A scenario at every threshold. Prevalence and separation are percentages."""
    positives = None if prevalence is None else round(this.total * prevalence / 100)
    cases = partial(this.cases, positives, separation / 100)
    # The cases are made again for the areas, so that this cache does not hold them.
    return replace(cases().summary(swapped=swapped), areas=cache(lambda: cases().areas(swapped)))
