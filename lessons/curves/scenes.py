from dataclasses import replace
from functools import cache

from ...metrics import Sweep, curve, grid
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.scenarios.cases import Summary
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.bars import bar
from ...widgets.chart import Line, polyline, spot
from ...widgets.chart.curves import pr_chart, pr_points, roc_chart, roc_points
from ...widgets.crowd import crowd_frame, crowd_view
from ...widgets.drawings import visitor
from ...widgets.groups import columns, group
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.rates import area_frame, headline_view, readout
from ...widgets.sentence import sentence_view
from ...widgets.slider import Slider, separation_slider, slider_view, threshold_slider
from ...widgets.threshold_scene import large_cut
from ..store import shift, store, thieves_slider
from . import twelve
from .figures import among_shoppers, recall_within, rivals

say, html = Words(__file__), Templates(__file__)
ROC = [Line("", "ink", "roc.area", "area"), Line("", "ink", "roc.path")]
PR = [Line("", "precision", "pr.area", "area"), Line("", "precision", "pr.path")]


def picture(course: Course, step: str, query: Query) -> Scene:
    match step:
        case "specificity":
            return both_rows(course)
        case "roc":
            return twelve.roc_steps(store(course))
        case "pairs":
            return twelve.pairs(store(course))
        case "ranking-only":
            return separating(course)
        case "average-precision":
            return twelve.precision_bars(store(course))
        case "crossing":
            return crossing()
        case "prevalence":
            return rarer_thieves(course)
    raise KeyError(step)


def _curves(story: Story, steps: Sweep, areas: Summary) -> Frame:
    """`steps` runs from no positive predictions to all of them, or the other way."""
    order = 1 if steps.predicted_positives[0] == 0 else -1
    roc, stairs = roc_points(steps)[::order].tolist(), twelve.stairs(pr_points(steps)[::order])
    return area_frame(areas, story) | {
        "roc.path": polyline(roc),
        "roc.area": polyline([*roc, (1, 0)]),
        "pr.path": polyline(stairs),
        "pr.area": polyline([(0, 0), *stairs, (1, 0)]),
    }


@cache
def both_rows(course: Course) -> Scene:
    names = ("specificity", "false_positive_rate", "recall")
    return large_cut(shift(course), store(course), threshold_slider(50), names)


def _signed(percent: float) -> str:
    return f"{percent:.0f}%".replace("-", "−")


@cache
def separating(course: Course) -> Scene:
    marks = {say("reversed"): -100, say("mixed"): 0, say("original"): 100}
    slider = replace(separation_slider(), label=say("separation"), text=_signed, marks=marks)
    story, room = store(course), (16, 7)

    def frame(separation: float) -> Frame:
        summary = shift(course, separation)
        people = crowd_frame(summary.counts, story) | readout(summary.at(0), story, ())
        return people | _curves(story, summary.counts, summary) | {"cut": 1}

    people = crowd_view(shift(course).counts, story, room, has_line=False)
    view = twelve.layout_view(people, roc_chart(ROC, {}, height=11), headline_view(["roc_auc"]))
    return Scene([slider], each(frame), wide=[slider_view(slider), view])


@cache
def crossing() -> Scene:
    slider = Slider("budget", say("may_stop"), grid(0, 40, 1), 30, "{:g}%".format)
    both, names, tones = rivals(), say.table("names"), {"a": "ink", "b": "third"}

    def frame(budget: float) -> Frame:
        recalls = {who: recall_within(cases, budget) for who, cases in both.items()}
        entries: Frame = {"limit": polyline([(budget / 100, 0), (budget / 100, 1)])}
        for who, recall in recalls.items():
            entries |= bar(who, recall) | {f"{who}.dot": spot(budget / 100, recall)}
        phrase = "budget" if len(set(recalls.values())) > 1 else "level"
        winner = names[max(recalls, key=recalls.__getitem__)]
        return entries | {"sentence": say(phrase, budget=slider.text(budget), name=winner)}

    def line(who: str) -> Line:
        cases = both[who]
        title = say("line", name=names[who], auc=display.decimal(cases.summary().roc_auc))
        return Line(title, tones[who], roc_points(curve(cases.actual, cases.scores)))

    dots = {f"{who}.dot": tones[who] for who in both}
    view = html(
        "two_models",
        plot=roc_chart([*map(line, both), Line("", "muted", "limit")], dots, height=18),
        labels={who: say("catches", name=names[who]) for who in both},
        tones=tones,
        thieves=[visitor(look, True) for look in range(10)],
        sentence=sentence_view(),
    )
    return Scene([slider], each(frame), wide=[slider_view(slider), view])


@cache
def rarer_thieves(course: Course) -> Scene:
    def frame(prevalence: float) -> Frame:
        summary = among_shoppers(course, prevalence).summary()
        return _curves(store(course), summary.counts, summary)

    slider = thieves_slider((0.5, 1, 2, 3, 5, 7, 10.5, 15, 20, 30, 50))
    roc = group("", roc_chart(ROC, {}, height=20), headline_view(["roc_auc"]))
    pr = group("", pr_chart(PR, {}, height=20), headline_view(["average_precision"]))
    both = html("both_curves", curves=columns(pr, roc))
    return Scene([slider], each(frame), wide=[slider_view(slider), both])
