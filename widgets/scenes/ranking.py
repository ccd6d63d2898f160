"""A model at all thresholds: ROC and precision-recall curves, and the areas under them."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

from markupsafe import Markup

from lessons import display
from lessons.cases import Summary
from lessons.models import RIVALS, among_shoppers
from lessons.scenarios import STORE, TWELVE, summary_of, twelve_with
from lessons.texts import say
from metrics import Sweep, average_precision, best, curve, grid, roc_auc

from ..charts import Line, path, spot
from ..crowd import crowd_frame, crowd_view
from ..curves import pr_chart, pr_points, roc_chart, roc_points
from ..live import Frame, Scene, Slider
from ..markup import view
from ..readout import bar, rate
from ..sliders import separation_slider, thieves_slider
from .threshold import SHIFT, your_shift

ROC = [Line("", "ink", "roc.area", "area"), Line("", "ink", "roc.path")]
PR = [Line("", "precision", "pr.area", "area"), Line("", "precision", "pr.path")]
SHOPPER = Slider("shopper", "The odd shopper's score", grid(2, 97, 5), 82)
THIEVES = sorted(TWELVE.positives, reverse=True)


def _curves(steps: Sweep, auc: float, mean_precision: float) -> Frame:
    """`steps` runs from flagging nothing to flagging everything, or the other way."""
    order = 1 if steps.flagged[0] == 0 else -1
    roc, pr = roc_points(steps)[::order], pr_points(steps)[::order]
    stairs = [p for (last, _), (x, y) in pairwise(pr) if x > last for p in ((last, y), (x, y))]
    return {
        "roc.path": path(roc),
        "roc.area": path([*roc, (1, 0)]),
        "pr.path": path(stairs),
        "pr.area": path([(0, 0), *stairs, (1, 0)]),
        **rate("roc_auc", auc, STORE),
        **rate("average_precision", mean_precision, STORE),
    }


def _summary_curves(summary: Summary) -> Frame:
    return _curves(summary.counts, summary.roc_auc, summary.average_precision)


def _twelve_frame(shopper: float) -> Frame:
    cases = twelve_with(shopper)
    both = cases.actual, cases.scores
    shoppers = sorted(cases.negatives)
    frame = _curves(curve(*both), roc_auc(*both), average_precision(*both))
    frame |= {f"shopper{n}": display.plain(score) for n, score in enumerate(shoppers)}
    credits = {
        f"pair{row}.{column}": roc_auc([1, 0], [thief, other])
        for row, thief in enumerate(THIEVES)
        for column, other in enumerate(shoppers)
    }
    frame |= {key: {0: "no", 0.5: "tie", 1: "yes"}[credit] for key, credit in credits.items()}
    ranked = sorted(zip(cases.scores, cases.actual, strict=True), reverse=True)
    for place, (score, is_thief) in enumerate(ranked):
        frame[f"rank{place}"] = display.plain(score)
        frame[f"rank{place}.who"] = "thief" if is_thief else "shopper"
        precision = display.percent(cases.at(score).precision)
        frame[f"rank{place}.precision"] = precision if is_thief else ""
    right = display.plain(sum(credits.values()))
    return frame | {"sentence": say("curves.pairs", right=right, pairs=len(credits))}


@cache
def two_rates(with_curve: bool) -> Scene:
    if not with_curve:
        return your_shift(50, ("recall", "specificity", "false_positive_rate"))
    plot = roc_chart([Line("", "ink", roc_points(SHIFT.counts))])
    side = [plot, view("rates", names=["recall", "false_positive_rate"])]
    return replace(two_rates(with_curve=False), side=side)


@cache
def pairs() -> Scene:
    table = view("pairs", thieves=map(display.plain, THIEVES), shoppers=len(TWELVE.negatives))
    return Scene(
        [SHOPPER],
        _twelve_frame,
        main=[view("slider", slider=SHOPPER), table, view("sentence")],
        side=[roc_chart(ROC, {}), view("rates", names=["roc_auc"])],
    )


@cache
def staircase() -> Scene:
    return Scene(
        [SHOPPER],
        _twelve_frame,
        main=[view("slider", slider=SHOPPER), view("ranked", cases=len(TWELVE.scores))],
        side=[pr_chart(PR, {}), view("rates", names=["average_precision"])],
    )


@cache
def separating() -> Scene:
    slider, room = separation_slider(), (32, 14)

    def frame(separation: float) -> Frame:
        summary = summary_of("guard-you", separation=separation)
        totals = {"positives": summary.counts.positives, "negatives": summary.counts.negatives}
        return (
            crowd_frame(summary.counts, STORE, room)
            | _summary_curves(summary)
            | {name: display.count(counts[0]) for name, counts in totals.items()}
            | {"cut": 1}
        )

    return Scene(
        [slider],
        frame,
        main=[view("slider", slider=slider), crowd_view(SHIFT.counts, STORE, room, has_line=False)],
        side=[roc_chart(ROC, {}), view("rates", names=["roc_auc"])],
    )


@cache
def crossing() -> Scene:
    slider = Slider("budget", "Shoppers you may stop", grid(0, 40, 1), 2, "{:g}%".format)
    steps = {name: curve(cases.actual, cases.scores) for name, cases in RIVALS.items()}
    tones = dict(zip(RIVALS, ("ink", "second"), strict=True))

    def frame(budget: float) -> Frame:
        recalls = {
            name: each.at(best(each.recall, each.false_positive_rate <= budget / 100) or 0).recall
            for name, each in steps.items()
        }
        entries: Frame = {}
        for name, recall in recalls.items():
            entries |= bar(name, recall) | {f"{name}.dot": spot(budget / 100, recall)}
        phrase = "curves.budget" if len(set(recalls.values())) > 1 else "curves.level"
        winner = max(recalls, key=recalls.__getitem__)
        return entries | {"sentence": say(phrase, budget=slider.text(budget), name=winner)}

    lines = [
        Line(
            f"{name}, AUC {display.decimal(c.summary().roc_auc)}",
            tones[name],
            roc_points(steps[name]),
        )
        for name, c in RIVALS.items()
    ]
    labels = {name: f"{name}'s recall" for name in RIVALS}
    return Scene(
        [slider],
        frame,
        main=[roc_chart(lines, {f"{name}.dot": tone for name, tone in tones.items()})],
        side=[
            view("slider", slider=slider),
            view("bars", bars=labels, tones=dict.fromkeys(RIVALS, "recall")),
            view("sentence"),
        ],
    )


@cache
def thinning() -> Scene:
    slider = thieves_slider((0.5, 1, 2, 3, 5, 7, 10.5, 15, 20, 30, 50))

    def beside(plot: Markup, name: str) -> Markup:
        return view("group", title="", views=[plot, view("rates", names=[name])])

    charts = [beside(roc_chart(ROC, {}), "roc_auc"), beside(pr_chart(PR, {}), "average_precision")]
    return Scene(
        [slider],
        lambda prevalence: _summary_curves(among_shoppers(prevalence).summary()),
        wide=[view("slider", slider=slider), view("columns", views=charts)],
    )
