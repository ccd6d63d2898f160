"""Matrices and their metrics as the entries of frames, and the list that shows the metrics."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from markupsafe import Markup

from ...metrics import Matrix, Sweep
from ...teaching.glossary import Metric, metric
from ...teaching.scenarios.cases import Summary
from ...teaching.scenarios.story import CELLS, Story
from ...teaching.text import display
from ..live.layers import Columns, Frame, as_frames
from ..markup import Templates

html = Templates(__file__)
PAIR = ("precision", "recall")
USUAL = (*PAIR, "accuracy")
AREAS = ("roc_auc", "average_precision")
_COUNTS = (*CELLS, "positives", "negatives", "total")


def _notes(this: Metric, values: list[float], baselines: list[str], story: Story) -> list[str]:
    """A note says only whether the value is defined, so most of a track has the same one."""
    kinds = list(zip(map(math.isnan, values), baselines, strict=True))
    examples = dict(zip(kinds, values, strict=True))
    notes = {kind: this.note(value, story, kind[1]) for kind, value in examples.items()}
    return [notes[kind] for kind in kinds]


def readouts(counts: Sweep, story: Story, names: Iterable[str] = USUAL) -> Columns:
    """The counts and the metrics of many matrices. Each metric is computed once, for them all."""
    texts = {name: list(map(display.count, getattr(counts, name).tolist())) for name in _COUNTS}
    shown = as_frames(texts)
    columns = texts | {"cells": np.column_stack([getattr(counts, c) for c in CELLS]).tolist()}
    # Doing nothing is the same act whichever class is called positive.
    idle = (counts.swapped() if story.is_swapped else counts).baseline.tolist()
    baselines = list(map(display.percent, idle))
    for name in names:
        this, values = metric(name), getattr(counts, name).tolist()
        columns[name] = list(map(this.show, values))
        columns[f"{name}.note"] = _notes(this, values, baselines, story)
        columns[f"{name}.part"] = list(map(this.part.format_map, shown))
        columns[f"{name}.whole"] = list(map(this.whole.format_map, shown))
    return columns


def readout(matrix: Matrix, story: Story, names: Iterable[str] = USUAL, key: str = "") -> Frame:
    """`key` tells the matrices in one frame apart."""
    counts = Sweep(**{cell: np.array([getattr(matrix, cell)]) for cell in CELLS})
    return {key + name: cells[0] for name, cells in readouts(counts, story, names).items()}


def area_frame(summary: Summary, story: Story) -> Frame:
    frame: Frame = {}
    for name, value in zip(AREAS, summary.areas(), strict=True):
        frame |= {name: metric(name).show(value), f"{name}.note": metric(name).note(value, story)}
    return frame


def rates_view(
    names: Sequence[str],
    key: str = "",
    *,
    bare: bool = False,  # without the notes that use later terms
    is_given: bool = False,  # the question states them, so they stay in sight before the guess
    mirrored: bool = False,  # they are the other class's
    beside_roc: bool = False,
    waits_for: str = "",
) -> Markup:
    flags = {"bare": bare, "is_given": is_given, "mirrored": mirrored, "beside_roc": beside_roc}
    return html("rates", names=names, key=key, waits_for=waits_for, **flags)


def headline_view(
    names: Sequence[str], key: str = "", *, is_given: bool = False, bare: bool = False
) -> Markup:
    """The few metrics that a step is about, large and in a row, without their fractions."""
    return html("headline", names=names, key=key, is_given=is_given, bare=bare)
