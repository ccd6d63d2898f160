from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from markupsafe import Markup

from ...metrics import Matrix
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.scenarios.story import Story
from ...teaching.text.words import Words
from ...widgets import drawings
from ...widgets.bars import bar, bars_view
from ...widgets.crowd import crowd_frame, crowd_view
from ...widgets.groups import columns, group
from ...widgets.live import Frame, Position, Scene, each, merged
from ...widgets.markup import Templates
from ...widgets.piles import piles_view
from ...widgets.rates import PAIR, headline_view, readout
from ...widgets.readings import remark
from ...widgets.slider import separation_slider, slider_view, threshold_slider
from ...widgets.threshold_scene import cut_frames
from ..models import COIN
from ..store import shift, store, thieves_slider
from .figures import in_a_day, in_a_year, your_rates

say, html = Words(__file__), Templates(__file__)
PROPORTIONS = (0.1, 0.3, 0.5, 0.7, 1, 1.5, 2, 2.5, 3, 3.5, 5, 7, 10.5, 15, 20, 30, 50)
Rates = tuple[float, float]


def picture(course: Course, step: str, query: Query) -> Scene:
    match step:
        case "recall-holds":
            return thieves_found(course)
        case "precision-falls":
            return people_stopped(course)
        case "below-half":
            return scales(course)
        case "guessing":
            return coin(course)
        case "difficulty":
            return difficulty(course)
    raise KeyError(step)


def _people(story: Story, matrix: Matrix, key: str) -> Frame:
    return readout(matrix, story, (), key)


def _year(story: Story, rates: Rates, prevalence: float) -> Frame:
    """The year's rates, without its counts."""
    shown = readout(in_a_year(rates, prevalence), story, PAIR)
    return {key: shown[key] for name in PAIR for key in (name, f"{name}.note")}


def _pen(story: Story, key: str, cells: str, room: int, heights: tuple[float, float]) -> Markup:
    """It holds only these `cells`, and names no other."""
    tall, short = heights
    return piles_view(
        story,
        key,
        pens="one",
        named=cells.split(),
        room={"tp": room},
        height=tall,
        phone_height=short,
    )


@cache
def thieves_found(course: Course) -> Scene:
    story, you, slider = store(course), your_rates(course), thieves_slider(PROPORTIONS)

    def frame(prevalence: float) -> Frame:
        day = in_a_day(you, prevalence)
        return (
            _people(story, day, "day.")
            | _people(story, replace(day, tn=0, fp=0), "thieves.")
            | _year(story, you, prevalence)
        )

    thieves = group(say("thieves"), _pen(story, "thieves.", "fn tp", 0, (11, 7.5)))
    recall = group(say("year"), headline_view(["recall"]))
    day = group(say("day"), piles_view(story, "day.", pens="one", height=14.5, phone_height=9.5))
    views = [
        slider_view(slider),
        columns(thieves, recall, widths=(7, 3)),
        day,
        remark(say("rounded")),
    ]
    return Scene([slider], each(frame), wide=views)


@cache
def people_stopped(course: Course) -> Scene:
    story, you, slider = store(course), your_rates(course), thieves_slider(PROPORTIONS)

    def frame(prevalence: float) -> Frame:
        stopped = replace(in_a_day(you, prevalence), tn=0, fn=0)
        return _people(story, stopped, "day.") | _year(story, you, prevalence)

    people = group(say("stopped"), _pen(story, "day.", "tp fp", 0, (22, 10)))
    views = [slider_view(slider), headline_view(PAIR), people, remark(say("rounded"))]
    return Scene([slider], each(frame), wide=views)


@cache
def scales(course: Course) -> Scene:
    story, you, slider = store(course), your_rates(course), thieves_slider(PROPORTIONS)

    def frame(prevalence: float) -> Frame:
        day = in_a_day(you, prevalence)
        return (
            _people(story, Matrix(tp=day.tp, fp=0, fn=0, tn=0), "tp_pan.")
            | _people(story, Matrix(tp=0, fp=day.fp, fn=0, tn=0), "fp_pan.")
            | _year(story, you, prevalence)
            | {"heavier": "tp" if day.tp > day.fp else "fp" if day.fp > day.tp else "neither"}
        )

    # One size for both pans, until the thieves outgrow theirs.
    room = int(in_a_day(you, slider.start).tp)
    pans = {cell: _pen(story, f"{cell}_pan.", cell, room, (16.5, 8)) for cell in ("tp", "fp")}
    precision, weighed = headline_view(["precision"]), html("scales", pans=pans)
    views = [slider_view(slider), precision, weighed, remark(say("rounded"))]
    return Scene([slider], each(frame), wide=views)


@cache
def coin(course: Course) -> Scene:
    story, you, slider = store(course), your_rates(course), thieves_slider(PROPORTIONS)

    def frame(prevalence: float) -> Frame:
        return (
            _people(story, in_a_day(COIN, prevalence), "day.")
            | bar("precision", in_a_year(COIN, prevalence).precision)
            | bar("yours", in_a_year(you, prevalence).precision)
            | {"title": say("ferrets_day")}
        )

    day = piles_view(story, "day.", pens="sides", height=19, phone_height=9)
    bars = bars_view({"precision": say("ferrets"), "yours": say("yours")}, {"yours": "muted"})
    tossing = html("coin", ferret=drawings.ferret(), bars=bars)
    people = group("", html("ferrets_day"), day)
    views = [slider_view(slider), tossing, people, remark(say("rounded"))]
    return Scene([slider], each(frame), wide=views)


@cache
def difficulty(course: Course) -> Scene:
    story, line, room = store(course), threshold_slider(50), (32, 8)
    lights = replace(separation_slider(low=0), label=say("lights"), marks={})

    def frames(positions: Sequence[Position]) -> list[Frame]:
        cuts = [(shift(course, at["separation"]), at["threshold"]) for at in positions]
        people = {summary: crowd_frame(summary.counts, story) for summary in dict(cuts)}
        lit = [
            people[summary] | {"beam": lights.place(at["separation"])}
            for (summary, _), at in zip(cuts, positions, strict=True)
        ]
        return merged(lit, cut_frames(cuts, story, line, PAIR))

    lighting = html("lighting", people=[*map(drawings.visitor, range(8)), drawings.guard()])
    return Scene(
        [line, lights],
        frames,
        main=[
            columns(group("", slider_view(lights), lighting), headline_view(PAIR), widths=(4, 5)),
            crowd_view(shift(course).counts, story, room),
            slider_view(line, aligned=True),
        ],
    )
