"""A control that is dragged along a track."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from markupsafe import Markup

from ...metrics import grid
from ...teaching.scenarios.cases import THRESHOLDS
from ...teaching.text import display
from ...teaching.text.words import Words
from ..markup import Templates

say, html = Words(__file__), Templates(__file__)


def _oddness(number: str) -> tuple[int, bool]:
    return len(number), not number.endswith("5")


def _percentage(value: float) -> str:
    return f"{value:.0f}%".replace("-", "\N{MINUS SIGN}")


@dataclass(frozen=True, eq=False)
class Slider:
    param: str
    label: str
    values: Sequence[float]
    start: float
    text: Callable[[float], str] = display.plain
    marks: Mapping[str, float] = field(default_factory=dict)

    @cached_property
    def texts(self) -> list[str]:
        return [self.text(value) for value in self.values]

    @cached_property
    def stops(self) -> dict[str, object]:
        values = map(display.plain, self.values)
        return {"kind": "slider", "param": self.param, "values": [*values], "texts": self.texts}

    @cached_property
    def longest_text(self) -> str:
        return max(self.texts, key=len)

    @cached_property
    def is_uneven(self) -> bool:
        """Whether the two ends alone would suggest quite another value for some stop."""
        first, span, last = self.values[0], self.values[-1] - self.values[0], len(self.values) - 1
        errors = (value - first - span * n / last for n, value in enumerate(self.values))
        return max(map(abs, errors)) > abs(span) / 8

    def place(self, value: float) -> float:
        """How far along the track a value stands, from 0 to 1."""
        return round(self.values.index(value) / (len(self.values) - 1), 4)

    def ticks(self) -> dict[float, str]:
        last = len(self.values) - 1
        gaps = next((gaps for gaps in (4, 5, 3) if last % gaps == 0), 4)
        places = [round(last * n / gaps) for n in range(1, gaps)]
        # Where the stops do not divide evenly, a neighbour may be the rounder number.
        reach = 1 if last % gaps and last > 40 else 0
        inner = (self.values[place - reach : place + reach + 1] for place in places)
        rounder = (min(near, key=lambda value: _oddness(self.text(value))) for near in inner)
        values = (self.values[0], *rounder, self.values[-1])
        return {self.place(value): self.text(value) for value in values}

    def find(self, text: str) -> int | None:
        """The stop nearest to a number from the URL, unless it is out of range or no number."""
        try:
            wanted = float(text)
        except ValueError:
            return None
        if not min(self.values) <= wanted <= max(self.values):
            return None
        return min(range(len(self.values)), key=lambda stop: abs(self.values[stop] - wanted))

    def index(self, text: str, start: float | None = None) -> int:
        stop = self.find(text)
        return self.values.index(self.start if start is None else start) if stop is None else stop


def slider_view(slider: Slider, *, aligned: bool = False, can_pin: bool = False) -> Markup:
    """An `aligned` one lies under the people, and shares their axis."""
    return html("slider", slider=slider, aligned=aligned, can_pin=can_pin)


def threshold_slider(
    start: float, marks: Mapping[str, float] = {}, values: Sequence[float] = THRESHOLDS
) -> Slider:
    return Slider("threshold", say("threshold"), values, start, marks=marks)


def separation_slider(low: float = -100) -> Slider:
    marks = {say("guessing"): 0, say("original"): 100}
    return Slider("separation", say("separation"), grid(low, 200, 20), 100, _percentage, marks)
