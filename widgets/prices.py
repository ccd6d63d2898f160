"""What the two mistakes cost: the sliders, the frame's entries and the chart."""

import numpy as np
from markupsafe import Markup

from lessons import display
from lessons.cases import Summary
from lessons.story import Story
from lessons.texts import say

from .charts import Axis, Line, across, chart, path, spot
from .live import Frame, Slider

PRICES = (0, 1, 2, 3, 4, 5, 7, 10, 15, 20, 50, 100, 1000)


def price_sliders(story: Story, fn_start: float = 10) -> list[Slider]:
    return [
        Slider("fp_cost", f"Cost of an FP ({story.fp})", PRICES, 1, display.count),
        Slider("fn_cost", f"Cost of an FN ({story.fn})", PRICES, fn_start, display.count),
    ]


def cost_frame(
    summary: Summary,
    slider: Slider,
    threshold: float,
    fp_cost: float,
    fn_cost: float,
    phrase: str = "cost.cheapest",
) -> Frame:
    """`phrase` is the sentence that names the cheapest of the slider's stops."""
    costs, matrix = summary.counts.cost(fp_cost, fn_cost), summary.at(threshold)
    # One end can cost so much that the valley would look flat, so the line may leave the chart.
    top = min(costs.max(), 3 * min(costs[0], costs[-1])) or max(costs.max(), 1)
    heights = across(np.where(costs <= top, costs / top, np.nan))
    cheapest = np.flatnonzero(costs == costs.min())
    first, last = (slider.text(summary.thresholds[stop]) for stop in cheapest[[0, -1]])
    is_run = first != last and len(cheapest) == cheapest[-1] - cheapest[0] + 1
    amounts = {"fp": matrix.fp, "fn": matrix.fn, "fp_cost": fp_cost, "fn_cost": fn_cost}
    return {
        "cost": display.count(matrix.cost(fp_cost, fn_cost)),
        "cost.note": say("cost.sum", **{k: display.count(v) for k, v in amounts.items()}),
        "cost.path": path(heights),
        "cost.dot": spot(*heights[summary.thresholds.index(threshold)]),
        "cheapest": say(
            phrase if fp_cost or fn_cost else "cost.free",
            threshold=f"{first} to {last}" if is_run else last,
            least=display.count(costs.min()),
        ),
    }


def cost_chart() -> Markup:
    return chart(
        "",
        Axis(ticks={}),
        Axis(ticks={0: "0", 1: "high"}),
        [Line("Cost at each threshold", "cost", "cost.path")],
        {"cost.dot": "cost"},
        says=say("chart.cost"),
        shape="strip",
    )
