"""Twelve drawn visitors, few enough that each of them makes a visible piece of a curve."""

import math
from functools import cache
from itertools import pairwise

import numpy as np
from markupsafe import Markup

from ...metrics import Array, curve, grid, roc_auc, sweep
from ...teaching.scenarios.cases import Cases
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.chart import polyline, spot
from ...widgets.chart.curves import pr_points, roc_points
from ...widgets.drawings import visitor
from ...widgets.groups import columns, group
from ...widgets.lineup import gaps, lineup_frame, lineup_view
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.rates import area_frame, headline_view, readout
from ...widgets.sentence import sentence_view
from ...widgets.slider import Slider, slider_view, threshold_slider
from ..models import TWELVE

say, html = Words(__file__), Templates(__file__)
SHOPPER = Slider("shopper", say("unusual"), grid(2, 97, 5), 82)
ORDER = {0: "wrong", 0.5: "tied", 1: "right"}  # by the credit that a pair earns
# A visitor is known by their place in the line-up, which also gives their looks.
LINE = sorted(zip(TWELVE.scores.tolist(), TWELVE.actual.tolist(), strict=True))
EVERYONE = range(len(LINE))
THIEVES = [who for who in reversed(EVERYONE) if LINE[who][1]]
SHOPPERS = [who for who in reversed(EVERYONE) if not LINE[who][1]]
UNUSUAL = SHOPPERS[0]
DRAWN = [visitor(who, is_thief) for who, (_, is_thief) in enumerate(LINE)]
CAST = {"thieves": THIEVES, "shoppers": SHOPPERS, "unusual": UNUSUAL, "drawn": DRAWN}


def layout_view(above: Markup, plot: Markup, rates: Markup, slider: Markup | None = None) -> Markup:
    return html("layout", above=above, plot=plot, rates=rates, slider=slider)


def stairs(points: Array) -> list[tuple[float, float]]:
    """A PR curve as steps, so that the area under it is the average precision."""
    pieces = pairwise(points.tolist())
    return [p for (last, _), (x, y) in pieces if x > last for p in ((last, y), (x, y))]


def _described(key: str) -> str:
    thieves, shoppers = (
        ", ".join(display.plain(LINE[who][0]) for who in some) for some in (THIEVES, SHOPPERS[1:])
    )
    return say(key, thieves=thieves, shoppers=shoppers)


@cache
def _with_unusual(score: float) -> tuple[Cases, list[int]]:
    """The cases, and who comes first from the top.

    In a tie the shopper does, as no threshold stops the thief without them.
    """
    scores, actual = map(np.array, zip(*LINE, strict=True))
    scores[UNUSUAL] = score
    return Cases(actual, scores), sorted(EVERYONE, key=lambda who: (-scores[who], actual[who]))


@cache
def _scores_frame(story: Story, shopper: float) -> Frame:
    cases, _ = _with_unusual(shopper)
    scores = {f"score{who}": display.plain(score) for who, score in enumerate(cases.scores)}
    return area_frame(cases.summary(), story) | scores


@cache
def roc_steps(story: Story) -> Scene:
    names = ("recall", "false_positive_rate")
    slider = threshold_slider(62, values=[math.ceil(gap) for gap in gaps(TWELVE)])

    def frame(threshold: float) -> Frame:
        matrix = TWELVE.at(threshold)
        dot = {"roc.dot": spot(matrix.false_positive_rate, matrix.recall)}
        return lineup_frame(TWELVE, threshold) | readout(matrix, story, names) | dot

    corners = roc_points(curve(TWELVE.actual, TWELVE.scores)).tolist()
    steps = [
        (who, who in THIEVES, polyline(ends))
        for who, ends in zip(reversed(EVERYONE), pairwise(corners), strict=True)
    ]
    route = ", ".join(say("says.up" if is_up else "says.right") for _, is_up, _ in steps)
    plot = html("roc_steps", steps=steps, says=say("says.roc_steps", steps=route), **CAST)
    view = layout_view(lineup_view(TWELVE, story, slider), plot, headline_view(names))
    return Scene([slider], each(frame), wide=[view])


@cache
def pairs(story: Story) -> Scene:
    def frame(shopper: float) -> Frame:
        cases, ranked = _with_unusual(shopper)
        credits = {
            f"pair{thief}.{other}": _credit(cases.scores[thief], cases.scores[other])
            for thief in THIEVES
            for other in SHOPPERS
        }
        shown: Frame = {pair: ORDER[credit] for pair, credit in credits.items()}
        for column, who in enumerate(who for who in ranked if who in SHOPPERS):
            shown[f"column{who}"] = round(column / len(SHOPPERS), 4)
        shown["roc.path"] = polyline(roc_points(curve(cases.actual, cases.scores)))
        right = display.plain(sum(credits.values()))
        shown["sentence"] = say("pairs", right=right, pairs=len(credits))
        return _scores_frame(story, shopper) | shown

    board = html("pairs", says=_described("says.pairs"), **CAST)
    beside = group("", headline_view(["roc_auc"]), sentence_view())
    views = [slider_view(SHOPPER), columns(board, beside, stacks=True, widths=(3.6, 1))]
    return Scene([SHOPPER], each(frame), wide=views)


@cache
def _credit(thief: float, shopper: float) -> float:
    return roc_auc([1, 0], [thief, shopper])


@cache
def precision_bars(story: Story) -> Scene:
    # The slider counts visitors, because the unusual shopper changes the scores on either side.
    stops = range(len(LINE), -1, -1)
    slider = Slider("stopped", say("stopped"), stops, 4, lambda count: say("stop", count=count))

    def frame(shopper: float, stopped: int) -> Frame:
        cases, ranked = _with_unusual(shopper)
        places = np.arange(len(LINE))
        counts = sweep(cases.actual[ranked], -places, -np.append(-1, places))
        points = pr_points(counts)[: stopped + 1]
        shown: Frame = {"rope": slider.place(stopped), "pr.dot": spot(*points[-1])}
        notes = []
        for rank, who in enumerate(ranked):
            shown[f"place{who}"] = "stopped" if rank < stopped else ""
            shown[f"moved{who}"] = round((len(LINE) - 1 - rank - who) / len(LINE), 4)
            if who in THIEVES:
                precision = counts.at(rank + 1).precision
                shown[f"bar{who}"] = round(precision, 4)
                shown[f"note{who}"] = display.percent(precision)
                notes += [shown[f"note{who}"]] if rank < stopped else []
        is_done = len(notes) == len(THIEVES)
        shown["pr.path"] = polyline([*stairs(points), points[-1].tolist()])
        shown["mean"] = spot(0, cases.areas()[1]) if is_done else None
        shown["average_precision.note"] = say("all_bars", bars=len(THIEVES))
        shown["sentence"] = say("says.bars" if notes else "says.no_bars", notes=", ".join(notes))
        return _scores_frame(story, shopper) | shown

    track = slider_view(slider, aligned=True)
    line = html("moving_lineup", story=story, track=track, says=_described("says.lineup"), **CAST)
    plot = html("precision_bars", sentence=sentence_view(), **CAST)
    view = layout_view(line, plot, headline_view(["average_precision"]), slider_view(SHOPPER))
    return Scene([SHOPPER, slider], each(frame), wide=[view])
