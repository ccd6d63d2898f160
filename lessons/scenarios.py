"""The scenarios of `text/scenarios.toml`."""

from dataclasses import dataclass
from typing import Any

from .cases import Cases, Shape, spread
from .story import Noun, Story
from .texts import table


@dataclass(frozen=True, eq=False)
class Scenario:
    id: str
    title: str
    question: str
    about: str
    story: Story
    positives: int
    negatives: int
    positive_shape: Shape
    negative_shape: Shape
    start: float
    marks: dict[str, float]

    def cases(self) -> Cases:
        return Cases.of(
            spread(self.positive_shape, self.positives), spread(self.negative_shape, self.negatives)
        )


def _scenario(id: str, entries: dict[str, Any]) -> Scenario:
    entry = entries.get(entries[id].get("like"), {}) | entries[id]
    entry.pop("like", None)
    words: dict[str, Any] = {
        role: Noun(*word) if isinstance(word, list) else word
        for role, word in entry.pop("words").items()
    }
    return Scenario(id=id, story=Story(**words), **{"marks": {}} | entry)


SCENARIOS = {id: _scenario(id, table("scenarios")) for id in table("scenarios")}
STORE = SCENARIOS["guard-you"].story
BRAND = SCENARIOS["brand-balanced"].story

# Few enough to count, and ordered so that precision can fall as the threshold rises.
TWELVE = Cases.of(positives=[37, 57, 67, 77, 92], negatives=[7, 17, 22, 32, 42, 47, 82])
