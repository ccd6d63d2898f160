"""A picture's frames for every combination of its controls, so that none needs Python."""

import json
from itertools import product
from math import prod
from typing import Any

from ...teaching.authoring.lesson import Step
from ...teaching.query import Query
from ...widgets.live import Scene

MOST_TRACKS = 200  # more would be too large a download, and a test then fails


def scene_of(step: Step) -> Scene | None:
    """A check's picture has one control at the most, and a summary has no picture."""
    if step.skill or step is step.lesson.steps[-1]:
        return None
    scene: Scene = step.lesson.module("scenes").picture(step.lesson.course, step.id, Query())
    return scene


def track_count(scene: Scene) -> int:
    lengths = sorted(len(control.values) for control in scene.controls)
    return prod(lengths[:-1])


def grid(step: Step) -> dict[str, Any] | None:
    """A track along the longest control for each position of the others, for `frames.js`."""
    scene = scene_of(step)
    if not scene or len(scene.controls) < 2 or track_count(scene) > MOST_TRACKS:
        return None
    lengths = [len(control.values) for control in scene.controls]
    along = lengths.index(max(lengths))
    tracks = {
        # Parsed, so that a column that several tracks have in common is stored once.
        ",".join(map(str, held)): json.loads(scene.track((*held[:along], None, *held[along:])))
        for held in product(*map(range, lengths[:along] + lengths[along + 1 :]))
    }
    return {"along": along, "tracks": tracks}
