import math
from dataclasses import replace
from functools import cache
from typing import cast

from ...metrics import Matrix
from ...teaching.course import Course
from ...teaching.glossary import metric
from ...teaching.query import Query
from ...teaching.questions.question import Question
from ...teaching.scenarios.cases import Summary
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.bars import bar
from ...widgets.card import attempts
from ...widgets.chart import Axis, Line, across, chart, polyline, spot
from ...widgets.drawings import guard as drawn_guard
from ...widgets.groups import columns, group
from ...widgets.live import Frame, Scene, each, still
from ...widgets.markup import Templates
from ...widgets.piles import piles_view
from ...widgets.rates import PAIR, headline_view, readout
from ...widgets.sentence import sentence_view
from ...widgets.slider import Slider, slider_view, threshold_slider
from ...widgets.threshold_scene import large_cut
from ..models import guard
from ..store import room_of, shift, store
from .figures import COMPARED
from .outcome_rows import outcome_rows_view, true_negatives_frame, true_negatives_view

say, html = Words(__file__), Templates(__file__)
BETAS = (0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.85, 1, 1.2, 1.4, 1.7, 2, 2.5, 3, 4, 5)
BETA = Slider("beta", say("beta"), BETAS, 1, marks={say("mark", beta=b): b for b in (0.5, 1, 2)})


def picture(course: Course, step: str, query: Query) -> Scene:
    match step:
        case "applicants":
            return three_thresholds(shift(course), store(course))
        case "harmonic":
            return two_means(shift(course), store(course))
        case "beta":
            return podium(shift(course), store(course))
        case "best-threshold":
            return best_threshold(shift(course), store(course))
        case "true-negatives":
            question = cast(Question, course.step(f"f-score/{step}").question)
            is_over = attempts(question, query).is_over
            return true_negatives(guard(course, "you"), store(course), with_mcc=is_over)
    raise KeyError(step)


def _tried_frame(summary: Summary, story: Story) -> Frame:
    frame: Frame = {}
    for threshold in COMPARED:
        frame |= readout(summary.at(threshold), story, PAIR, f"{threshold}.")
    return frame


@cache
def three_thresholds(summary: Summary, story: Story) -> Scene:
    titled = {f"{at}.": (say("at", threshold=at), summary.at(at)) for at in COMPARED}
    return Scene([], still(_tried_frame(summary, story)), wide=[outcome_rows_view(story, titled)])


@cache
def two_means(summary: Summary, story: Story) -> Scene:
    def frame(threshold: float) -> Frame:
        matrix = summary.at(threshold)
        mean = matrix.plain_mean
        sentence = say(
            "no_mean" if math.isnan(mean) else "means",
            mean=display.percent(mean),
            f1=display.percent(matrix.f1),
        )
        shown: Frame = {"sentence": sentence}
        proportions = (matrix.precision, matrix.recall, mean, matrix.f1)
        for key, proportion in zip(pins, proportions, strict=True):
            place, state = (0.5, "off") if math.isnan(proportion) else (round(proportion, 4), "on")
            shown |= {key: display.percent(proportion), f"{key}.place": place, f"{key}.pin": state}
        return shown

    pins = {name: metric(name).name for name in PAIR}
    pins |= {"mean": say("mean"), "f1": metric("f1").name}
    base = large_cut(summary, story, threshold_slider(99))
    line = html("number_line", pins=pins, sentence=sentence_view())
    return replace(base.adding(frame), main=[*base.main, line])


@cache
def podium(summary: Summary, story: Story) -> Scene:
    pairs = _tried_frame(summary, story)

    def frame(beta: float) -> Frame:
        scores = {at: summary.at(at).f_beta(beta) for at in COMPARED}
        winner = max(scores, key=scores.__getitem__)
        shown = pairs | {"sentence": say("winner", beta=BETA.text(beta), threshold=winner)}
        shown["named"] = say("named", beta=BETA.text(beta))
        for at, score in scores.items():
            shown |= bar(f"{at}.f", score) | {f"{at}.rank": "best" if at == winner else ""}
        return shown

    titles = {f"{at}.": say("at", threshold=at) for at in COMPARED}
    steps = html("podium", titles=titles, guard=drawn_guard(), sentence=sentence_view())
    return Scene([BETA], each(frame), wide=[slider_view(BETA), steps])


@cache
def best_threshold(summary: Summary, story: Story) -> Scene:
    def peak(beta: float) -> float:
        threshold = summary.best(summary.counts.f_beta(beta))
        assert threshold is not None  # the shift has thieves
        return threshold

    def frame(beta: float) -> Frame:
        threshold = peak(beta)
        matrix = summary.at(threshold)
        return readout(matrix, story, ()) | {
            "f.path": polyline(across(summary.counts.f_beta(beta))),
            "f.drop": polyline([(threshold / 100, 0), (threshold / 100, matrix.f_beta(beta))]),
            "f.dot": spot(threshold / 100, matrix.f_beta(beta)),
            "sentence": say(
                "peak",
                beta=BETA.text(beta),
                threshold=display.plain(threshold),
                value=display.percent(matrix.f_beta(beta)),
            ),
        }

    lines = [Line("", "f1", "f.path"), Line("", "muted", "f.drop")]
    axes = Axis.along(threshold_slider(50)), Axis(say("score"))
    plot = chart("", *axes, lines, {"f.dot": "f1"}, says=say("chart"), height=19)
    room = room_of(*(summary.at(peak(beta)) for beta in BETAS))
    people = piles_view(story, room=room, height=26.5, phone_height=12)
    views = [slider_view(BETA), columns(group("", plot, sentence_view()), people)]
    return Scene([BETA], each(frame), wide=views)


@cache
def true_negatives(you: Matrix, story: Story, with_mcc: bool) -> Scene:
    # The text explains MCC only after the guess.
    names = ("f1", "accuracy", "balanced_accuracy", *(["mcc"] if with_mcc else []))
    counts = (0, 5, 10, 25, 50, 100, 250, 500, you.tn, 2000, 5000, 10_000, 50_000)
    marks = {say("your_shift"): you.tn}
    slider = Slider("tn", say("left_alone"), counts, you.tn, display.count, marks)

    def frame(tn: float) -> Frame:
        return readout(replace(you, tn=tn), story, (*PAIR, *names)) | true_negatives_frame(tn)

    others = outcome_rows_view(story, {"": ("", you)})
    views = [slider_view(slider), headline_view(names), true_negatives_view(story), others]
    return Scene([slider], each(frame), wide=views)
