"""What the two mistakes cost: the sliders, the frame's entries and the chart."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from markupsafe import Markup

from ...metrics import Array
from ...teaching.scenarios.cases import Summary
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ..chart import Axis, Line, chart, polylines, spots
from ..live.layers import Columns
from ..rates import rates_view
from ..sentence import sentence_view
from ..slider import Slider

say = Words(__file__)
# By position, because a track needs hundreds of sums and keywords are slower.
_SUM = say("sum", fp="{0}", fn="{1}", fp_cost="{2}", fn_cost="{3}").format
PRICES = (0, 1, 2, 3, 4, 5, 7, 10, 15, 20, 50, 100, 1000)
Priced = tuple[Summary, float, float]  # with the cost of an FP and of an FN


def price_sliders(story: Story, fn_start: float = 10) -> list[Slider]:
    """A cost stays with its decision: `fn_cost` is an FP's when the other class is positive."""

    def slider(usual: str, start: float) -> Slider:
        cell = {"fp": "fn", "fn": "fp"}[usual] if story.is_swapped else usual
        label = say("price", cell=cell.upper(), outcome=story.outcome(cell))
        return Slider(f"{usual}_cost", label, PRICES, start, display.count)

    return [slider("fp", 1), slider("fn", fn_start)]


@lru_cache(maxsize=1 << 15, typed=True)
def _amount(cost: float) -> str:
    return f"{cost:,}" if isinstance(cost, int) else f"{cost:,.3f}".rstrip("0").removesuffix(".")


@lru_cache(maxsize=4096)
def _rounded_up(cost: float) -> float:
    """To two digits, the second of them even, so that its half is short too."""
    step = 2 * 10.0 ** (math.floor(math.log10(cost)) - 1)
    return step * math.ceil(round(cost / step, 9))


@lru_cache(maxsize=256)
def _brief(cost: float) -> str:
    size, unit = next(
        ((s, u) for s, u in ((1e9, "G"), (1e6, "M"), (1e3, "k")) if cost >= s), (1, "")
    )
    return f"{cost / size:g}{unit}"


def _cheapest(costs: Array, slider: Slider, phrase: str) -> list[str]:
    """For each row of costs, the sentence that names the cheapest of the slider's stops."""
    least = costs.min(axis=1)
    is_least = costs == least[:, np.newaxis]
    firsts, lasts = is_least.argmax(axis=1), costs.shape[1] - 1 - is_least[:, ::-1].argmax(axis=1)
    is_unbroken = is_least.sum(axis=1) == lasts - firsts + 1
    sentences, texts = [], slider.texts
    for start, end, is_run, cost in zip(
        *(each.tolist() for each in (firsts, lasts, is_unbroken, least)), strict=True
    ):
        first, last = texts[start], texts[end]
        threshold = display.span(first, last) if is_run and first != last else last
        sentences.append(phrase.format(threshold=threshold, least=_amount(cost)))
    return sentences


def _tops(costs: Array, start: int) -> list[float]:
    """One end can cost so much that the valley would look flat, so the line may leave the chart.

    The cost at the slider's `start` is always on the chart.
    """
    highest, lower_end = costs.max(axis=1), costs[:, [0, -1]].min(axis=1)
    wanted = np.maximum(np.minimum(highest, 3 * lower_end), costs[:, start] * (lower_end > 0))
    pairs = zip(wanted.tolist(), highest.tolist(), strict=True)
    return [_rounded_up(top or max(most, 1)) for top, most in pairs]


def cost_columns(
    priced: Sequence[Priced], thresholds: Sequence[float], slider: Slider, phrase: str = ""
) -> Columns:
    """The cost at each position, and its curve. `phrase` replaces the words for the cheapest."""
    # The curve does not change with the threshold, so each different one is computed once.
    curves = {each: row for row, each in enumerate(dict.fromkeys(priced))}
    costs = np.array([summary.counts.cost(fp, fn) for summary, fp, fn in curves])
    tops = _tops(costs, slider.values.index(slider.start))
    heights = costs / np.reshape(tops, (-1, 1))
    heights[heights > 1] = np.nan
    places = np.arange(costs.shape[1]) / (costs.shape[1] - 1)
    cheapest = zip(curves, _cheapest(costs, slider, phrase or say.table("cheapest")), strict=True)
    of_curves = {
        "cost.path": polylines(places, heights),
        "cheapest": [text if any(prices) else say("free") for (_, *prices), text in cheapest],
        "cost.top": [_brief(top) for top in tops],
        "cost.half": [_brief(top / 2) for top in tops],
    }
    rows = [curves[each] for each in priced]
    stop_of = {value: stop for stop, value in enumerate(slider.values)}
    stops = [stop_of[threshold] for threshold in thresholds]
    terms = [
        (summary.counts.fp.item(stop), summary.counts.fn.item(stop), fp_cost, fn_cost)
        for (summary, fp_cost, fn_cost), stop in zip(priced, stops, strict=True)
    ]
    return {key: [cells[row] for row in rows] for key, cells in of_curves.items()} | {
        "cost": list(map(_amount, costs[rows, stops].tolist())),
        "cost.note": list(map(_SUM, *(map(_amount, term) for term in zip(*terms, strict=True)))),
        "cost.dot": spots(places[stops], heights[rows, stops]),
    }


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
