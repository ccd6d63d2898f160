"""The live widget. Python computes a frame for every position; the browser looks one up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Protocol

from markupsafe import Markup

from ...teaching.authoring.lesson import Veil
from ...teaching.query import Query
from ..markup import Templates
from ..page import Part
from .layers import Frame as Frame
from .layers import Frames as Frames
from .layers import Indices, Layers, layers_of, tracks
from .layers import Position as Position

html = Templates(__file__)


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

    def adding(self, frame: Callable[..., Frame], params: Sequence[str] = ()) -> "Scene":
        """`frame` takes the values of the controls that `params` names, or else of them all."""
        every = [control.param for control in self.controls]
        layers = [*layers_of(self.frames, every), *layers_of(each(frame), params or every)]
        return replace(self, frames=Layers(layers))

    @cached_property
    def slots(self) -> dict[str, Markup]:
        slots = {"main": self.main, "side": self.side, "below": self.below, "wide": self.wide}
        return {name: Markup().join(views) for name, views in slots.items() if views}

    @cached_property
    def tracks(self) -> Callable[[Sequence[Indices]], list[str]]:
        """Frames along the control whose index is None. The caches end with the scene."""
        return tracks(self.frames, {control.param: control.values for control in self.controls})

    def track(self, indices: Indices) -> str:
        return self.tracks([indices])[0]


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
        "tracks": scene.tracks(bases or [()]),
        "pin": controls[0].find(asked["pin"] or str(starts.get("pin", ""))) if controls else None,
        "unpinned": "none" if "pin" in starts else None,
        "query": asked,
        "isStill": is_still,
        "veil": "counts" if query.flag("hide") else veil,
    }
    return Part("live", html("live", scene=scene, lesson=lesson), "live", data)
