"""A class's thresholds, on the score axis and on the precision-recall curve."""

from collections import Counter
from statistics import median

from classroom.rooms import Round
from lessons import display
from lessons.questions import SetThreshold
from lessons.texts import say

from ..charts import Axis, Line, chart
from ..curves import pr_chart, pr_points
from ..live import Scene
from ..markup import view
from ..sliders import threshold_slider

TONES = ("second", "ink")


def _spread(tally: Counter[float], best: list[float]) -> str:
    figures = {"low": min(tally), "middle": median(tally.elements()), "high": max(tally)}
    phrase = "room.spread" if len(tally) > 1 else "room.agreed"
    spread = say(phrase, **{name: display.plain(value) for name, value in figures.items()})
    met = say("room.met", right=sum(tally[threshold] for threshold in best), votes=tally.total())
    return f"{spread} {met}" if best else spread


def class_thresholds(question: SetThreshold, rounds: dict[str, Round], shows_goal: bool) -> Scene:
    summary = question.cases.summary(list(question.slips))
    tallies = {name: Counter(map(float, each.answers)) for name, each in rounds.items()}
    most = max(max(tally.values(), default=1) for tally in tallies.values())
    best = question.best if shows_goal else []

    def on_curve(threshold: float) -> tuple[float, float]:
        return summary.at(threshold).recall, summary.at(threshold).precision

    stems, curve, notes = [], [Line("", "precision", pr_points(summary.counts))], []
    for (name, tally), tone in zip(tallies.items(), TONES[-len(rounds) :], strict=True):
        stems.append(Line(name, tone, [(t / 100, n / most) for t, n in tally.items()], "bars"))
        sizes = [10 + 22 * (n / most) ** 0.5 for n in tally.values()]
        curve.append(Line(name, tone, list(map(on_curve, tally)), "bubbles", sizes))
        if tally:
            notes.append(f"{name}: " * bool(name) + _spread(tally, best))
    if best:
        middle, name = question.middle_best, say("room.answer")
        stems.append(Line(name, "third", [(middle / 100, 0), (middle / 100, 1)]))
        curve.append(Line(name, "third", [on_curve(middle)], "bubbles", [42]))

    sentence = " ".join(notes) or say("room.no_votes")
    axes = Axis.along(threshold_slider(0)), Axis("Students", {0: "0", 1: str(most)})
    charts = [chart(say("room.choices"), *axes, stems, {}, says=sentence), pr_chart(curve, {})]
    return Scene(
        [], lambda: {"sentence": sentence}, wide=[view("columns", views=charts), view("sentence")]
    )
