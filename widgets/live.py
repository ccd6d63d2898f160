"""The live widget. Python computes a frame for every slider position; the browser looks one up."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from markupsafe import Markup

from lessons import display

from . import address
from .markup import render
from .panel import Part

Frame = dict[str, Any]


def _oddness(number: str) -> tuple[int, bool]:
    return len(number), not number.endswith("5")


@dataclass(frozen=True, eq=False)
class Slider:
    param: str
    label: str
    values: Sequence[float]
    start: float
    text: Callable[[float], str] = display.plain
    marks: Mapping[str, float] = field(default_factory=dict)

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

    def nearest(self, text: str) -> int | None:
        """The stop nearest to a number from the URL, unless it is out of range or no number."""
        try:
            wanted = float(text)
        except ValueError:
            return None
        if not min(self.values) <= wanted <= max(self.values):
            return None
        return min(range(len(self.values)), key=lambda stop: abs(self.values[stop] - wanted))

    def index(self, text: str, start: float | None = None) -> int:
        stop = self.nearest(text)
        return self.values.index(self.start if start is None else start) if stop is None else stop


@dataclass(frozen=True, eq=False)
class Scene:
    """Sliders, the function that turns their values into a frame, and views that show frames."""

    sliders: Sequence[Slider]
    frame: Callable[..., Frame]
    main: Sequence[Markup] = ()
    side: Sequence[Markup] = ()
    below: Sequence[Markup] = ()
    wide: Sequence[Markup] = ()
    is_swapped: bool = False

    @cached_property
    def html(self) -> str:
        return render("live", scene=self)

    @cached_property
    def stops(self) -> list[dict[str, Any]]:
        return [
            {
                "param": slider.param,
                "values": [display.plain(value) for value in slider.values],
                "texts": [slider.text(value) for value in slider.values],
            }
            for slider in self.sliders
        ]

    @cached_property
    def track(self) -> Callable[[tuple[int | None, ...]], str]:
        """Frames along the slider whose index is None. The cache ends with the scene."""

        @lru_cache(maxsize=4 * len(self.sliders) + 1)
        def frames(indices: tuple[int | None, ...]) -> str:
            pairs = list(zip(self.sliders, indices, strict=True))
            held = {s.param: s.values[index] for s, index in pairs if index is not None}
            free = [{s.param: v} for s, index in pairs if index is None for v in s.values]
            return _pack([self.frame(**held, **position) for position in free or [{}]])

        return frames

    def part(
        self, query: Mapping[str, str], veil: str = "nothing", starts: Mapping[str, float] = {}
    ) -> Part:
        indices = [s.index(query.get(s.param, ""), starts.get(s.param)) for s in self.sliders]
        bases = [(*indices[:n], None, *indices[n + 1 :]) for n in range(len(indices))]
        pin = query.get("pin") or str(starts.get("pin", ""))
        data = {
            "sliders": self.stops,
            "indices": indices,
            "tracks": [self.track(basis) for basis in bases or [()]],
            "pin": self.sliders[0].nearest(pin) if self.sliders else None,
            "unpinned": "none" if "pin" in starts else None,
            "query": query,
            "veil": veil,
        }
        return Part("live", self.html, "live", data)


def _pack(frames: list[Frame]) -> str:
    """Send what does not change along a track once."""
    columns = {key: [frame[key] for frame in frames] for key in frames[0]}
    moving = {key: cells for key, cells in columns.items() if cells.count(cells[0]) < len(cells)}
    fixed = {key: value for key, value in frames[0].items() if key not in moving}
    return json.dumps({"fixed": fixed, "moving": moving}, separators=(",", ":"), allow_nan=False)


def live(scene: Scene, veil: str = "nothing", starts: Mapping[str, float] = {}) -> Part:
    """The scene at the slider positions in the URL. `starts` overrides where the others begin."""
    params = ["pin", *(slider.param for slider in scene.sliders)]
    veil = "counts" if address.flag("hide") else veil
    return scene.part({param: address.text(param) for param in params}, veil, starts)
