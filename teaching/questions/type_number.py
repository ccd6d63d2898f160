"""Questions that are answered by typing one number."""

import math
from dataclasses import dataclass, replace
from itertools import combinations

from ..text import display
from ..text.words import say
from .question import Question, Slip, Verdict
from .typed_numbers import read_amount, read_count, read_proportion

TOLERANCE = 0.005  # half a percentage point: 76% passes for 76.4%


@dataclass(frozen=True, kw_only=True)
class TypeNumber(Question):
    kind = "number"
    value: float
    routes: tuple[tuple[float, Slip], ...] = ()
    is_count: bool = False

    def show(self, value: float) -> str:
        return display.count(value) if self.is_count else display.percent(value)

    def matches(self, one: float, other: float) -> bool:
        if math.isnan(one) or math.isnan(other):
            return math.isnan(one) and math.isnan(other)
        return abs(one - other) <= (0 if self.is_count else TOLERANCE + 1e-9)

    @property
    def key(self) -> str:
        return self.show(self.value)

    @property
    def unit(self) -> str:
        return "count" if self.is_count else "proportion"

    def read(self, answer: str) -> float:
        return read_count(answer) if self.is_count else read_proportion(answer)

    def mark(self, answer: str) -> Verdict:
        return self.judge(self.read(answer))

    def judge(self, given: float) -> Verdict:
        if self.matches(given, self.value):
            return Verdict(self.show(given), True)
        slips = (slip for value, slip in self.routes if self.matches(given, value))
        return Verdict(self.show(given), False, next(slips, self._direction(given)))

    def _direction(self, given: float) -> Slip | None:
        """All that can be said of a number that no known route leads to."""
        if math.isnan(gap := given - self.value):
            return None
        if not self.is_count and abs(gap) < 4 * TOLERANCE:
            return Slip(say("typed.close"))
        return Slip(say("typed.high" if gap > 0 else "typed.low"))

    def traps(self) -> list[Verdict]:
        return [Verdict(self.show(value), False, slip) for value, slip in self.routes]

    @property
    def _least_gap(self) -> float:
        return 1 if self.is_count else 4 * TOLERANCE

    def with_distinct_routes(self) -> "TypeNumber":
        """Without the routes that lead to no number, to the right one or to an earlier route's."""
        kept: list[tuple[float, Slip]] = []
        for value, slip in self.routes:
            taken = [self.value, *(other for other, _ in kept)]
            can_be_typed = self.unit == "amount" or 0 <= value <= (math.inf if self.is_count else 1)
            if can_be_typed and all(abs(value - other) >= self._least_gap for other in taken):
                kept.append((value, slip))
        return replace(self, routes=tuple(kept))

    def tells_routes_apart(self) -> bool:
        values, gap = [self.value, *(value for value, _ in self.routes)], self._least_gap
        # Typed without a sign, 0.9 is 90%, so a proportion that small could be misread.
        is_tiny = not self.is_count and 0 < self.value <= 0.02
        return not is_tiny and not any(abs(a - b) < gap for a, b in combinations(values, 2))


@dataclass(frozen=True, kw_only=True)
class TypeAmount(TypeNumber):
    """A number that is no proportion and may be negative, such as money or a correlation."""

    @property
    def unit(self) -> str:
        return "amount"

    def show(self, value: float) -> str:
        return display.count(value) if self.is_count else display.decimal(value, 2)

    def read(self, answer: str) -> float:
        return read_amount(answer, is_whole=self.is_count)
