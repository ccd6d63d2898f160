"""A scene's frames in layers, each of which is computed only for the controls that change it."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from typing import Any

Frame = dict[str, Any]
Position = dict[str, Any]  # each control's value, by its URL parameter
Frames = Callable[[Sequence[Position]], list[Frame]]  # for a whole track at once
Columns = dict[str, list[Any]]  # the same frames by key, with a value for each position
Indices = tuple[int | None, ...]  # where each control stands, with None for the one that moves
Entries = dict[str, tuple[bool, str]]  # for each key, whether it changes on a track, and its JSON

_json = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False).encode


def as_columns(frames: Sequence[Frame]) -> Columns:
    return {key: [frame[key] for frame in frames] for key in frames[0]}


def as_frames(columns: Columns) -> list[Frame]:
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


@dataclass(frozen=True)
class Layer:
    """Some of a frame's entries. Its positions have only the controls that `params` names."""

    params: Collection[str]
    columns: Callable[[Sequence[Position]], Columns]
    kept: int = 16  # tracks, or else sets of tracks that are computed together
    together: bool = False  # all of a page's tracks in one call, which shares out NumPy's overhead


@dataclass(frozen=True)
class Layers:
    """Frames that are made of layers. An entry of a later layer replaces an earlier one's."""

    layers: Sequence[Layer]

    def __call__(self, positions: Sequence[Position]) -> list[Frame]:
        columns: Columns = {}
        for layer in self.layers:
            columns |= layer.columns([{p: at[p] for p in layer.params} for at in positions])
        return as_frames(columns)


def layers_of(frames: Frames, params: Collection[str]) -> Sequence[Layer]:
    if isinstance(frames, Layers):
        return frames.layers
    return [Layer(params, lambda positions: as_columns(frames(positions)))]


def _entries(columns: Columns, part: slice) -> Entries:
    entries = {}
    for key, column in columns.items():
        cells = column[part]
        moves = cells.count(cells[0]) < len(cells)
        entries[key] = moves, f"{_json(key)}:{_json(cells if moves else cells[0])}"
    return entries


def _packer(
    layer: Layer, stops: Mapping[str, Sequence[Any]]
) -> Callable[[Sequence[Indices]], list[Entries]]:
    places = {param: place for place, param in enumerate(stops) if param in layer.params}

    def positions(indices: Indices) -> list[Position]:
        named = list(zip(places, indices, strict=True))
        held = {param: stops[param][index] for param, index in named if index is not None}
        along = [{**held, p: value} for p, index in named if index is None for value in stops[p]]
        return along or [held]

    @lru_cache(maxsize=layer.kept)
    def packed(*bases: Indices) -> list[Entries]:
        runs = [positions(indices) for indices in bases]
        columns = layer.columns(list(chain(*runs)))
        bounds = pairwise(accumulate(map(len, runs), initial=0))
        return [_entries(columns, slice(*pair)) for pair in bounds]

    def packer(bases: Sequence[Indices]) -> list[Entries]:
        own = [tuple([indices[place] for place in places.values()]) for indices in bases]
        return packed(*own) if layer.together else [packed(indices)[0] for indices in own]

    return packer


def _track(layers: Sequence[Entries]) -> str:
    entries: Entries = {}
    for layer in layers:
        entries |= layer
    fixed = ",".join([text for moves, text in entries.values() if not moves])
    moving = ",".join([text for moves, text in entries.values() if moves])
    return f'{{"fixed":{{{fixed}}},"moving":{{{moving}}}}}'


def tracks(
    frames: Frames, stops: Mapping[str, Sequence[Any]]
) -> Callable[[Sequence[Indices]], list[str]]:
    """Each track as JSON, in which an entry that does not change is sent only once."""
    packers = [_packer(layer, stops) for layer in layers_of(frames, stops)]
    return lambda bases: list(map(_track, zip(*(pack(bases) for pack in packers), strict=True)))
