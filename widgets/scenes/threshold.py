"""Scored cases cut by a threshold: the widget in its usual form."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

from markupsafe import Markup

from lessons.cases import THRESHOLDS, Summary
from lessons.questions import SetThreshold
from lessons.scenarios import SCENARIOS, STORE, TWELVE, summary_of
from lessons.story import Story

from ..charts import Line, across, spot
from ..crowd import crowd_frame, crowd_view, room_for
from ..curves import pr_chart, pr_points, trade_chart
from ..live import Frame, Scene, Slider
from ..markup import view
from ..readout import PAIR, USUAL, readout
from ..sliders import threshold_slider

SHIFT = summary_of("guard-you")


def cut_frame(
    summary: Summary, story: Story, slider: Slider, threshold: float, names: Sequence[str] = USUAL
) -> Frame:
    matrix, cut = summary.at(threshold), slider.place(threshold)
    return readout(matrix, story, names) | {
        "cut": cut,
        "sentence": story.sentence(matrix),
        "precision.dot": spot(cut, matrix.precision),
        "recall.dot": spot(cut, matrix.recall),
        "pr.dot": spot(matrix.recall, matrix.precision),
        "roc.dot": spot(matrix.false_positive_rate, matrix.recall),
    }


def _trade(summary: Summary) -> Markup:
    return trade_chart(across(summary.counts.precision), across(summary.counts.recall))


def cut(
    summary: Summary,
    story: Story,
    slider: Slider,
    *,
    names: Sequence[str] = USUAL,
    curves: bool = False,
    can_pin: bool = True,
) -> Scene:
    room = room_for(summary.counts, story)
    people = crowd_frame(summary.counts, story, room)
    return Scene(
        [slider],
        lambda threshold: people | cut_frame(summary, story, slider, threshold, names),
        main=[
            crowd_view(summary.counts, story, room),
            view("slider", slider=slider, aligned=True, can_pin=can_pin),
            *([_trade(summary)] if curves else []),
        ],
        side=[view("matrix", story=story), view("rates", names=names), view("sentence")],
        is_swapped=story.is_swapped,
    )


@cache
def your_shift(start: float, names: tuple[str, ...] = USUAL, curves: bool = False) -> Scene:
    slider = threshold_slider(start, SCENARIOS["guard-you"].marks)
    return cut(SHIFT, STORE, slider, names=names, curves=curves, can_pin=bool(names))


@cache
def traced() -> Scene:
    side = [
        pr_chart([Line("", "precision", pr_points(SHIFT.counts))]),
        view("rates", names=PAIR),
    ]
    return replace(your_shift(50), side=side, below=[view("matrix", story=STORE)])


@cache
def twelve() -> Scene:
    slider = threshold_slider(55, values=THRESHOLDS[::5])
    summary = TWELVE.summary(slider.values)
    return cut(summary, STORE, slider, curves=True)


@cache
def scenario(name: str) -> Scene:
    this = SCENARIOS[name]
    summary, slider = summary_of(name), threshold_slider(this.start, this.marks)
    return cut(summary, this.story, slider)


@lru_cache(maxsize=64)
def question_scene(question: SetThreshold, names: tuple[str, ...] = ()) -> Scene:
    slider = threshold_slider(50, values=list(question.slips))
    summary = question.cases.summary(slider.values)
    return cut(summary, question.story, slider, names=names, can_pin=False)


@cache
def taster() -> Scene:
    """The home page's picture: no term that a newcomer has not met."""
    shift = cut(SHIFT, STORE, threshold_slider(50), can_pin=False)
    return Scene(shift.sliders, shift.frame, main=[*shift.main, view("sentence")])
