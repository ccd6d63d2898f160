"""The live widget. Python computes a frame for every position; the browser looks one up."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Protocol

from markupsafe import Markup

from ...teaching.authoring.lesson import Veil
from ...teaching.query import Query
from ..markup import Templates
from ..page import Part

html = Templates(__file__)

Frame = dict[str, Any]
Position = dict[str, Any]  # each control's value, by its URL parameter
Frames = Callable[[Sequence[Position]], list[Frame]]  # for a whole track at once


class Control(Protocol):
    @property
    def param(self) -> str: ...

    @property
    def values(self) -> Sequence[Any]: ...

    @property
    def stops(self) -> dict[str, object]:
        """What the browser needs to know of it."""

    def find(self, text: str) -> int | None:
        """The place among the values that a URL's text asks for."""

    def index(self, text: str, start: float | None = None) -> int: ...


def each(frame: Callable[..., Frame]) -> Frames:
    """For a frame that is computed by itself, from the controls' values as keywords."""
    return lambda positions: [frame(**position) for position in positions]


def still(frame: Frame) -> Frames:
    return lambda positions: [frame for _ in positions]


def merged(first: list[Frame], second: list[Frame]) -> list[Frame]:
    return [one | other for one, other in zip(first, second, strict=True)]


@dataclass(frozen=True, eq=False)
class Scene:
    """Controls, the function that turns their values into frames, and views that show a frame."""

    controls: Sequence[Control]
    frames: Frames
    main: Sequence[Markup] = ()
    side: Sequence[Markup] = ()
    below: Sequence[Markup] = ()
    wide: Sequence[Markup] = ()
    is_swapped: bool = False

    def adding(self, frame: Callable[..., Frame]) -> "Scene":
        frames = self.frames
        return replace(self, frames=lambda along: merged(frames(along), each(frame)(along)))

    @cached_property
    def slots(self) -> dict[str, Markup]:
        slots = {"main": self.main, "side": self.side, "below": self.below, "wide": self.wide}
        return {name: Markup().join(views) for name, views in slots.items() if views}

    @cached_property
    def track(self) -> Callable[[tuple[int | None, ...]], str]:
        """Frames along the control whose index is None. The cache ends with the scene."""

        @lru_cache(maxsize=4 * len(self.controls) + 1)
        def packed(indices: tuple[int | None, ...]) -> str:
            pairs = list(zip(self.controls, indices, strict=True))
            held = {c.param: c.values[index] for c, index in pairs if index is not None}
            along = [held | {c.param: v} for c, index in pairs if index is None for v in c.values]
            return _pack(self.frames(along or [{}]))

        return packed


def _pack(frames: list[Frame]) -> str:
    """Send what does not change along a track once."""
    by_key = {key: [frame[key] for frame in frames] for key in frames[0]}
    moving = {key: cells for key, cells in by_key.items() if cells.count(cells[0]) < len(cells)}
    fixed = {key: value for key, value in frames[0].items() if key not in moving}
    return json.dumps({"fixed": fixed, "moving": moving}, separators=(",", ":"), allow_nan=False)


def live(
    scene: Scene,
    query: Query,
    veil: Veil = "nothing",
    starts: Mapping[str, float] = {},
    is_still: bool = False,
    lesson: str = "",  # the path of the lesson whose styles apply
) -> Part:
    """The scene at the positions in the query. `starts` overrides where the others begin."""
    controls = scene.controls
    asked = {param: query.text(param) for param in ("pin", *(c.param for c in controls))}
    indices = [
        control.index(asked[control.param], starts.get(control.param)) for control in controls
    ]
    bases = [(*indices[:n], None, *indices[n + 1 :]) for n in range(len(indices))]
    data = {
        "controls": [control.stops for control in controls],
        "indices": indices,
        "tracks": [scene.track(basis) for basis in bases or [()]],
        "pin": controls[0].find(asked["pin"] or str(starts.get("pin", ""))) if controls else None,
        "unpinned": "none" if "pin" in starts else None,
        "query": asked,
        "isStill": is_still,
        "veil": "counts" if query.flag("hide") else veil,
    }
    return Part("live", html("live", scene=scene, lesson=lesson), "live", data)
