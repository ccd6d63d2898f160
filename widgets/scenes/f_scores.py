"""Precision and recall folded into one number."""

import math
from dataclasses import replace
from functools import cache

from lessons import display
from lessons.models import APPLICANTS, SHIFTS
from lessons.scenarios import STORE
from lessons.texts import say

from ..charts import Axis, Line, across, chart, path, spot
from ..live import Frame, Scene, Slider
from ..markup import view
from ..readout import PAIR, bar, readout
from .threshold import SHIFT, your_shift

BETA = Slider(
    "beta",
    "β, the weight on recall",
    (0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.85, 1, 1.2, 1.4, 1.7, 2, 2.5, 3, 4, 5),
    1,
    marks={"F0.5: β =": 0.5, "F1: β =": 1, "F2: β =": 2},
)


@cache
def applicants(with_beta: bool) -> Scene:
    pairs: Frame = {}
    groups = []
    for name, matrix in APPLICANTS.items():
        key = f"{name}."
        pairs |= readout(matrix, STORE, PAIR, key)
        counts = [] if with_beta else [view("matrix", story=STORE, key=key)]
        groups.append(
            view(
                "group",
                title=name,
                views=[*counts, view("rates", names=PAIR, key=key, is_given=True)],
            )
        )
    if not with_beta:
        return Scene([], lambda: pairs, wide=[view("columns", views=groups)])

    def frame(beta: float) -> Frame:
        scores = {name: matrix.f_beta(beta) for name, matrix in APPLICANTS.items()}
        winner = max(scores, key=scores.__getitem__)
        bars = {key: value for name in scores for key, value in bar(name, scores[name]).items()}
        return pairs | bars | {"sentence": say("f_score.winner", beta=BETA.text(beta), name=winner)}

    labels = {name: f"{name}'s F-score" for name in APPLICANTS}
    bars = view("bars", bars=labels, tones=dict.fromkeys(APPLICANTS, "f1"))
    views = [view("slider", slider=BETA), bars, view("sentence"), view("columns", views=groups)]
    return Scene([BETA], frame, wide=views)


@cache
def two_means() -> Scene:
    base = your_shift(99)

    def frame(threshold: float) -> Frame:
        matrix = SHIFT.at(threshold)
        mean = matrix.plain_mean
        sentence = say(
            "f_score.no_mean" if math.isnan(mean) else "f_score.means",
            mean=display.percent(mean),
            f1=display.percent(matrix.f1),
        )
        shares = bar("precision", matrix.precision) | bar("recall", matrix.recall)
        means = bar("mean", mean) | bar("f1", matrix.f1)
        return base.frame(threshold) | shares | means | {"sentence": sentence}

    bars = {"precision": "Precision", "recall": "Recall", "mean": "Plain mean", "f1": "F1"}
    return replace(base, frame=frame, side=[view("bars", bars=bars), view("sentence")])


@cache
def best_threshold() -> Scene:
    def frame(beta: float) -> Frame:
        scores = SHIFT.counts.f_beta(beta)
        threshold = SHIFT.best(scores)
        assert threshold is not None  # the shift has thieves
        matrix = SHIFT.at(threshold)
        return readout(matrix, STORE, PAIR) | {
            "f.path": path(across(scores)),
            "f.dot": spot(threshold / 100, matrix.f_beta(beta)),
            "sentence": say(
                "f_score.peak",
                beta=BETA.text(beta),
                threshold=display.plain(threshold),
                value=display.percent(matrix.f_beta(beta)),
            ),
        }

    thresholds = Axis.along(your_shift(50).sliders[0])
    line = Line("F-score", "f1", "f.path")
    plot = chart("", thresholds, Axis(), [line], {"f.dot": "f1"}, says=say("chart.beta"))
    return Scene(
        [BETA],
        frame,
        main=[view("slider", slider=BETA), plot],
        side=[view("sentence"), view("matrix", story=STORE), view("rates", names=PAIR)],
    )


@cache
def true_negatives() -> Scene:
    shift, names = (
        SHIFTS["You"],
        ("precision", "recall", "f1", "accuracy", "balanced_accuracy", "mcc"),
    )
    counts = (0, 5, 10, 25, 50, 100, 250, 500, shift.tn, 2000, 5000, 10_000, 50_000)
    marks = {"Your shift": shift.tn}
    slider = Slider("tn", "Shoppers left alone", counts, shift.tn, display.count, marks)
    return Scene(
        [slider],
        lambda tn: readout(replace(shift, tn=tn), STORE, names),
        main=[view("slider", slider=slider), view("matrix", story=STORE)],
        side=[view("rates", names=names)],
    )
