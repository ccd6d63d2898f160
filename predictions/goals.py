"""A threshold for a goal, and the table of all the slider's thresholds."""

from collections.abc import Callable

import numpy as np

from ..metrics import Sweep, best, curve
from ..teaching.scenarios.cases import Summary
from ..teaching.text import display
from .cases import Scored
from .limits import Refusal
from .slider_stops import shortest_between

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


def recommend(model: Scored, goal: str, number: float) -> float:
    """The best of every distinct threshold, as a short decimal."""
    place = GOALS[goal](curve(model.cases.actual, model.cases.scores), number)
    if place is None:
        raise Refusal("unreachable")
    falling = np.unique(model.cases.scores)[::-1]
    if place in (0, len(falling)):
        return model.stops[0 if place else -1]
    return shortest_between(falling[place], falling[place - 1])


def threshold_table(model: Scored, summary: Summary) -> str:
    """Only numbers under our own headings, so no text from the file can become a formula."""
    rows = [["threshold", *TABLE]]
    for threshold in summary.thresholds:
        values = (getattr(summary.at(threshold), name) for name in TABLE)
        cells = ("" if np.isnan(value) else display.plain(round(value, 6)) for value in values)
        rows.append([model.show(threshold), *cells])
    return "".join(",".join(row) + "\r\n" for row in rows)
