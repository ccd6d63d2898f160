"""The scenarios of `text/scenarios.toml`."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np

from . import digits
from .cases import Cases, Shape, Summary, spread
from .story import Noun, Story
from .texts import table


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

    @property
    def total(self) -> int:
        return self.positives + self.negatives

    def cases(self, positives: int | None = None, separation: float = 1) -> Cases:
        """A separation of 1 is the scenario as written, 0 is guessing, and -1 has it backwards."""
        if self.digits_model:
            return digits.eights(self.digits_model)
        positives = self.positives if positives is None else positives
        shapes = np.array([self.positive_shape, self.negative_shape])
        middle = np.sqrt(shapes.prod(axis=0))
        positive, negative = middle * (shapes / middle) ** separation
        return Cases.of(spread(positive, positives), spread(negative, self.total - positives))


def _scenario(id: str, entries: dict[str, Any]) -> Scenario:
    entry = entries.get(entries[id].get("like"), {}) | entries[id]
    entry.pop("like", None)
    words: dict[str, Any] = {
        role: Noun(*word) if isinstance(word, list) else word
        for role, word in entry.pop("words").items()
    }
    return Scenario(id=id, story=Story(**words), **entry)


SCENARIOS = {id: _scenario(id, table("scenarios")) for id in table("scenarios")}
# Scenarios that share their words are one story, known by the first of them.
STORIES = {
    id: scenario.title.split(":")[0]
    for id, scenario in SCENARIOS.items()
    if id == next(other.id for other in SCENARIOS.values() if other.story == scenario.story)
}
STORE = SCENARIOS["guard-you"].story
BRAND = SCENARIOS["brand-balanced"].story

# Few enough to count, and ordered so that precision can fall as the threshold rises.
TWELVE = Cases.of(positives=[37, 57, 67, 77, 92], negatives=[7, 17, 22, 32, 42, 47, 82])


@lru_cache(maxsize=1024)
def summary_of(
    name: str, *, swapped: bool = False, prevalence: float | None = None, separation: float = 100
) -> Summary:
    """A scenario at every threshold. Prevalence and separation are percentages."""
    scenario = SCENARIOS[name]
    positives = None if prevalence is None else round(scenario.total * prevalence / 100)
    return scenario.cases(positives, separation / 100).summary(swapped=swapped)


def twelve_with(shopper: float) -> Cases:
    """The twelve, with another score for the shopper who looks so suspicious."""
    return Cases(TWELVE.actual, np.append(TWELVE.scores[:-1], shopper))
