"""A training set with few thieves, and what four ways of rebalancing it do to the model."""

from dataclasses import replace
from functools import cache

import numpy as np

from ...metrics import Array, Matrix
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.chart import Axis, Line, chart, polyline, spot
from ...widgets.chart.curves import DIAGONAL, pr_chart, pr_points
from ...widgets.choice import Choice, choice_view, pressed
from ...widgets.drawings import visitor
from ...widgets.groups import group
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.matrix import matrix_view
from ...widgets.piles import piles_view
from ...widgets.rates import PAIR, area_frame, headline_view, readout
from ...widgets.sentence import sentence_view
from ...widgets.slider import Slider, slider_view
from .feature_map import line_frame, map_view, marks_frame, points
from .figures import (
    METHODS,
    NEW,
    PREVALENCES,
    RARE,
    VISITORS,
    fitted,
    groups,
    on_new,
    saved,
    visitors,
)
from .layout import layout_view

say, html = Words(__file__), Templates(__file__)
NAMES = say.table("methods")
MODELS: dict[str, str | int] = {"none": RARE} | {method: method for method in METHODS}
LEGEND = ("thieves", "shoppers", "region")
TESTED = say("tested", count=display.count(NEW))
PILE_STEP = 0.03  # minutes between the copies of one thief, so that they can be seen


@cache
def rarer_thieves(story: Story) -> Scene:
    slider = Slider("prevalence", say("prevalence"), PREVALENCES, 50, "{:g}%".format)

    def frame(prevalence: int) -> Frame:
        results = readout(on_new(prevalence, prevalence).at(50), story, ("recall", "accuracy"))
        return (
            marks_frame(visitors(VISITORS, prevalence)) | line_frame(fitted(prevalence)) | results
        )

    plot = group(
        say("training_set", count=VISITORS),
        map_view(say("says.rare"), ["shoppers", "thieves"]),
    )
    view = layout_view(
        plot,
        controls=[slider_view(slider)],
        results=[group(TESTED, headline_view(["recall", "accuracy"]), shared=True)],
        details=[matrix_view(story)],
        legend=LEGEND,
    )
    return Scene([slider], each(frame), wide=[view])


def _piled(copies: Array) -> Array:
    earlier = [(copies[:n] == copy).all(axis=1).sum() for n, copy in enumerate(copies)]
    return np.asarray(copies + PILE_STEP * np.outer(np.add(earlier, 1), [1, 0]))[::-1]


def _changed_marks(method: str) -> Frame:
    marks = dict.fromkeys(("removed", "copies", "synthetic", "heavy"), "")
    marks |= marks_frame(visitors(VISITORS, RARE))
    changes = {
        "weights": {"heavy": marks["thieves"], "thieves": ""},
        "oversampling": {"copies": points(_piled(saved("copies")))},
        "undersampling": {"removed": marks["shoppers"], "shoppers": points(saved("kept"))},
        "smote": {"synthetic": points(saved("synthetic"))},
    }
    return marks | changes.get(method, {})


@cache
def rebalancing(story: Story, start: str) -> Scene:
    choice = Choice("method", {method: method for method in MODELS}, list(MODELS).index(start))
    thieves = int(visitors(VISITORS, RARE).actual.sum())
    counts = {"thieves": thieves, "shoppers": VISITORS - thieves, "added": len(saved("copies"))}

    def frame(method: str) -> Frame:
        sentence = say(
            f"changes.{method}", weight=display.plain(counts["shoppers"] / thieves), **counts
        )
        return (
            _changed_marks(method)
            | line_frame(fitted(MODELS[method]))
            | readout(on_new(MODELS[method]).at(50), story, PAIR)
            | pressed(choice, method)
            | {"sentence": sentence}
        )

    layers = ["removed", "shoppers", "synthetic", "copies", "thieves", "heavy"]
    plot = group(say("trained_on"), map_view(say("says.rebalanced"), layers))
    view = layout_view(
        plot,
        controls=[choice_view(choice, say("method"), NAMES)],
        results=[group(TESTED, headline_view(PAIR), shared=True)],
        details=[matrix_view(story), sentence_view()],
        legend=LEGEND,
    )
    return Scene([choice], each(frame), wide=[view])


