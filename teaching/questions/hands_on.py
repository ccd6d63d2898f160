"""Questions that are answered by doing: a number dragged, a dot placed, cells picked, a sorting."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..scenarios.story import CELLS, Story
from ..text import display
from ..text.words import say
from .question import Question, Slip, Verdict
from .type_number import TypeNumber
from .typed_numbers import Unreadable, read_proportion

Place = tuple[float, float]
ROUNDING = 1e-9


@dataclass(frozen=True, kw_only=True)
class Estimate(TypeNumber):
    """A number that is dragged to, and is right when it is `within` reach of the value."""

    kind = "estimate"
    is_typed = False
    within: float
    stops: Sequence[float]
    start: float
    is_decimal: bool = False
    unit_name: str = ""  # in place of the percent sign, as for a difference in percentage points

    def show(self, value: float) -> str:
        if self.unit_name:
            return f"{super().show(value).removesuffix('%')} {self.unit_name}"
        return display.decimal(value).removesuffix("0") if self.is_decimal else super().show(value)

    def answer_at(self, stop: float) -> str:
        return f"{stop:.0f}" if self.is_count else f"{100 * stop:g}%"

    def mark(self, answer: str) -> Verdict:
        # No dial sends one bare digit for a proportion, and 1 could mean 1% or 100%.
        if not self.is_count and len(answer) == 1 and answer != "0":
            raise Unreadable(say("typed.proportion"))
        return super().mark(answer)

    def matches(self, one: float, other: float) -> bool:
        return abs(one - other) <= self.within + ROUNDING


@dataclass(frozen=True, kw_only=True)
class PlaceDot(Question):
    """A dot on two axes of proportions. The answer is x;y."""

    kind = "dot"
    is_typed = False
    axes: tuple[str, str]
    place: Place
    within: float
    routes: tuple[tuple[Place, Slip], ...] = ()
    known: Mapping[str, Place] = field(default_factory=dict, hash=False)  # drawn, by their labels

    def show(self, place: Place) -> str:
        x, y = map(display.percent, place)
        return say("dot.place", across=self.axes[0], x=x, up=self.axes[1].lower(), y=y)

    @property
    def key(self) -> str:
        return self.show(self.place)

    def mark(self, answer: str) -> Verdict:
        across, _, up = answer.partition(";")
        if not up:
            raise Unreadable(say("dot.missing"))
        given = read_proportion(across), read_proportion(up)

        def is_near(place: Place, reach: float) -> bool:
            return all(abs(a - b) <= reach + ROUNDING for a, b in zip(given, place, strict=True))

        if is_near(self.place, self.within):
            return Verdict(self.show(given), True)
        slips = (slip for place, slip in self.routes if is_near(place, 2 * self.within))
        return Verdict(self.show(given), False, next(slips, None))

    def traps(self) -> list[Verdict]:
        return [Verdict(self.show(place), False, slip) for place, slip in self.routes]


@dataclass(frozen=True, kw_only=True)
class PickCells(Question):
    """One cell of the matrix, or with `takes_many` any number. The answer is as in fp;tp."""

    kind = "cells"
    is_typed = False
    story: Story
    cells: frozenset[str]
    also: tuple[frozenset[str], ...] = ()  # answers that are right too
    takes_many: bool = False
    routes: tuple[tuple[frozenset[str], Slip], ...] = ()

    def show(self, cells: frozenset[str]) -> str:
        named = (
            f"{c.upper()} ({self.story.who(c).many} {self.story.decision(c)})"
            for c in CELLS
            if c in cells
        )
        return say("both").join(named)

    @property
    def key(self) -> str:
        return self.show(self.cells)

    def mark(self, answer: str) -> Verdict:
        given = frozenset(answer.split(";"))
        if not given <= set(CELLS):
            raise Unreadable(say("typed.pick"))
        is_right = given in (self.cells, *self.also)
        return Verdict(self.show(given), is_right, dict(self.routes).get(given))

    def traps(self) -> list[Verdict]:
        return [Verdict(self.show(cells), False, slip) for cells, slip in self.routes]


@dataclass(frozen=True)
class Item:
    text: str
    bin: str
    slip: Slip | None  # for when it is put into another bin


@dataclass(frozen=True, kw_only=True)
class Sort(Question):
    """Two or more items, each into a bin. The answer is the bins' numbers, as in 2;1;2."""

    kind = "sort"
    is_typed = False
    bins: tuple[str, ...]
    items: tuple[Item, ...]

    def _verdict(self, chosen: Sequence[str]) -> Verdict:
        pairs = list(zip(self.items, chosen, strict=True))
        shown = "\n".join(say("sorted", item=item.text, bin=bin) for item, bin in pairs)
        misplaced = [item for item, bin in pairs if bin != item.bin]
        return Verdict(shown, not misplaced, next((e.slip for e in misplaced if e.slip), None))

    @property
    def key(self) -> str:
        return self._verdict([item.bin for item in self.items]).given

    def mark(self, answer: str) -> Verdict:
        bins, numbers = {str(n): bin for n, bin in enumerate(self.bins, 1)}, answer.split(";")
        if len(numbers) != len(self.items) or not set(numbers) <= bins.keys():
            raise Unreadable(say("typed.sort"))
        return self._verdict([bins[number] for number in numbers])

    def traps(self) -> list[Verdict]:
        def misplacing(odd: Item) -> Verdict:
            other = next(bin for bin in self.bins if bin != odd.bin)
            return self._verdict([other if item is odd else item.bin for item in self.items])

        return [misplacing(item) for item in self.items if item.slip]
