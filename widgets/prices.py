"""What the two mistakes cost: the sliders, the frame's entries and the chart."""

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


def cost_frame(summary: Summary, threshold: float, fp_cost: float, fn_cost: float) -> Frame:
    costs, matrix = summary.counts.cost(fp_cost, fn_cost), summary.at(threshold)
    heights = across(costs / max(costs.max(), 1))
    cheapest = summary.best(-costs)
    assert cheapest is not None  # a cost is never undefined
    amounts = {"fp": matrix.fp, "fn": matrix.fn, "fp_cost": fp_cost, "fn_cost": fn_cost}
    return {
        "cost": display.count(matrix.cost(fp_cost, fn_cost)),
        "cost.note": say("cost.sum", **{k: display.count(v) for k, v in amounts.items()}),
        "cost.path": path(heights),
        "cost.dot": spot(*heights[summary.thresholds.index(threshold)]),
        "cheapest": say(
            "cost.cheapest" if fp_cost or fn_cost else "cost.free",
            threshold=display.plain(cheapest),
            least=display.count(costs.min()),
        ),
    }


def cost_chart() -> Markup:
    return chart(
        "",
        Axis(ticks={}),
        Axis(ticks={0: "0", 1: "most"}),
        [Line("Cost at each threshold", "cost", "cost.path")],
        {"cost.dot": "cost"},
        says=say("chart.cost"),
        shape="strip",
    )
