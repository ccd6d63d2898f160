"""Two precisions: the cases that each rests on, and the range of true values that fit them."""

from functools import cache

import numpy as np

from ...metrics import Matrix, wilson_interval
from ...teaching.scenarios import digits
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets import drawings
from ...widgets.chart import spot
from ...widgets.gallery import digit_grid_frame, digit_grid_view
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.slider import slider_view, threshold_slider

say, html = Words(__file__), Templates(__file__)
SLOTS = 90


def _interval(key: str, matrix: Matrix) -> Frame:
    low, high = wilson_interval(matrix.tp, matrix.predicted_positives)
    return {
        f"{key}.dot": spot(matrix.precision, 0.5),
        f"{key}.precision": display.percent(matrix.precision),
        f"{key}.range": display.interval(low, high),
        f"{key}.start": low if matrix.predicted_positives else None,
        f"{key}.size": high - low if matrix.predicted_positives else None,
    }


@cache
def intervals(coworker: Matrix) -> Scene:
    slider, (first, test) = threshold_slider(20), digits.halves()
    highest = np.argsort(-test.scores, kind="stable")[:SLOTS]
    images = highest + len(first.scores)

    def frame(threshold: float) -> Frame:
        matrix = test.at(threshold)
        flagged = int(matrix.predicted_positives)
        whole = "some_wrong" if matrix.fp else "all_right"
        phrase = "first" if flagged > SLOTS else whole if flagged else "none"
        summary = say(
            f"doubt.{phrase}", wrong=display.count(matrix.fp), flagged=flagged, shown=SLOTS
        )
        shown = digit_grid_frame("flagged", images[:flagged], ~test.actual[highest], SLOTS, summary)
        return shown | _interval("coworker", coworker) | _interval("forest", matrix)

    view = html(
        "doubt",
        guard=drawings.guard(1),
        thief=drawings.visitor(6, is_thief=True),
        slider=slider_view(slider),
        flagged=digit_grid_view(
            "flagged", say("doubt.flagged"), dict.fromkeys(images.tolist(), ""), SLOTS
        ),
        ticks=[display.percent(proportion) for proportion in (0, 0.5, 1)],
    )
    return Scene([slider], each(frame), wide=[view])
