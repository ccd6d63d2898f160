"""A scenario: a story, and scored cases that fit it."""

from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

import numpy as np

from ...metrics import Matrix, Sweep
from ...metrics.curves import areas_by_class
from . import digits
from .cases import THRESHOLDS, Cases, Summary
from .simulated import Shape, SimulatedClass, beta_class, logistic_class
from .story import Story

_THRESHOLDS = np.array(THRESHOLDS)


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

    def classes(self, positives: int | None, separation: float) -> list[SimulatedClass]:
        """A separation of 1 is the scenario as written, 0 is guessing, and -1 has it backwards."""
        positives = self.positives if positives is None else positives
        if self.given:
            return [
                logistic_class(self.given.recall, positives, separation),
                logistic_class(self.given.false_positive_rate, self.total - positives, separation),
            ]
        shapes = np.array([self.positive_shape, self.negative_shape])
        middle = np.sqrt(shapes.prod(axis=0))
        positive, negative = middle * (shapes / middle) ** separation
        return [beta_class(positive, positives), beta_class(negative, self.total - positives)]

    def cases(self, positives: int | None = None, separation: float = 1) -> Cases:
        if self.digits_model:
            return digits.eights(self.digits_model)
        return Cases.of(*(each.scores() for each in self.classes(positives, separation)))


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
    if this.digits_model:
        return this.cases().summary(swapped=swapped)
    population = None if prevalence is None else round(this.total * prevalence / 100)
    positives, negatives = this.classes(population, separation / 100)
    fn, tn = (each.count_below(_THRESHOLDS) for each in (positives, negatives))
    counts = Sweep(tp=positives.size - fn, fp=negatives.size - tn, fn=fn, tn=tn)

    @cache
    def areas() -> tuple[float, float]:
        """Only the areas need every case, and the summaries that are kept must not hold them."""
        above, below = (each.scores() for each in this.classes(population, separation / 100))
        # Reversed, so that the scores still rise and need no sorting.
        return areas_by_class(*((-below[::-1], -above[::-1]) if swapped else (above, below)))

    return Summary(THRESHOLDS, counts.swapped() if swapped else counts, areas)
