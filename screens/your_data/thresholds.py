"""Where the slider stands: at a typed threshold, or at one that is recommended for a goal."""

import math
from typing import NamedTuple

from ...metrics import wilson_interval
from ...predictions.cases import Scored
from ...predictions.file import OpenFile
from ...predictions.goals import recommend
from ...predictions.limits import Refusal
from ...predictions.numbers import read_number
from ...teaching.query import Query
from ...teaching.scenarios.cases import Summary
from ...teaching.text import display
from ...widgets.page import Part
from . import html, say
from .controls import box, notes, noun, select

# Each goal's least number, greatest number and start.
NUMBERS = {
    "recall": (1, 100, 90),
    "precision": (1, 100, 90),
    "f_beta": (0.1, 10, 1),
    "cost": (0.001, 1_000_000, 10),
}
# Without these parameters the slider starts at the recommendation.
_MOVES_SLIDER = ("threshold", "typed")


class Thresholds(NamedTuple):
    summary: Summary
    start: float
    marks: dict[str, float]
    fn_cost: float
    advice: Part

    def current(self, query: Query) -> float:
        wanted = read_number(query.text("threshold"))
        return wanted if wanted in self.summary.thresholds else self.start


def _advice(model: Scored, goal: str, number: float) -> tuple[float, str]:
    matrix = model.cases.at(threshold := recommend(model, goal, number))
    return threshold, say(
        "advice",
        threshold=model.show(threshold),
        precision=display.percent(matrix.precision),
        precision_range=display.interval(*wilson_interval(matrix.tp, matrix.predicted_positives)),
        recall=display.percent(matrix.recall),
        recall_range=display.interval(*wilson_interval(matrix.tp, matrix.positives)),
        fp=noun("fp").counted(matrix.fp),
        fn=noun("fn").counted(matrix.fn),
    )


def thresholds_of(file: OpenFile, model: Scored, query: Query) -> Thresholds:
    goal = query.choice("goal", say.table("goals"))
    numbers, marks, texts, warnings = {}, {}, [], []
    for name, (least, most, usual) in NUMBERS.items():
        number = read_number(query.text(f"goal_{name}").removesuffix("%") or str(usual))
        if least <= number <= most:
            numbers[name] = number
        elif name == goal or (name == "cost" and "costs" in query.text("show")):
            warnings.append(say("bad_number", box=say(f"box.goal_{name}"), least=least, most=most))
    if goal in numbers:
        try:
            advice = file.cached(_advice, model, goal, numbers[goal])
            marks[say("recommended")], texts = advice[0], [advice[1]]
            warnings.append(say("same_data"))
        except Refusal as refusal:
            warnings.append(str(refusal))
    if not math.isnan(typed := model.sign * read_number(query.text("typed"))):
        marks[say("typed")] = typed
    elif query.text("typed"):
        warnings.append(say("bad_threshold"))

    # The pin and the slider stay exactly where they are, even when the mark that they were on goes.
    own = [*model.stops, model.start, *marks.values()]
    held = (read_number(query.text(param)) for param in ("pin", "threshold"))
    stops = sorted({*own, *(value for value in held if min(own) <= value <= max(own))})
    summary = file.cached(Scored.summary, model, stops)
    fn_cost = numbers.get("cost", NUMBERS["cost"][2])
    return Thresholds(summary, own[-1], marks, fn_cost, notes("advice", texts, warnings))


def threshold_controls(query: Query) -> list[Part]:
    """One box serves both the goal of the lowest cost and the view of costs."""
    goal = query.choice("goal", say.table("goals"))
    parts = [
        box("typed", clears=["threshold"]),
        select("goal", say("goal"), say.table("goals"), goal, _MOVES_SLIDER),
    ]
    if goal in NUMBERS:
        parts.append(box(f"goal_{goal}", NUMBERS[goal][2], _MOVES_SLIDER))
    if goal != "cost" and "costs" in query.text("show"):
        parts.append(box("goal_cost", NUMBERS["cost"][2]))
    return [*parts, Part("save", html("save"))]
