"""A matrix and its metrics as the entries of a frame."""

from collections.abc import Iterable

from lessons import display
from lessons.glossary import METRICS
from lessons.story import CELLS, Story
from metrics import Matrix

from .live import Frame

USUAL = ("precision", "recall", "accuracy")


def readout(matrix: Matrix, story: Story, names: Iterable[str] = USUAL, key: str = "") -> Frame:
    """`key` tells several matrices in one frame apart."""
    frame: Frame = {cell: display.count(getattr(matrix, cell)) for cell in CELLS}
    frame["positives"] = display.count(matrix.positives)
    frame["negatives"] = display.count(matrix.negatives)
    frame["cells"] = [getattr(matrix, cell) for cell in CELLS]
    for name in names:
        metric, value = METRICS[name], getattr(matrix, name)
        frame[name] = metric.show(value)
        frame[f"{name}.note"] = metric.note(value, story, matrix.baseline)
        frame[f"{name}.part"], frame[f"{name}.whole"] = metric.fraction(matrix)
    return {key + name: value for name, value in frame.items()}
