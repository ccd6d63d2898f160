"""What looks wrong in a chosen mapping. These checks only warn: they never change a choice."""

from collections.abc import Iterator

import numpy as np

from ..metrics import Array, per_class, roc_auc, wilson_interval
from ..teaching.text import display
from . import headings, suggest
from .cases import Labelled, Scored
from .columns import Column, spread_over
from .form import listed
from .limits import say
from .mapping import Mapping
from .numbers import is_word

_LOPSIDED = 0.02  # the least gap between two classes' proportions of missing scores, beyond chance
_MISALIGNED = 0.2  # the least proportion of the classes without an output that suggests a bad join
_ENOUGH_SCORES = 10  # among fewer distinct scores, a wide gap is no surprise
_FOLLOWS = 0.95  # the ROC AUC with which a model's own predicted classes follow its score


def _misaligned(mapping: Mapping, has_output: Array) -> Iterator[str]:
    """As when pandas pairs a shuffled `y_test` with scores that are numbered from 0."""
    has_class = mapping.classes.codes >= 0
    halves = int((has_class & ~has_output).sum())
    if halves == (has_output & ~has_class).sum() and halves >= max(
        3, _MISALIGNED * has_class.sum()
    ):
        yield say("warning.misaligned", count=display.count(halves))


def _repeated_ids(mapping: Mapping) -> Iterator[str]:
    for column in mapping.other_columns:
        if headings.is_a("(row |sample |case )?id", column.name):
            ids = column.texts(np.arange(min(len(column.rows), 20_000)))
            if 2 * len({*ids}) <= len(ids):
                yield say("warning.repeated_ids", column=column.name)


def _lopsided(mapping: Mapping, is_missing: Array) -> Iterator[str]:
    """Rows without a score bend the results when most of them are of one class."""
    is_positive = mapping.classes.is_class(mapping.positive)
    sides = is_positive, ~is_positive & (mapping.classes.codes >= 0)
    losses = [(int((side & is_missing).sum()), int(side.sum())) for side in sides]
    lower, higher = sorted(wilson_interval(*loss) for loss in losses)
    if higher[0] - lower[1] >= _LOPSIDED:
        yield say("warning.lopsided", positives=losses[0], negatives=losses[1])


def _far_off(scores: Array) -> Iterator[str]:
    """An end such as -999, further from the other scores than they are from each other."""
    if scores.min() >= 0 and scores.max() <= 1:
        return
    if len(values := np.unique(scores)) >= _ENOUGH_SCORES:
        for end, neighbour in (values[:2], values[:-3:-1]):
            if abs(end - neighbour) >= values[-2] - values[1] and not 0 <= end <= 1:
                yield say("warning.far_off", value=display.plain(end), count=(scores == end).sum())


def _spelling(score: Column) -> Iterator[str]:
    unread = np.flatnonzero(np.isnan(score.numbers))
    if stray := next(filter(is_word, score.texts(unread[spread_over(len(unread))])), None):
        yield say("warning.stray", column=score.name, example=stray[:40])
    if any("%" in cell for cell in score.sample):
        over_one = score.texts(np.flatnonzero(score.numbers > 1)[:1000])
        if bare := next((cell for cell in over_one if "%" not in cell), None):
            yield say("warning.mixed_percent", column=score.name, example=bare)


def _other_meaning(mapping: Mapping, score: Column) -> Iterator[str]:
    """The score may be a confidence, or a feature that only has a score's name."""
    rows = spread_over(len(score.rows))
    rows = rows[~np.isnan(score.numbers[rows])]
    numbers, area = score.numbers[rows], np.nan
    if column := suggest.predicted_column(mapping.other_columns, mapping.actual):
        cells = np.array([cell.casefold() for cell in column.texts(rows)])
        if len({*cells}) == 2:
            area = roc_auc(cells == cells[0], numbers)
    if max(area, 1 - area) >= _FOLLOWS or not len(numbers):
        return
    low, high = np.nanmin(score.numbers), np.nanmax(score.numbers)
    if (low >= 0.5 and high <= 1) or (low >= 50 and high <= 100):
        yield say("warning.confidence", column=score.name)
    elif column and not np.isnan(area):
        yield say("warning.unrelated", predicted=column.name, column=score.name)


def _other_classes(mapping: Mapping, model: Scored) -> Iterator[str]:
    codes, names = mapping.classes.codes[model.rows], list(mapping.classes.names.items())
    sizes = np.bincount(codes)
    if len(present := np.flatnonzero(sizes)) > 2:
        others = (f"“{names[code][1]}”" for code in present if names[code][0] != mapping.positive)
        yield say("warning.rest", others=listed(others))
        means = np.bincount(codes, model.cases.scores)[present] / sizes[present]
        key, name = names[present[means.argmax()]]
        if key != mapping.positive and sizes[present[means.argmax()]] >= _ENOUGH_SCORES:
            yield say("warning.other_class", name=name)


def score_warnings(mapping: Mapping, model: Scored) -> list[str]:
    assert mapping.score
    score, area, actual = mapping.score, model.areas[0], model.cases.actual
    found = [*mapping.warnings, *_misaligned(mapping, ~np.isnan(score.numbers))]
    if actual.all() or not actual.any():
        found.append(say("warning.only_positives" if actual.all() else "warning.only_negatives"))
    elif area > 1 - 1e-12:
        found.append(say("warning.perfect", actual=mapping.actual[0].name))
    elif area < 0.5:
        found.append(say("warning.backwards"))
    if not model.is_converted:
        found += _other_meaning(mapping, score)
    return [
        *found,
        *_other_classes(mapping, model),
        *_spelling(score),
        *_lopsided(mapping, np.isnan(score.numbers)),
        *_far_off(model.sign * model.cases.scores),
        *_repeated_ids(mapping),
    ]


def class_warnings(mapping: Mapping, model: Labelled) -> list[str]:
    assert mapping.predicted
    matrix, has_output = model.matrix, mapping.predicted.codes >= 0
    found = [*mapping.warnings, *_misaligned(mapping, has_output), *_repeated_ids(mapping)]
    if len(present := np.flatnonzero(matrix.sum(axis=1))) == 1:
        is_positive = present[0] == model.positive
        found.append(say("warning.only_positives" if is_positive else "warning.only_negatives"))
    elif matrix.trace() == matrix.sum():
        found.append(say("warning.perfect", actual=mapping.actual[0].name))
    blanks = (~has_output & (mapping.classes.codes >= 0)).any() and not mapping.are_blanks_wrong
    if blanks or mapping.table.extent.short_rows:
        found.append(say("warning.left_out"))
    if len(matrix) > 2 and 1 < len(present) < len(matrix):
        names = np.delete(list(model.classes.values()), present)
        f1 = display.percent(per_class(matrix).f1[present].mean())
        found.append(say("warning.never_actual", names=listed(f"“{n}”" for n in names), f1=f1))
    if (
        not mapping.counts
        and (matrix == 1).all()
        and any(c.is_numeric for c in mapping.other_columns)
    ):
        found.append(say("warning.each_once"))
    return found
