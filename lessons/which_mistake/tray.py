"""A hundred parts with one score, and what it costs to scrap them all or to ship them all."""

from dataclasses import replace
from functools import cache

from ...metrics import calibrated_threshold
from ...teaching.scenarios.story import CELLS, Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.costs import price_sliders
from ...widgets.drawings import case_in
from ...widgets.groups import columns
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.piles import piles_view
from ...widgets.sentence import sentence_view
from ...widgets.slider import slider_view, threshold_slider
from ..models import judged
from .banknotes import stack, stacks_view

say, html = Words(__file__), Templates(__file__)
SCRAP_ALL, SHIP_ALL = (100, 0), (0, 100)


def _verdict(scrapping: float, shipping: float, fp_cost: float, fn_cost: float) -> str:
    if not (fp_cost or fn_cost):
        return say("free")
    choice = "scrap" if scrapping < shipping else "ship" if shipping < scrapping else "either"
    return say(
        "formula",
        choice=say(f"choices.{choice}"),
        fp_cost=display.count(fp_cost),
        fn_cost=display.count(fn_cost),
        proportion=display.percent(calibrated_threshold(fp_cost, fn_cost)),
    )


@cache
def tray(story: Story) -> Scene:
    slider, prices = replace(threshold_slider(30), label=say("score")), price_sliders(story, 5)

    def frame(threshold: float, fp_cost: float, fn_cost: float) -> Frame:
        scrapped, shipped = judged(SCRAP_ALL, threshold), judged(SHIP_ALL, threshold)
        scrapping, shipping = scrapped.cost(fp_cost, fn_cost), shipped.cost(fp_cost, fn_cost)
        # Level stacks reach less than half way up, whatever the prices.
        top = 2 * shipped.total * (min(fp_cost, fn_cost) or max(fp_cost, fn_cost, 1))
        return (
            stack("fp", scrapped.fp, fp_cost, scrapping, top)
            | stack("fn", shipped.fn, fn_cost, shipping, top)
            | {cell: display.count(getattr(shipped, cell)) for cell in CELLS}
            | {"cells": [getattr(shipped, cell) for cell in CELLS]}
            | {"sentence": _verdict(scrapping, shipping, fp_cost, fn_cost)}
        )

    parts = piles_view(story, pens="one", room={"tn": 100}, height=21, phone_height=5.5)
    marks = {cell: case_in(story, cell) for cell in ("fp", "fn")}
    stacks = stacks_view({cell: say(f"fates.{cell}") for cell in marks}, marks, is_secret=True)
    view, tags = html("tray", parts=parts, stacks=stacks), columns(*map(slider_view, prices))
    views = [slider_view(slider), view, tags, sentence_view()]
    return Scene([slider, *prices], each(frame), wide=views)