@cache
def lower_threshold(story: Story) -> Scene:
    choice = Choice("method", {method: method for method in METHODS})
    slider = Slider("threshold", say("compare.slider"), range(1, 51), 50)
    training = marks_frame(visitors(VISITORS, RARE))

    @cache
    def results(key: str, method: str, threshold: float) -> Frame:
        summary = on_new(MODELS[method])
        matrix = summary.at(threshold)
        name = NAMES[method] if method in METHODS else say("compare.original")
        rates = readout(matrix, story, PAIR)
        return {f"{key}.{rate}": rates[rate] for rate in PAIR} | {
            f"{key}.name": say("compare.row", name=name, threshold=threshold),
            f"{key}.average_precision": area_frame(summary, story)["average_precision"],
            f"{key}.path": polyline(pr_points(summary.counts)),
            f"{key}.dot": spot(matrix.recall, matrix.precision),
        }

    def frame(threshold: float, method: str) -> Frame:
        both = results("original", "none", threshold) | results("rebalanced", method, 50)
        sentence = say("compare.sentence", **{name: both[f"original.{name}"] for name in PAIR})
        original = line_frame(fitted(RARE).moved_to(threshold))["line"]
        lines = {"line": line_frame(fitted(method))["line"], "original": original, "region": ""}
        return training | lines | both | pressed(choice, method) | {"sentence": sentence}

    lines, marks = ("line", "original"), ("shoppers", "thieves")
    plot = map_view(say("says.compared"), marks, lines=lines)
    curves = pr_chart(
        [
            Line(say("legend.line"), "ink", "rebalanced.path"),
            Line(say("legend.original"), "third", "original.path"),
        ],
        {"rebalanced.dot": "ink", "original.dot": "third"},
        height=13,
        plain_axes=True,
    )
    names = ("recall", "precision", "average_precision")
    table = html("comparison", names=names, sentence=sentence_view())
    view = layout_view(
        plot,
        controls=[slider_view(slider)],
        results=[group(TESTED, table)],
        methods=[choice_view(choice, say("method"), {method: NAMES[method] for method in METHODS})],
        details=[curves],
        legend=(*marks[::-1], *lines),
    )
    return Scene([slider, choice], each(frame), wide=[view])


@cache
def probabilities(story: Story) -> Scene:
    choice = Choice("method", {method: method for method in MODELS}, 1)
    slider = Slider(
        "group",
        say("groups.slider"),
        range(0, 100, 10),
        50,
        lambda n: display.span(f"{n}%", f"{n + 10}%"),
    )

    def frame(group: int, method: str) -> Frame:
        bins = groups(MODELS[method])
        _, predicted, actual = (column[group // 10] for column in bins)
        thieves = int(display.rounded(100 * actual, 0))
        proportions = {"predicted": display.percent(predicted), "actual": display.percent(actual)}
        return (
            readout(Matrix(tp=thieves, fp=0, fn=0, tn=100 - thieves), story, ())
            | {"curve": polyline(np.column_stack([bins.mean_score, bins.proportion_positive]))}
            | {"diagonal": polyline(DIAGONAL)}
            | {"dot": spot(predicted, actual), "sentence": say("groups.sentence", **proportions)}
            | pressed(choice, method)
        )

    plainly = replace(story, tp=say("groups.thieves"), tn=say("groups.shoppers"))
    hundred = piles_view(
        plainly, pens="one", named=["tp", "tn"], room={"tn": 100}, height=20, phone_height=10.5
    )
    plot = chart(
        "",
        Axis(say("groups.predicted")),
        Axis(say("groups.actual")),
        [
            Line(say("groups.model"), "ink", "curve"),
            Line(say("groups.calibrated"), "muted", "diagonal"),
        ],
        {"dot": "diamond"},
        says=say("says.groups"),
        height=20,
        plain_axes=True,
    )
    view = layout_view(
        group(say("groups.hundred"), html("score_group", people=hundred, visitor=visitor)),
        controls=[slider_view(slider)],
        methods=[choice_view(choice, say("method"), NAMES)],
        details=[plot],
    )
    return Scene([slider, choice], each(frame), wide=[view, sentence_view()])
