"""A scene's frames in layers, each of which is computed only for the controls that change it."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

Frame = dict[str, Any]
Position = dict[str, Any]  # each control's value, by its URL parameter
Frames = Callable[[Sequence[Position]], list[Frame]]  # for a whole track at once
Columns = dict[str, list[Any]]  # the same frames by key, with a value for each position
Indices = tuple[int | None, ...]  # where each control stands, with None for the one that moves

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
    tracks_kept: int = 16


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


def _packer(
    layer: Layer, stops: Mapping[str, Sequence[Any]]
) -> Callable[[Indices], dict[str, tuple[bool, str]]]:
    """For each of a layer's keys, whether it changes along the track, and its entry in JSON."""

    @lru_cache(maxsize=layer.tracks_kept)
    def packed(*indices: tuple[str, int | None]) -> dict[str, tuple[bool, str]]:
        held = {param: stops[param][index] for param, index in indices if index is not None}
        along = [held | {p: value} for p, index in indices if index is None for value in stops[p]]
        entries = {}
        for key, cells in layer.columns(along or [held]).items():
            moves = cells.count(cells[0]) < len(cells)
            entries[key] = moves, f"{_json(key)}:{_json(cells if moves else cells[0])}"
        return entries

    return lambda indices: packed(
        *(pair for pair in zip(stops, indices, strict=True) if pair[0] in layer.params)
    )


def tracks(frames: Frames, stops: Mapping[str, Sequence[Any]]) -> Callable[[Indices], str]:
    """Each track as JSON, in which an entry that does not change is sent only once."""
    packers = [_packer(layer, stops) for layer in layers_of(frames, stops)]

    def track(indices: Indices) -> str:
        entries = {key: entry for packer in packers for key, entry in packer(indices).items()}
        fixed = ",".join(text for moves, text in entries.values() if not moves)
        moving = ",".join(text for moves, text in entries.values() if moves)
        return f'{{"fixed":{{{fixed}}},"moving":{{{moving}}}}}'

    return track
