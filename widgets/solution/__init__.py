"""The picture that goes with an exercise's solution, from its `picture` setting."""

import math
from typing import Any

from markupsafe import Markup

from ...metrics import Matrix
from ...teaching.glossary import metric
from ...teaching.scenarios.cases import Cases
from ...teaching.scenarios.story import CELLS, Story
from ..bars import bar, bars_view
from ..groups import columns, group
from ..lineup import lineup_frame, lineup_view
from ..live import Frame, Scene, still
from ..matrix import matrix_view
from ..piles import MOST, piles_view
from ..rates import readout


def _cells(story: Story, key: str, matrix: Matrix, height: float, codes: bool) -> Markup:
    if matrix.total > MOST:
        return matrix_view(story, key)
    room = {cell: int(getattr(matrix, cell)) for cell in CELLS}
    return piles_view(story, key, room=room, codes=codes, height=height)


def solution_scene(picture: dict[str, Any], story: Story) -> Scene:
    """The settings are those that `teaching/authoring/exercises.py` lists."""
    frame: Frame = {}
    views = []
    if "scored" in picture:
        cases = Cases.of(*picture["scored"])
        frame |= lineup_frame(cases, picture.get("threshold", math.inf))
        views.append(lineup_view(cases, story, has_rope="threshold" in picture))
    titled = picture.get("compare") or ({"": picture["cells"]} if "cells" in picture else {})
    height = 14 if "scored" in picture else 22 if "bars" in picture else 29
    groups = []
    for number, (title, cells) in enumerate(titled.items()):
        key, matrix = f"matrix{number}.", Matrix(**dict(zip(CELLS, cells, strict=True)))
        frame |= readout(matrix, story, (), key)
        groups.append(group(title, _cells(story, key, matrix, height, picture.get("codes", True))))
    views += [columns(*groups, stacks=True)] if groups else []
    if "lit" in picture and groups:
        frame["lit"] = list(metric(picture["lit"]).whole_cells)
        views[-1] = Markup('<div data-outlines="{}">{}</div>').format(picture["lit"], views[-1])
    if bars := picture.get("bars"):
        for number, each in enumerate(bars):
            frame |= bar(f"bar{number}", each["proportion"], each.get("decimal", False))
        labels = {f"bar{n}": each["text"] for n, each in enumerate(bars)}
        tones = {f"bar{n}": each.get("tone", "") for n, each in enumerate(bars)}
        views.append(bars_view(labels, tones, large=len(views) == 0))
    return Scene([], still(frame), wide=views)
