"""Which mistake matters: swapping the positive class, and putting prices on the mistakes."""

from dataclasses import replace
from functools import cache

from lessons import display
from lessons.scenarios import SCENARIOS, STORE, summary_of
from lessons.texts import say
from metrics import calibrated_threshold

from ..live import Frame, Scene
from ..markup import view
from ..prices import cost_chart, cost_frame, price_sliders
from ..sliders import threshold_slider
from .threshold import cut, scenario

POSITIVE = {"usual": "Thieves", "other": "Shoppers"}


@cache
def swapping(positive: str) -> Scene:
    swapped = positive == "other"
    story = STORE.swapped() if swapped else STORE
    switch = view(
        "switch", label="Positive class", param="positive", options=POSITIVE, current=positive
    )
    scene = cut(
        summary_of("guard-you", swapped=swapped), story, threshold_slider(50), can_pin=False
    )
    return replace(scene, side=[switch, *scene.side[:-1]])


@cache
def priced(name: str, fn_cost: float, *, adjustable: bool = True, formula: bool = False) -> Scene:
    """`formula` adds the cheapest threshold for true probabilities beside the one that is found."""
    story, summary, base = SCENARIOS[name].story, summary_of(name), scenario(name)
    prices = price_sliders(story, fn_cost) if adjustable else []

    def frame(threshold: float, fp_cost: float = 1, fn_cost: float = fn_cost) -> Frame:
        costs = cost_frame(summary, base.sliders[0], threshold, fp_cost, fn_cost)
        if formula and (fp_cost or fn_cost):
            share = display.percent(calibrated_threshold(fp_cost, fn_cost))
            amounts = {"fp_cost": display.count(fp_cost), "fn_cost": display.count(fn_cost)}
            costs["cheapest"] += " " + say("cost.formula", share=share, **amounts)
            found = summary.best(-summary.counts.cost(fp_cost, fn_cost)) or 0
            if abs(found - 100 * calibrated_threshold(fp_cost, fn_cost)) > 1:
                costs["cheapest"] += " " + say("cost.differs")
        return base.frame(threshold) | costs

    return Scene(
        [*base.sliders, *prices],
        frame,
        main=[*base.main, cost_chart()],
        side=[
            *(view("slider", slider=slider) for slider in prices),
            view("rates", names=["cost"]),
            view("sentence", key="cheapest"),
            view("matrix", story=story),
        ],
    )
