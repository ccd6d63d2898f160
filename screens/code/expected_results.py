"""Each exercise's right result, from `metrics`, and what each known slip would give instead."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from ... import metrics
from ...metrics import Matrix
from ...teaching.scenarios.story import CELLS

Numbers = Sequence[float]
Way = Callable[..., Any]
HAIR = 1e-9


def _plain(value: float) -> float | None:
    return None if math.isnan(value) else value


def _cells(matrix: Matrix) -> list[float]:
    return [getattr(matrix, cell) for cell in CELLS]


def _of_counts(*names: str, undefined: float | None = None) -> Way:
    def way(*counts: float) -> Any:
        matrix = Matrix(**dict(zip(CELLS, counts, strict=True)))
        values = [_plain(getattr(matrix, name)) for name in names]
        filled = [undefined if value is None else value for value in values]
        return filled if len(filled) > 1 else filled[0]

    return way


def _four(actual: Numbers, predicted: Numbers) -> list[float]:
    return _cells(metrics.confusion_matrix(actual, predicted))


def _flag(scores: Numbers, threshold: float) -> list[int]:
    return [int(metrics.sweep([1], [score], [threshold]).tp[0]) for score in scores]


def _sweep(actual: Numbers, scores: Numbers, thresholds: Numbers, by: float = 0) -> list[Any]:
    counts = metrics.sweep(actual, scores, np.add(thresholds, by))
    return [_cells(counts.at(place)) for place in range(len(thresholds))]


def _auc(actual: Numbers, scores: Numbers, favour: float = 0) -> float:
    return metrics.roc_auc(actual, np.add(scores, np.multiply(actual, favour)))


def _cheapest(actual: Numbers, scores: Numbers, thresholds: Numbers, *costs: float) -> float:
    return thresholds[metrics.best(-metrics.sweep(actual, scores, thresholds).cost(*costs)) or 0]


def _f1_by_rates(*counts: float) -> float | None:
    """The harmonic mean, which has no answer without a hit."""
    return _of_counts("f1")(*counts) or None


OURS: dict[str, Way] = {
    "four_counts": _four,
    "accuracy": _of_counts("accuracy"),
    "precision_recall": _of_counts("precision", "recall"),
    "f1": _of_counts("f1"),
    "flag": _flag,
    "sweep": _sweep,
    "auc": _auc,
    "cheapest": _cheapest,
}

SLIPS: dict[str, dict[str, Way]] = {
    "four_counts": {
        "mistakes": lambda actual, predicted: _four(predicted, actual),
        "backwards": lambda actual, predicted: _four(actual, predicted)[::-1],
        "positive_first": lambda actual, predicted: [
            _four(actual, predicted)[place] for place in (3, 1, 2, 0)
        ],
        "first": lambda actual, predicted: _four(actual[:1], predicted[:1]),
    },
    "accuracy": {
        "recall": _of_counts("recall"),
        "precision": _of_counts("precision"),
        "count": _of_counts("correct"),
        "percent": lambda tn, fp, fn, tp: 100 * OURS["accuracy"](tn, fp, fn, tp),
        "brackets": lambda tn, fp, fn, tp: tp + tn / (tn + fp + fn + tp),
        "other_brackets": lambda tn, fp, fn, tp: tn + tp / (tn + fp + fn + tp),
        "divisor": lambda tn, fp, fn, tp: (tp + tn) / (tn or 1) + fp + fn + tp,
        "floored": lambda tn, fp, fn, tp: OURS["accuracy"](tn, fp, fn, tp) // 1,
        "errors": lambda tn, fp, fn, tp: 1 - OURS["accuracy"](tn, fp, fn, tp),
    },
    "precision_recall": {
        "swapped": _of_counts("recall", "precision"),
        "row_twice": _of_counts("recall", "recall"),
        "column_twice": _of_counts("precision", "precision"),
        "zero": _of_counts("precision", "recall", undefined=0),
        "one": _of_counts("precision", "recall", undefined=1),
        "no_hit": lambda *counts: [rate or None for rate in OURS["precision_recall"](*counts)],
    },
    "f1": {
        "mean": _of_counts("plain_mean"),
        "by_rates": _f1_by_rates,
        "zero": _of_counts("f1", undefined=0),
    },
    "flag": {
        "equal": lambda scores, threshold: _flag(scores, threshold + HAIR),
        "below": lambda scores, threshold: [1 - each for each in _flag(scores, threshold)],
        "at_most": lambda scores, threshold: _flag(np.negative(scores).tolist(), -threshold),
        "first": lambda scores, threshold: _flag(scores, threshold)[:1],
    },
    "sweep": {
        "equal": partial(_sweep, by=HAIR),
        "mistakes": lambda a, s, t: [[tn, fn, fp, tp] for tn, fp, fn, tp in _sweep(a, s, t)],
        "first": lambda a, s, t: _sweep(a, s, t)[:1],
        "last": lambda a, s, t: _sweep(a, s, t)[-1:],
    },
    "auc": {
        "ties_lose": partial(_auc, favour=-HAIR),
        "ties_win": partial(_auc, favour=HAIR),
        "backwards": lambda actual, scores: 1 - _auc(actual, scores),
    },
    "cheapest": {
        "prices": lambda a, s, t, fp_cost, fn_cost: _cheapest(a, s, t, fn_cost, fp_cost),
        "unpriced": lambda a, s, t, fp_cost, fn_cost: _cheapest(a, s, t, 1, 1),
        "lowest": lambda a, s, t, fp, fn: _cheapest(a, s, t[::-1], fp, fn),
        "cost": lambda a, s, t, fp, fn: metrics.sweep(a, s, t).cost(fp, fn).min().item(),
    },
}
