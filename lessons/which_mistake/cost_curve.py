"""What a shift's errors cost at one threshold, beside the curve of the cost at all of them."""

from functools import cache, lru_cache

import numpy as np

from ...metrics import Array
from ...teaching.scenarios.scenario import Scenario, summary_of
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.chart import across, polyline, spot
from ...widgets.drawings import case_in
from ...widgets.groups import columns
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.slider import slider_view, threshold_slider
from .error_costs import cost_frame, cost_sliders, costs_view

say, html = Words(__file__), Templates(__file__)
FN_COST = 10
# The scale is round and seldom changes, so that a higher cost usually stands higher.
TOPS = [digit * 10**power for power in range(1, 7) for digit in (1, 2, 4, 8)]
HEADROOM = 2  # the least height over the lowest cost: with the whole slopes it would look flat


def _area(heights: Array) -> str:
    return polyline([(0, 0), *across(np.minimum(heights, 2)), (1, 0)])


@cache
def cost_curve(this: Scenario, *, adjustable: bool) -> Scene:
    """With fixed prices, the drag starts on the left and draws the curve."""
    summary, story = summary_of(this), this.story
    counts = summary.counts
    slider = threshold_slider((adjustable and summary.best(-counts.cost(1, FN_COST))) or 15)
    prices = cost_sliders(story, FN_COST) if adjustable else []

    @lru_cache(maxsize=8)
    def curve(fp_cost: float, fn_cost: float) -> tuple[float, Frame]:
        costs = counts.cost(fp_cost, fn_cost)
        top = next(top for top in TOPS if top >= (HEADROOM * costs.min() or costs.max()))
        cheapest = summary.best(-costs) or 0
        is_tied = np.sum(costs == costs.min()) > 1
        lowest = say("tied" if is_tied else "lowest", threshold=display.plain(cheapest))
        return top, {
            "cost.top": display.count(top),
            "cost.half": display.count(top / 2),
            "all.area": _area(costs / top),
            "fp.area": _area(counts.cost(fp_cost, 0) / top),
            "lowest": lowest if fp_cost or fn_cost else say("free"),
            "lowest.dot": spot(slider.place(cheapest), costs.min() / top),
        }

    def frame(threshold: float, fp_cost: float = 1, fn_cost: float = FN_COST) -> Frame:
        (top, shown), matrix = curve(fp_cost, fn_cost), summary.at(threshold)
        cost, place = matrix.cost(fp_cost, fn_cost), slider.place(threshold)
        return (
            shown
            | cost_frame("fp", matrix.fp, fp_cost, matrix.cost(fp_cost, 0), top)
            | cost_frame("fn", matrix.fn, fn_cost, matrix.cost(0, fn_cost), top)
            | {"cost": display.count(cost), "cut": place}
            | {"cost.dot": spot(place, cost / top) if cost <= top else None}
            | {"cost.above": spot(place, 1) if cost > top else None}
        )

    people = {cell: case_in(story, cell, look) for cell, look in (("fp", 2), ("fn", 5))}
    costs = costs_view({cell: say(f"errors.{cell}") for cell in people}, people)
    view = html(
        "cost_curve", costs=costs, slider=slider_view(slider, aligned=True), adjustable=adjustable
    )
    price_row = [columns(*map(slider_view, prices))] if prices else []
    return Scene([slider, *prices], each(frame), wide=[*price_row, view])
