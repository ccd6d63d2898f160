from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from markupsafe import Markup

from ...teaching.course import Course
from ...teaching.glossary import metric
from ...teaching.query import Query
from ...teaching.scenarios.cases import THRESHOLDS, Summary
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.bars import bar, bars_view
from ...widgets.chart import Axis, Line, across, chart
from ...widgets.chart.curves import pr_chart, pr_points
from ...widgets.drawings import guard
from ...widgets.groups import columns, group
from ...widgets.lineup import lineup_frame, lineup_view
from ...widgets.live import Frame, Scene
from ...widgets.markup import Templates
from ...widgets.piles import piles_view
from ...widgets.rates import PAIR, headline_view
from ...widgets.sentence import sentence_view
from ...widgets.slider import Slider, slider_view, threshold_slider
from ...widgets.threshold_scene import cut, large_cut
from ..models import TWELVE
from ..overlap import overlap_frame, overlap_view
from ..store import room_of, shift, store
from .drawn_visitors import visitors_frame, visitors_to_draw, visitors_view

say, html = Words(__file__), Templates(__file__)
# One stop between each two of the twelve. Every multiple of 5 is nearest to the one in its own gap.
LINEUP_STOPS = (0, 10, 20, 25, 35, 40, 45, 50, 60, 70, 80, 85, 100)


def picture(course: Course, step: str, query: Query) -> Scene:
    match step:
        case "scores":
            return scores(course)
        case "trade":
            return trade_off(course)
        case "crossing":
            return equal_errors(course)
        case "pr-curve":
            return pr_curve(course)
        case "dip":
            return twelve_visitors(store(course))
        case "target":
            return recall_target(course)
    raise KeyError(step)


def _showing(summary: Summary, story: Story, slider: Slider, views: Sequence[Markup]) -> Scene:
    return Scene([slider], cut(summary, story, slider, PAIR).frames, wide=views)


def _everyone(course: Course, height: float, phone_height: float) -> Markup:
    room = room_of(shift(course).at(0), shift(course).at(100))
    return piles_view(store(course), room=room, height=height, phone_height=phone_height)


def _both_curves(summary: Summary, height: float) -> Markup:
    lines = [Line(metric(name).name, name, across(getattr(summary.counts, name))) for name in PAIR]
    dots = {f"{name}.dot": name for name in PAIR}
    axes = Axis(ticks={}), Axis()
    return chart("", *axes, lines, dots, says=say("curves"), shape="strip", height=height)


@cache
def scores(course: Course) -> Scene:
    story, visitors = store(course), visitors_to_draw(course.scenarios["guard-you"].cases())
    scene = large_cut(shift(course), story, threshold_slider(99))
    spoken = html("spoken", sentence=sentence_view())
    return replace(scene, main=[visitors_view(visitors), *scene.main, spoken]).adding(
        lambda threshold: visitors_frame(visitors, threshold)
    )


@cache
def trade_off(course: Course) -> Scene:
    slider = threshold_slider(99, course.scenarios["guard-you"].marks)
    views = [
        slider_view(slider, aligned=True, can_pin=True),
        headline_view(PAIR),
        _everyone(course, 21, 11),
    ]
    return _showing(shift(course), store(course), slider, views)


@cache
def equal_errors(course: Course) -> Scene:
    summary, story, slider = shift(course), store(course), threshold_slider(70)
    views = [
        overlap_view(story, room=int(summary.at(0).positives), height=17, phone_height=9.5),
        slider_view(slider, aligned=True),
        _both_curves(summary, 9),
    ]
    return _showing(summary, story, slider, views).adding(
        lambda threshold: overlap_frame(summary.at(threshold))
    )


@cache
def pr_curve(course: Course) -> Scene:
    """The curve grows from the highest threshold down."""
    summary, slider = shift(course), threshold_slider(90)
    lines = [
        Line("", "precision", pr_points(summary.counts)[::-1], drawn="so_far"),
        Line("", "muted", [(1, 1)], "bubbles", [16]),
    ]
    people = group("", headline_view(PAIR), _everyone(course, 23, 11))
    views = [
        slider_view(slider, aligned=True),
        columns(pr_chart(lines, height=23.5), people, widths=(8, 7)),
    ]
    return _showing(summary, store(course), slider, views).adding(
        lambda threshold: {"so_far": len(THRESHOLDS) - THRESHOLDS.index(threshold)}
    )


@cache
def twelve_visitors(story: Story) -> Scene:
    slider, summary = threshold_slider(50, values=LINEUP_STOPS), TWELVE.summary(LINEUP_STOPS)
    lineup = html(
        "lineup_chart", views=[lineup_view(TWELVE, story, slider), _both_curves(summary, 8)]
    )
    return _showing(summary, story, slider, [headline_view(PAIR), lineup]).adding(
        lambda threshold: lineup_frame(TWELVE, threshold)
    )


@cache
def recall_target(course: Course) -> Scene:
    summary, story = shift(course), store(course)
    target = course.step("threshold/target").written["recall_at_least"]

    def frame(threshold: float) -> Frame:
        recall = summary.at(threshold).recall
        goal = "met" if recall >= target else "short"
        return bar("recall", recall) | {"goal": goal, "boss": say(f"boss.{goal}")}

    scene = large_cut(summary, story, threshold_slider(50))
    meter = bars_view({"recall": metric("recall").name}, large=True)
    label = say("target", target=display.percent(target))
    boss = html("recall_target", drawing=guard(2), meter=meter, target=target, label=label)
    spoken = html("spoken", sentence=sentence_view())
    return replace(scene, main=[boss, *scene.main, spoken]).adding(frame)
