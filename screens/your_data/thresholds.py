"""Where the slider stands: at a typed threshold, or at one that is recommended for a goal."""

import math
from dataclasses import dataclass, replace

from ...metrics import wilson_interval
from ...predictions import advice
from ...predictions.cases import Scored
from ...predictions.file import OpenFile
from ...predictions.limits import Refusal
from ...predictions.numbers import read_number
from ...teaching.query import Query
from ...teaching.scenarios.cases import Summary
from ...teaching.text import display
from ...widgets.page import Part
from ...widgets.slider import Slider, threshold_slider
from . import say
from .controls import box, notes, noun, select

# Each goal's least number, greatest number and start.
NUMBERS = {
    "recall": (1, 100, 90),
    "precision": (1, 100, 90),
    "f_beta": (0.1, 10, 1),
    "cost": (0.001, 1_000_000, 10),
}
# Without these parameters the slider starts at the recommendation.
_MOVES_SLIDER = ("threshold", "start")


@dataclass(frozen=True)
class Thresholds:
    slider: Slider
    summary: Summary
    goal: advice.Goal | None
    texts: list[str]
    warnings: list[str]

    def at(self, query: Query) -> float:
        return self.slider.values[self.slider.index(query.text("threshold"))]


def goal_number(query: Query, goal: str) -> float:
    """nan if it was typed wrongly."""
    least, most, start = NUMBERS[goal]
    number = read_number(query.text(f"goal_{goal}").removesuffix("%") or str(start))
    return number if least <= number <= most else math.nan


def is_halved(query: Query) -> bool:
    return query.text("measure") == "halves"


def _recommend(
    model: Scored, goal: advice.Goal, is_halved: bool
) -> tuple[float | None, list[str], str]:
    """The threshold, the sentences that explain it, and a warning."""
    try:
        found = advice.advise(model, goal, is_halved)
    except Refusal as refusal:
        return None, [], str(refusal)
    if found is None:
        return None, [], say("halves.unreachable" if is_halved else "unreachable")
    threshold, chosen, matrix = found
    text = say(
        "halves.advice" if is_halved else "advice",
        threshold=model.show(threshold),
        chosen=display.count(chosen.total),
        measured=display.count(matrix.total),
        precision=display.percent(matrix.precision),
        precision_range=display.interval(*wilson_interval(matrix.tp, matrix.predicted_positives)),
        recall=display.percent(matrix.recall),
        recall_range=display.interval(*wilson_interval(matrix.tp, matrix.positives)),
        fp=noun("fp").counted(matrix.fp),
        fn=noun("fn").counted(matrix.fn),
    )
    if not is_halved:
        return threshold, [text], say("same_data")
    precision, recall = map(display.percent, (chosen.precision, chosen.recall))
    return threshold, [text, say("halves.chosen", precision=precision, recall=recall)], ""


def thresholds_of(file: OpenFile, model: Scored, query: Query) -> Thresholds:
    name, halved = query.choice("goal", ("", *NUMBERS)), is_halved(query)
    warnings = [
        say("bad_number", box=say(f"box.goal_{each}"), least=least, most=most)
        for each, (least, most, _) in NUMBERS.items()
        if each in (name, "cost") and math.isnan(goal_number(query, each))
    ]
    texts: list[str] = []
    goal, marks, start = None, {}, model.start
    if name and not math.isnan(number := goal_number(query, name)):
        goal = name, number
        recommended, texts, warning = file.latest(
            "advice", (model, goal, halved), lambda: _recommend(model, (name, number), halved)
        )
        warnings += [warning] if warning else []
        if recommended is not None:
            start = marks[say("recommended")] = recommended
    if not math.isnan(typed := model.sign * read_number(query.text("typed"))):
        marks[say("typed")] = typed
        start = typed if query.text("start") == "typed" else start
    elif query.text("typed"):
        warnings.append(say("bad_threshold"))

    # The pin and the slider stay exactly where they are, even when the mark that they were on goes.
    own = [*model.stops.values, *marks.values()]
    held = (read_number(query.text(param)) for param in ("pin", "threshold"))
    stops = sorted({*own, *(value for value in held if min(own) <= value <= max(own))})
    summary = file.latest("summary", (model, stops), lambda: model.summary_at(stops))
    slider = replace(threshold_slider(start, marks, summary.thresholds), text=model.show)
    return Thresholds(slider, summary, goal, texts, warnings)


def threshold_parts(thresholds: Thresholds, query: Query, shows_costs: bool) -> list[Part]:
    """One box serves both the goal of the lowest cost and the view of costs."""
    name = query.choice("goal", ("none", *NUMBERS))
    parts = [
        box("typed", clears=("threshold",), marks="start"),
        select("goal", say("goal"), say.table("goals"), name, _MOVES_SLIDER),
    ]
    if name in NUMBERS:
        ways = say.table("halves.options")
        measure = query.choice("measure", ways)
        parts += [
            box(f"goal_{name}", NUMBERS[name][2], _MOVES_SLIDER),
            select("measure", say("halves.label"), ways, measure, _MOVES_SLIDER),
        ]
    if name != "cost" and (shows_costs or math.isnan(goal_number(query, "cost"))):
        parts.append(box("goal_cost", NUMBERS["cost"][2]))
    return [*parts, notes("advice", *thresholds.texts, warnings=thresholds.warnings)]
