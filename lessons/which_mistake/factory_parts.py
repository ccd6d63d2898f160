"""A hundred parts with one score, and what it costs to reject them all or to ship them all."""

from dataclasses import replace
from functools import cache

from ...metrics import calibrated_threshold
from ...teaching.scenarios.story import CELLS, Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.drawings import case_in
from ...widgets.groups import columns
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.piles import piles_view
from ...widgets.sentence import sentence_view
from ...widgets.slider import slider_view, threshold_slider
from ..models import judged
from .error_costs import cost_frame, cost_sliders, costs_view

say, html = Words(__file__), Templates(__file__)
REJECT_ALL, SHIP_ALL = (100, 0), (0, 100)


def _verdict(
    score: float, rejecting: float, shipping: float, fp_cost: float, fn_cost: float
) -> str:
    if not (fp_cost or fn_cost):
        return say("free")
    choice = "reject" if rejecting < shipping else "ship" if shipping < rejecting else "either"
    return say(
        "formula",
        choice=say(f"choices.{choice}", probability=display.percent(score / 100)),
        fp_cost=display.count(fp_cost),
        fn_cost=display.count(fn_cost),
        proportion=display.percent(calibrated_threshold(fp_cost, fn_cost)),
    )


@cache
def factory_parts(story: Story) -> Scene:
    slider, prices = replace(threshold_slider(30), label=say("score")), cost_sliders(story, 5)

    def frame(threshold: float, fp_cost: float, fn_cost: float) -> Frame:
        rejected, shipped = judged(REJECT_ALL, threshold), judged(SHIP_ALL, threshold)
        rejecting, shipping = rejected.cost(fp_cost, fn_cost), shipped.cost(fp_cost, fn_cost)
        # Level stacks reach less than half way up, whatever the prices.
        top = 2 * shipped.total * (min(fp_cost, fn_cost) or max(fp_cost, fn_cost, 1))
        return (
            cost_frame("fp", rejected.fp, fp_cost, rejecting, top)
            | cost_frame("fn", shipped.fn, fn_cost, shipping, top)
            | {cell: display.count(getattr(shipped, cell)) for cell in CELLS}
            | {"cells": [getattr(shipped, cell) for cell in CELLS]}
            | {"sentence": _verdict(threshold, rejecting, shipping, fp_cost, fn_cost)}
        )

    # Nothing is decided about these parts yet, so the pen names no outcome.
    parts = piles_view(
        story,
        pens="one",
        named=(),
        room={"tn": 100},
        height=21,
        phone_height=5.5,
        is_predicted=False,
    )
    marks = {cell: case_in(story, cell) for cell in ("fp", "fn")}
    costs = costs_view({cell: say(f"cost_of_all.{cell}") for cell in marks}, marks, is_secret=True)
    view, price_row = (
        html("factory_parts", parts=parts, costs=costs),
        columns(*map(slider_view, prices)),
    )
    views = [slider_view(slider), view, price_row, sentence_view()]
    return Scene([slider, *prices], each(frame), wide=views)
