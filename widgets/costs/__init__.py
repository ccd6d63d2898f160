"""What the two mistakes cost: the sliders, the frame's entries and the chart."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from markupsafe import Markup

from ...metrics import Array
from ...teaching.scenarios.cases import Summary
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ..chart import Axis, Line, across, chart, polyline, spot
from ..live import Frame
from ..rates import rates_view
from ..sentence import sentence_view
from ..slider import Slider

say = Words(__file__)
PRICES = (0, 1, 2, 3, 4, 5, 7, 10, 15, 20, 50, 100, 1000)


def price_sliders(story: Story, fn_start: float = 10) -> list[Slider]:
    """A cost stays with its decision: `fn_cost` is an FP's when the other class is positive."""

    def slider(usual: str, start: float) -> Slider:
        cell = {"fp": "fn", "fn": "fp"}[usual] if story.is_swapped else usual
        label = say("price", cell=cell.upper(), outcome=story.outcome(cell))
        return Slider(f"{usual}_cost", label, PRICES, start, display.count)

    return [slider("fp", 1), slider("fn", fn_start)]


def _amount(cost: float) -> str:
    return f"{cost:,.3f}".rstrip("0").removesuffix(".")


def _rounded_up(cost: float) -> float:
    """To two digits, the second of them even, so that its half is short too."""
    step = 2 * 10.0 ** (math.floor(math.log10(cost)) - 1)
    return step * math.ceil(round(cost / step, 9))


def _brief(cost: float) -> str:
    size, unit = next(
        ((s, u) for s, u in ((1e9, "G"), (1e6, "M"), (1e3, "k")) if cost >= s), (1, "")
    )
    return f"{cost / size:g}{unit}"


def pricing(slider: Slider, phrase: str = "") -> Callable[[Summary, float, float, float], Frame]:
    """`phrase` replaces the sentence that names the cheapest of the slider's stops."""

    @lru_cache(maxsize=8)
    def valley(summary: Summary, fp_cost: float, fn_cost: float) -> tuple[Array, Array, Frame]:
        costs = summary.counts.cost(fp_cost, fn_cost)
        # One end can cost so much that the valley would look flat, so the line may leave the chart.
        top = min(costs.max(), 3 * min(costs[0], costs[-1])) or max(costs.max(), 1)
        top = _rounded_up(top)
        heights = across(np.where(costs <= top, costs / top, np.nan))
        cheapest = np.flatnonzero(costs == costs.min())
        first, last = (slider.text(summary.thresholds[stop]) for stop in cheapest[[0, -1]])
        is_run = first != last and len(cheapest) == cheapest[-1] - cheapest[0] + 1
        sentence = (phrase or say.table("cheapest")).format(
            threshold=display.span(first, last) if is_run else last,
            least=_amount(costs.min()),
        )
        is_free = not (fp_cost or fn_cost)
        entries = {"cost.path": polyline(heights), "cheapest": say("free") if is_free else sentence}
        return costs, heights, entries | {"cost.top": _brief(top), "cost.half": _brief(top / 2)}

    def frame(summary: Summary, threshold: float, fp_cost: float, fn_cost: float) -> Frame:
        costs, heights, entries = valley(summary, fp_cost, fn_cost)
        stop, counts = summary.thresholds.index(threshold), summary.counts
        amounts = {
            "fp": counts.fp[stop],
            "fn": counts.fn[stop],
            "fp_cost": fp_cost,
            "fn_cost": fn_cost,
        }
        return entries | {
            "cost": _amount(costs[stop]),
            "cost.note": say("sum", **{name: _amount(n) for name, n in amounts.items()}),
            "cost.dot": spot(*heights[stop]),
        }

    return frame


def cost_views() -> list[Markup]:
    return [rates_view(["cost"]), sentence_view("cheapest")]


def cost_chart() -> Markup:
    axes, line = (
        (
            Axis(ticks={}),
            Axis(ticks={0: "0", 0.5: "", 1: ""}, moving={0.5: "cost.half", 1: "cost.top"}),
        ),
        Line(say("line"), "cost", "cost.path"),
    )
    return chart("", *axes, [line], {"cost.dot": "cost"}, says=say("chart"), shape="strip")
