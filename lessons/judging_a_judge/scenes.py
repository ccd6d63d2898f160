from functools import cache

from markupsafe import Markup

from ...metrics import Matrix, grid
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.scenarios.story import CELLS
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.choice import Choice, choice_view, pressed
from ...widgets.drawings import ferret
from ...widgets.groups import columns
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.readings import large_readings_view
from ...widgets.sentence import sentence_view
from ...widgets.slider import Slider, slider_view
from . import figures
from .figures import GOOD, SHARP, SOFT, STAMP, Rates, corrected, graded, reported

say, html = Words(__file__), Templates(__file__)
PERCENT = "{:.0f}%".format
TICKS = range(0, 101, 10)
LABEL_COUNTS = (50, 100, 200, 400, 800, 1600)
RULER_FROM = 0.75  # the agreement at the left end of kappa's ruler


def picture(course: Course, step: str, query: Query) -> Scene:
    match step:
        case "agreement":
            return ferret_judge()
        case "kappa":
            return kappa()
        case "reported":
            return pass_rate()
        case "correct":
            return correction()
        case "labels":
            return intervals()
        case "new-chatbot":
            return new_chatbot()
    raise KeyError(step)


def _graded_view(
    room: tuple[int, int], heights: tuple[float, float], is_ferret: bool = False
) -> Markup:
    """`room` is the most answers passed and failed. Heights are in em, for laptop and phone."""
    judge, name = (ferret(), say("graded.ferret")) if is_ferret else ("", say("graded.judge"))
    return html("graded", judge=judge, name=name, room=room, heights=heights)


def _graded_frame(matrix: Matrix) -> Frame:
    counts = {cell: getattr(matrix, cell) for cell in CELLS}
    return {cell: display.count(count) for cell, count in counts.items()} | {
        "cells": list(counts.values()),
        "accuracy": display.percent(matrix.accuracy),
        "specificity": display.percent(matrix.specificity),
        "kappa": display.decimal(matrix.kappa, 3),
        "true": display.percent(matrix.prevalence),
        "reported": display.percent(matrix.predicted_positives / matrix.total),
    }


def _names(*keys: str) -> dict[str, str]:
    return {key: say(f"readouts.{key}") for key in keys}


def _readouts(*keys: str) -> Markup:
    return large_readings_view(_names(*keys))


@cache
def ferret_judge() -> Scene:
    slider = Slider("good", say("good"), grid(5, 95, 5), 90)
    answers = _graded_view((100, 0), (24, 10), is_ferret=True)
    return Scene(
        [slider],
        each(lambda good: _graded_frame(graded(good / 100, STAMP))),
        wide=[slider_view(slider), _readouts("accuracy", "specificity"), answers],
    )


@cache
def kappa() -> Scene:
    def place(agreement: float) -> float:
        return round((agreement - RULER_FROM) / (1 - RULER_FROM), 4)

    def frame(caught: float) -> Frame:
        matrix = figures.failing_ten(caught)
        zero, end = place(matrix.chance_agreement), place(matrix.accuracy)
        gain = {"gain.start": zero, "gain.size": round(max(0, end - zero), 4), "gain.end": end}
        return _graded_frame(matrix) | gain

    slider = Slider("caught", say("caught"), grid(0, 10, 1), 5)
    chance = figures.failing_ten(slider.start).chance_agreement
    ruler = html(
        "kappa",
        zero=place(chance),
        chance=display.percent(chance),
        tabled=_names("accuracy", "kappa"),
    )
    results = columns(ruler, _readouts("kappa"), widths=(3, 1))
    return Scene(
        [slider], each(frame), wide=[slider_view(slider), results, _graded_view((90, 10), (21, 9))]
    )


@cache
def pass_rate() -> Scene:
    slider = Slider("good", say("good"), grid(0, 100, 10), 20)
    return Scene(
        [slider],
        each(lambda good: _graded_frame(graded(good / 100))),
        wide=[slider_view(slider), _readouts("reported"), _graded_view((90, 60), (24, 10))],
    )


@cache
def correction() -> Scene:
    """Each true proportion on the upper ruler leads to a reported one on the lower ruler."""

    def frame(passed: float, recall: float, specificity: float) -> Frame:
        rates, proportion = (recall / 100, specificity / 100), passed / 100
        true, low, high = corrected(proportion, rates), reported(0, rates), reported(1, rates)
        reach = say("correction.reach", low=display.percent(low), high=display.percent(high))
        fits = round(low, 9) <= proportion <= round(high, 9)

        def ray(good: float) -> str:
            return f"{100 * good:.1f},0 {100 * reported(good, rates):.1f},100"

        return {f"ray{tick}": ray(tick / 100) for tick in TICKS} | {
            "range": f"0,0 100,0 {100 * high:.1f},100 {100 * low:.1f},100",
            "followed": ray(true) if fits else "",
            "true": display.percent(true),
            "true.x": round(true, 4),
            "reported": display.percent(proportion),
            "reported.x": proportion,
            "sentence": reach if fits else say("correction.outside"),
        }

    sliders = [
        Slider("passed", say("passed"), grid(0, 100, 5), 70, PERCENT),
        Slider("recall", say("recall"), grid(70, 100, 5), 90, PERCENT),
        Slider("specificity", say("specificity"), grid(40, 100, 5), 60, PERCENT),
    ]
    passed, *rates = map(slider_view, sliders)
    views = [html("correction", ticks=TICKS), passed, columns(*rates), sentence_view()]
    return Scene(sliders, each(frame), wide=views)


@cache
def intervals() -> Scene:
    choice = Choice("judge", {"soft": SOFT, "sharp": SHARP, "none": None})

    def frame(judge: Rates | None) -> Frame:
        shown = pressed(choice, judge)
        for labels in LABEL_COUNTS:
            low, high = figures.interval(labels, judge)
            shown[f"{labels}.range"] = display.span(PERCENT(100 * low), PERCENT(100 * high))
            shown |= {f"{labels}.start": round(low, 4), f"{labels}.size": round(high - low, 4)}
        return shown

    switch = choice_view(choice, say("intervals.judge"), say.table("intervals.judges"))
    table = html("intervals", sizes=LABEL_COUNTS, given=100, truth=GOOD)
    return Scene([choice], each(frame), wide=[switch, table])


@cache
def new_chatbot() -> Scene:
    def frame(fooled: float) -> Frame:
        rates = (SOFT[0], 1 - fooled / 100)
        stale = corrected(reported(GOOD, rates))
        return _graded_frame(graded(GOOD, rates)) | {"stale": display.percent(stale)}

    marks = {say("old"): 40, say("new"): 70}
    slider = Slider("fooled", say("fooled"), grid(10, 90, 5), 40, PERCENT, marks)
    views = [
        slider_view(slider),
        _readouts("true", "reported", "stale"),
        _graded_view((90, 42), (24, 9)),
    ]
    return Scene([slider], each(frame), wide=views)
