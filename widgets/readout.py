"""A matrix and its metrics as the entries of a frame."""

import math
from collections.abc import Iterable

from lessons import display
from lessons.glossary import METRICS
from lessons.story import CELLS, Story
from metrics import Matrix

from .live import Frame

PAIR = ("precision", "recall")
USUAL = (*PAIR, "accuracy")


def rate(name: str, value: float, story: Story, baseline: float = math.nan) -> Frame:
    metric = METRICS[name]
    return {name: metric.show(value), f"{name}.note": metric.note(value, story, baseline)}


def bar(key: str, share: float) -> Frame:
    return {key: display.percent(share), f"{key}.size": None if math.isnan(share) else share}


def readout(matrix: Matrix, story: Story, names: Iterable[str] = USUAL, key: str = "") -> Frame:
    """`key` tells several matrices in one frame apart."""
    frame: Frame = {cell: display.count(getattr(matrix, cell)) for cell in CELLS}
    frame["positives"] = display.count(matrix.positives)
    frame["negatives"] = display.count(matrix.negatives)
    frame["cells"] = [getattr(matrix, cell) for cell in CELLS]
    # Doing nothing is the same act whichever class is called positive.
    baseline = (matrix.swapped() if story.is_swapped else matrix).baseline
    for name in names:
        frame |= rate(name, getattr(matrix, name), story, baseline)
        frame[f"{name}.part"], frame[f"{name}.whole"] = METRICS[name].fraction(matrix)
    return {key + name: value for name, value in frame.items()}
