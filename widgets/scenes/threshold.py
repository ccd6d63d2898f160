"""Scored cases cut by a threshold: the widget in its usual form."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from markupsafe import Markup

from lessons.cases import THRESHOLDS, Summary
from lessons.scenarios import SCENARIOS, STORE, TWELVE
from lessons.story import Story
from lessons.texts import say
from metrics import Sweep

from ..charts import Axis, Line, across, chart, spot
from ..crowd import crowd_frame, crowd_view, room_for
from ..live import Frame, Scene, Slider
from ..markup import view
from ..readout import USUAL, readout

SHIFT = SCENARIOS["guard-you"].cases().summary()


def threshold_slider(
    start: float, marks: Mapping[str, float] | None = None, values: Sequence[float] = THRESHOLDS
) -> Slider:
    return Slider("threshold", "Threshold", values, start, marks=marks or {})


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
    }


def trade_lines(counts: Sweep) -> list[Line]:
    return [
        Line("Precision", "precision", across(counts.precision)),
        Line("Recall", "recall", across(counts.recall)),
    ]


def trade_chart(lines: Sequence[Line]) -> Markup:
    dots = {"recall.dot": "recall", "precision.dot": "precision"}
    return chart("", Axis(ticks={}), Axis(), lines, dots, says=say("chart.trade"), shape="strip")


def pr_line(counts: Sweep) -> Line:
    return Line("", "precision", list(zip(counts.recall, counts.precision, strict=True)))


def pr_chart(lines: Sequence[Line]) -> Markup:
    return chart(
        "Precision-recall curve",
        Axis("Recall"),
        Axis("Precision"),
        lines,
        {"pr.dot": "ink"},
        says=say("chart.pr"),
    )


def cut(
    summary: Summary,
    story: Story,
    slider: Slider,
    *,
    names: Sequence[str] = USUAL,
    below: Sequence[Markup] = (),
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
        ],
        side=[view("matrix", story=story), view("rates", names=names), view("sentence")],
        below=below,
    )


@cache
def your_shift(start: float, names: tuple[str, ...] = USUAL, curves: bool = False) -> Scene:
    slider = threshold_slider(start, SCENARIOS["guard-you"].marks)
    below = [trade_chart(trade_lines(SHIFT.counts))] if curves else []
    return cut(SHIFT, STORE, slider, names=names, below=below, can_pin=bool(names))


@cache
def traced() -> Scene:
    side = [pr_chart([pr_line(SHIFT.counts)]), view("rates", names=["precision", "recall"])]
    return replace(your_shift(50), side=side, below=[view("matrix", story=STORE)])


@cache
def twelve() -> Scene:
    slider = threshold_slider(55, values=THRESHOLDS[::5])
    summary = TWELVE.summary(slider.values)
    return cut(summary, STORE, slider, below=[trade_chart(trade_lines(summary.counts))])


@cache
def scenario_lab(name: str) -> Scene:
    scenario = SCENARIOS[name]
    summary = scenario.cases().summary()
    slider = threshold_slider(scenario.start, scenario.marks)
    return cut(summary, scenario.story, slider, below=[trade_chart(trade_lines(summary.counts))])


@cache
def taster() -> Scene:
    """The home page's picture: no term that a newcomer has not met."""
    shift = your_shift(50, names=())
    return Scene(shift.sliders, shift.frame, main=[*shift.main, view("sentence")])
