"""A class's thresholds, on the score axis and on the precision-recall curve."""

from collections import Counter
from collections.abc import Iterable
from statistics import median

from ...teaching.questions.set_threshold import SetThreshold
from ...teaching.text import display
from ...widgets.chart import Axis, Line, chart
from ...widgets.chart.curves import pr_chart, pr_points
from ...widgets.groups import columns
from ...widgets.live import Scene, still
from ...widgets.sentence import sentence_view
from ...widgets.slider import threshold_slider
from .denial import say
from .views import Round

TONES = ("second", "ink")


def _spread(tally: Counter[float], best: list[float]) -> str:
    figures = {"low": min(tally), "middle": median(tally.elements()), "high": max(tally)}
    phrase = "spread" if len(tally) > 1 else "agreed"
    spread = say(phrase, **{name: display.plain(value) for name, value in figures.items()})
    met = say("met", right=sum(tally[threshold] for threshold in best), votes=tally.total())
    return f"{spread} {met}" if best else spread


def are_thresholds(question: SetThreshold, rounds: Iterable[Round]) -> bool:
    stops = set(map(display.plain, question.slips))
    return all(vote.given in stops for each in rounds for vote in each.answers)


def class_thresholds(question: SetThreshold, rounds: dict[str, Round], shows_goal: bool) -> Scene:
    summary = question.cases.summary(list(question.slips))
    tallies = {
        name: Counter(float(vote.given) for vote in each.answers) for name, each in rounds.items()
    }
    most = max(max(tally.values(), default=1) for tally in tallies.values())
    best = question.best if shows_goal else []

    def on_curve(threshold: float) -> tuple[float, float]:
        return summary.at(threshold).recall, summary.at(threshold).precision

    stems, curve, notes = [], [Line("", "precision", pr_points(summary.counts))], []
    for (name, tally), tone in zip(tallies.items(), TONES[-len(rounds) :], strict=True):
        stems.append(Line(name, tone, [(t / 100, n / most) for t, n in tally.items()], "bars"))
        sizes = [10 + 22 * (n / most) ** 0.5 for n in tally.values()]
        points = list(map(on_curve, tally))
        curve.append(Line(name or say("circles"), tone, points, "bubbles", sizes))
        if tally:
            notes.append(f"{name}: {_spread(tally, best)}" if name else _spread(tally, best))
    if best:
        middle, name = question.middle_best, say("answer")
        stems.append(Line(name, "third", [(middle / 100, 0), (middle / 100, 1)]))
        curve.append(Line(name, "third", [on_curve(middle)], "bubbles", [42]))

    sentence = " ".join(notes) or say("no_votes")
    axes = Axis.along(threshold_slider(0)), Axis(say("students"), {0: "0", 1: str(most)})
    says = f"{say('choices_chart')} {sentence}"
    charts = [chart(say("choices"), *axes, stems, {}, says=says), pr_chart(curve, {})]
    return Scene([], still({"sentence": sentence}), wide=[columns(*charts), sentence_view()])
