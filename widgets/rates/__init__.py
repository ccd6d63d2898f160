"""Matrices and their metrics as the entries of frames, and the list that shows the metrics."""

from collections.abc import Iterable, Sequence

import numpy as np
from markupsafe import Markup

from ...metrics import Matrix, Sweep
from ...teaching.glossary import metric
from ...teaching.scenarios.cases import Summary
from ...teaching.scenarios.story import CELLS, Story
from ...teaching.text import display
from ..live import Frame
from ..markup import Templates

html = Templates(__file__)
PAIR = ("precision", "recall")
USUAL = (*PAIR, "accuracy")
AREAS = ("roc_auc", "average_precision")
_COUNTS = (*CELLS, "positives", "negatives", "total")


def readouts(
    matrices: Sequence[Matrix], story: Story, names: Iterable[str] = USUAL, key: str = ""
) -> list[Frame]:
    """Each metric is computed once, for them all. `key` tells matrices in one frame apart."""
    cells = [[getattr(matrix, cell) for cell in CELLS] for matrix in matrices]
    counts = Sweep(**dict(zip(CELLS, np.array(cells).T, strict=True)))
    texts = {name: list(map(display.count, getattr(counts, name).tolist())) for name in _COUNTS}
    shown = [dict(zip(texts, row, strict=True)) for row in zip(*texts.values(), strict=True)]
    entries: dict[str, Sequence[object]] = {**texts, "cells": cells}
    # Doing nothing is the same act whichever class is called positive.
    idle = (counts.swapped() if story.is_swapped else counts).baseline.tolist()
    for name in names:
        this, values = metric(name), getattr(counts, name).tolist()
        entries[name] = list(map(this.show, values))
        entries[f"{name}.note"] = [
            this.note(value, story, display.percent(baseline))
            for value, baseline in zip(values, idle, strict=True)
        ]
        entries[f"{name}.part"] = list(map(this.part.format_map, shown))
        entries[f"{name}.whole"] = list(map(this.whole.format_map, shown))
    keys = [key + name for name in entries]
    return [dict(zip(keys, row, strict=True)) for row in zip(*entries.values(), strict=True)]


def readout(matrix: Matrix, story: Story, names: Iterable[str] = USUAL, key: str = "") -> Frame:
    return readouts([matrix], story, names, key)[0]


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
