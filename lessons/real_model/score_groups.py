"""The images in one band of scores, beside the reliability curve that all the bands make."""

from functools import cache

import numpy as np

from ...metrics import Array, reliability
from ...teaching.scenarios import digits
from ...teaching.scenarios.cases import Cases
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.chart import Axis, Line, chart, spot
from ...widgets.chart.curves import DIAGONAL
from ...widgets.gallery import digit_grid_frame, digit_grid_view
from ...widgets.groups import columns
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.slider import Slider
from .controls import slider_and_model

say, html = Words(__file__), Templates(__file__)
SLOTS, WIDTH = 30, 10


def in_band(cases: Cases, band: float) -> Array:
    """From the lowest score up. As in `reliability`, a score on an edge is in the band below."""
    order = np.argsort(cases.scores, kind="stable")
    scores = cases.scores[order]
    return order[((scores > band) | (band == 0)) & (scores <= band + WIDTH)]


@cache
def calibration(model: str) -> Scene:
    cases = digits.eights(model)
    bins = reliability(cases.actual, cases.scores / 100)
    bands = range(0, 100, WIDTH)
    slider = Slider("band", say("groups.slider"), bands, 40, lambda n: display.span(n, n + WIDTH))

    def frame(band: float) -> Frame:
        _, claimed, true = (column[int(band) // WIDTH] for column in bins)
        images = in_band(cases, band)
        # Evenly spread, so that a large band's sample is like the band.
        shown = images[np.linspace(0, len(images) - 1, min(SLOTS, len(images))).astype(int)]
        has_eights = cases.actual[shown].any()
        if len(images) > SLOTS:
            phrase = "sample" if has_eights else "sample_without"
        else:
            phrase = "count" if has_eights else "no_eights" if len(images) else "empty"
        summary = say(
            f"groups.{phrase}",
            eights=display.count(cases.actual[images].sum()),
            images=display.count(len(images)),
            proportion=display.percent(true),
            shown=SLOTS,
        )
        dot = {"bin.dot": spot(claimed, true)}
        return digit_grid_frame("band", shown, cases.actual[shown], SLOTS, summary) | dot

    scores = {n: f"{int(cases.scores[n])}" for band in bands for n in frame(band)["band"]}
    cards = digit_grid_view("band", say("groups.images"), scores, SLOTS, is_secret=True)
    points = np.column_stack([bins.mean_score, bins.proportion_positive])
    plot = chart(
        "",
        Axis(say("groups.score"), {0: "0", 0.5: "50", 1: "100"}),
        Axis(say("groups.eights")),
        [
            Line(say(f"models.{model}"), "ink", points, "markers"),
            Line(say("groups.calibrated"), "muted", DIAGONAL),
        ],
        {"bin.dot": "diamond"},
        says=say("groups.chart"),
        height=23,
    )
    both = columns(plot, html("score_groups", cards=cards))
    return Scene([slider], each(frame), wide=[slider_and_model(slider, model), both])
