"""What looks wrong in a chosen mapping. These checks only warn: they never change a choice."""

from collections.abc import Iterator

import numpy as np

from ..metrics import Array, per_class
from ..teaching.text import display
from .cases import Labelled, Scored
from .columns import Column
from .form import listed
from .limits import say
from .mapping import Mapping
from .numbers import is_word

_MANY_MISSING = 0.05  # of one class's scores
_MISALIGNED = 0.2  # the least proportion of the classes without an output that suggests a bad join
_ENOUGH_SCORES = 10  # among fewer distinct scores, a wide gap is no surprise


def _missing_outputs(mapping: Mapping, is_missing: Array, tolerated: float) -> Iterator[str]:
    """Equally many gaps in both columns come from joining a shuffled `y_test` on its index."""
    codes = mapping.classes.codes
    sizes = np.bincount(codes[codes >= 0])
    lost = np.bincount(codes[is_missing & (codes >= 0)], minlength=len(sizes))
    if lost.sum() == (~is_missing & (codes < 0)).sum() >= max(3, _MISALIGNED * sizes.sum()):
        yield say("warning.misaligned", count=lost.sum())
    elif (lost > tolerated * sizes).any() or mapping.table.short_rows:
        yield say("warning.left_out")


def _odd_scores(column: Column, scores: Array) -> Iterator[str]:
    if stray := next(filter(is_word, column.texts(np.flatnonzero(np.isnan(scores))[:1000])), None):
        yield say("warning.stray", column=column.name, example=stray[:40])
    low, high = np.nanmin(scores), np.nanmax(scores)
    if (low >= 0.5 and high <= 1) or (low >= 50 and high <= 100):
        yield say("warning.confidence", column=column.name)
    if low >= 0 and high <= 1:
        return
    if any("%" in cell for cell in column.sample):
        over_one = column.texts(np.flatnonzero(scores > 1)[:1000])
        if bare := next((cell for cell in over_one if "%" not in cell), None):
            yield say("warning.mixed_percent", column=column.name, example=bare)
    # An end such as -999 is further from the other scores than they are from each other.
    if len(values := np.unique(scores[~np.isnan(scores)])) >= _ENOUGH_SCORES:
        for end, neighbour in (values[:2], values[:-3:-1]):
            if abs(end - neighbour) >= values[-2] - values[1] and not 0 <= end <= 1:
                yield say("warning.far_off", value=display.plain(end), count=(scores == end).sum())


def _score_warnings(mapping: Mapping, model: Scored) -> Iterator[str]:
    assert mapping.score and mapping.scores is not None
    area, actual = model.areas[0], model.cases.actual
    if actual.all() or not actual.any():
        yield say("warning.only_positives" if actual.all() else "warning.only_negatives")
    elif area > 1 - 1e-12:
        yield say("warning.perfect", actual=mapping.actual[0].name)
    elif area < 0.5:
        yield say("warning.backwards")
    if len(names := mapping.classes.names) > 2:
        others = (f"“{name}”" for key, name in names.items() if key != mapping.positive)
        yield say("warning.rest", others=listed(others))
    if not mapping.is_converted:
        yield from _odd_scores(mapping.score, mapping.scores)
    yield from _missing_outputs(mapping, np.isnan(mapping.scores), _MANY_MISSING)


def warnings_of(mapping: Mapping, model: Scored | Labelled) -> Iterator[str]:
    if isinstance(model, Scored):
        yield from _score_warnings(mapping, model)
        return
    assert mapping.predicted
    matrix = model.matrix
    if len(present := np.flatnonzero(matrix.sum(axis=1))) == 1:
        side = "positives" if model.positive in present else "negatives"
        yield say(f"warning.only_{side}")
    elif matrix.trace() == matrix.sum():
        yield say("warning.perfect", actual=mapping.actual[0].name)
    if 1 < len(present) < len(matrix):
        names = np.delete(list(model.classes.values()), present)
        f1 = display.percent(per_class(matrix).f1[present].mean())
        yield say("warning.never_actual", names=listed(f"“{name}”" for name in names), f1=f1)
    if (matrix == 1).all() and mapping.other_columns and not mapping.counts:
        yield say("warning.each_once")
    tolerated = 1 if mapping.are_blanks_wrong else 0
    yield from _missing_outputs(mapping, mapping.predicted.codes < 0, tolerated)
