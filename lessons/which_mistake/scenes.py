from dataclasses import replace
from functools import cache

from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.scenarios.scenario import Scenario, summary_of
from ...teaching.text.words import Words, capital
from ...widgets.groups import group
from ...widgets.live import Frame, Scene, each
from ...widgets.piles import piles_view
from ...widgets.rates import PAIR, USUAL, headline_view
from ...widgets.slider import slider_view, threshold_slider
from ...widgets.switch import switch_view
from ...widgets.threshold_scene import cut
from ..brand import example_view, pages_frame
from ..store import room_of
from .cost_curve import cost_curve
from .factory_parts import factory_parts
from .figures import few_bags

say = Words(__file__)


def picture(course: Course, step: str, query: Query) -> Scene:
    scenarios = course.scenarios
    match step:
        case "airport":
            return bags(course)
        case "children":
            return sites(course)
        case "brand":
            return brand_safety(scenarios["brand-production"])
        case "swap":
            return swapping(scenarios["guard-you"], query.choice("positive", ("usual", "other")))
        case "cheapest":
            return cost_curve(scenarios["guard-you"], adjustable=False)
        case "prices":
            return cost_curve(scenarios["guard-you"], adjustable=True)
        case "formula":
            return factory_parts(scenarios["factory"].story)
    raise KeyError(step)


@cache
def bags(course: Course) -> Scene:
    story, slider = course.scenarios["airport"].story, threshold_slider(50)
    summary = few_bags(course).summary()
    room = room_of(summary.at(0), summary.at(100))
    pens = piles_view(story, room=room, height=25, phone_height=13)
    frames = cut(summary, story, slider, PAIR).frames
    return Scene([slider], frames, wide=[slider_view(slider), headline_view(PAIR), pens])


@cache
def sites(course: Course) -> Scene:
    story, slider = course.scenarios["children"].story, threshold_slider(50)
    summary = summary_of(course.scenarios["children"])
    room = room_of(summary.at(0), summary.at(100))
    pens = piles_view(story, pens="sides", room=room, height=25, phone_height=10.5)
    frames = cut(summary, story, slider, PAIR).frames
    return Scene([slider], frames, wide=[slider_view(slider), pens, headline_view(PAIR)])


@cache
def brand_safety(this: Scenario) -> Scene:
    summary, slider = summary_of(this), threshold_slider(this.marks["Lenient"], this.marks)

    def frame(threshold: float) -> Frame:
        return pages_frame(this.story, summary.at(threshold))

    room = room_of(summary.at(0), summary.at(100))
    pens = piles_view(this.story, pens="sides", room=room, height=20.5, phone_height=10)
    results = group("", example_view(headline_view(USUAL)), pens)
    return Scene([slider], each(frame), wide=[slider_view(slider), results])


@cache
def swapping(this: Scenario, positive: str) -> Scene:
    swapped, usual = positive == "other", this.story
    story = usual.swapped() if swapped else usual
    classes = {"usual": capital(usual.positive.many), "other": capital(usual.negative.many)}
    summary, slider = summary_of(this, swapped=swapped), threshold_slider(50)
    switch = switch_view("positive", positive, say("positive"), classes)
    room = room_of(summary.at(0), summary.at(100))
    pens = piles_view(story, room=room, height=21, phone_height=11)
    views = [switch, headline_view(USUAL), pens, slider_view(slider)]
    return replace(cut(summary, story, slider), main=[], side=[], wide=views)
