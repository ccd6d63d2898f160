"""A threshold for a goal, and the table of all the slider's thresholds."""

import csv
import io
import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..metrics import Matrix, Sweep, best, curve
from ..teaching.scenarios.cases import Cases, Summary
from ..teaching.text import display
from .cases import Scored
from .halves import halves
from .stops import shortest_between

Goal = tuple[str, float]  # a name in GOALS, and its number

# Each takes the counts and the goal's number, and gives the best place among the counts.
GOALS: dict[str, Callable[[Sweep, float], int | None]] = {
    "recall": lambda counts, least: best(-counts.fp, counts.recall >= round(least / 100, 12)),
    "precision": lambda counts, least: best(
        counts.tp - counts.fp / (counts.total + 1), counts.precision >= round(least / 100, 12)
    ),
    "f_beta": lambda counts, beta: best(counts.f_beta(beta)),
    "cost": lambda counts, fn_cost: best(-counts.cost(1, fn_cost)),
}
TABLE = ("tp", "fp", "fn", "tn", "precision", "recall", "specificity", "accuracy", "f1", "mcc")


def recommend(model: Scored, goal: str, number: float, on: Cases | None = None) -> float | None:
    """The best of every distinct threshold, as a short decimal. None if none meets the goal.

    It is chosen `on` some of the model's cases, or else on all.
    """
    cases = on or model.cases
    place = GOALS[goal](curve(cases.actual, cases.scores), number)
    if place is None:
        return None
    if place == 0:
        return model.stops.values[-1]
    falling = np.unique(cases.scores)[::-1]
    if place == len(falling):
        return model.stops.values[0]
    return shortest_between(falling[place], falling[place - 1])


class Advice(NamedTuple):
    threshold: float
    chosen: Matrix  # on the cases that chose it
    measured: Matrix


def advise(model: Scored, goal: Goal, is_halved: bool = False) -> Advice | None:
    """With `is_halved`, the cases that measure the threshold have no say in it."""
    choosing, measuring = halves(model.cases) if is_halved else (model.cases, model.cases)
    threshold = recommend(model, *goal, on=choosing)
    if threshold is None:
        return None
    chosen = choosing.at(threshold)
    return Advice(threshold, chosen, measuring.at(threshold) if is_halved else chosen)


def threshold_table(model: Scored, summary: Summary) -> str:
    """Only numbers under our own headings, so no text from the file can become a formula."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["threshold", *TABLE])
    for threshold in summary.thresholds:
        values = (getattr(summary.at(threshold), name) for name in TABLE)
        cells = ("" if math.isnan(v) else display.plain(round(v, 6)) for v in values)
        writer.writerow([model.show(threshold), *cells])
    return text.getvalue()
