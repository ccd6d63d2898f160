"""A question that is answered by setting a threshold."""

from dataclasses import dataclass, field
from functools import cached_property

from ..scenarios.cases import Cases
from ..scenarios.story import Story
from ..text import display
from ..text.words import say
from .question import Question, Slip, Verdict
from .typed_numbers import Unreadable


@dataclass(frozen=True, kw_only=True)
class SetThreshold(Question):
    """Every threshold on the slider is either right (no slip) or has its reason to be wrong."""

    kind = "threshold"
    is_typed = False
    story: Story
    cases: Cases
    slips: dict[float, Slip | None] = field(repr=False, hash=False)

    @cached_property
    def best(self) -> list[float]:
        return [threshold for threshold, slip in self.slips.items() if not slip]

    @property
    def middle_best(self) -> float:
        """Where a picture shows the answer."""
        return self.best[len(self.best) // 2]

    @property
    def key(self) -> str:
        low, high = display.plain(self.best[0]), display.plain(self.best[-1])
        unbroken = self.best == [t for t in self.slips if self.best[0] <= t <= self.best[-1]]
        if low != high and unbroken:
            return display.span(low, high)
        return say("either").join(map(display.plain, self.best))

    def mark(self, answer: str) -> Verdict:
        for threshold, slip in self.slips.items():
            if (given := display.plain(threshold)) == answer:
                return Verdict(given, not slip, slip)
        raise Unreadable(say("typed.threshold"))

    def traps(self) -> list[Verdict]:
        """For each misconception, the threshold nearest to the middle that shows it."""
        inwards = sorted(self.slips.items(), key=lambda pair: -abs(pair[0] - 50))
        found = {
            s: Verdict(display.plain(t), False, s) for t, s in inwards if s and s.misconception
        }
        return list(found.values())

    def tells_routes_apart(self) -> bool:
        return bool(self.best and self.traps())
