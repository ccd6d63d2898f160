"""Two precisions: the cases that each rests on, and the range of true values that fit them."""

from functools import cache

from ...metrics import Matrix, wilson_interval
from ...teaching.scenarios import digits
from ...teaching.text import display
from ...widgets import drawings
from ...widgets.chart import spot
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.slider import slider_view, threshold_slider
from .digit_cells import TEST, cell_view, cells_frame

html = Templates(__file__)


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
    slider, (_, test) = threshold_slider(20), digits.halves()

    def frame(threshold: float) -> Frame:
        both = _interval("coworker", coworker) | _interval("forest", test.at(threshold))
        return cells_frame(TEST, threshold) | both

    view = html(
        "intervals",
        guard=drawings.guard(1),
        thief=drawings.visitor(6, is_thief=True),
        slider=slider_view(slider),
        cells=[cell_view(TEST, cell, slider.values) for cell in ("tp", "fp")],
        ticks=[display.percent(proportion) for proportion in (0, 0.5, 1)],
    )
    return Scene([slider], each(frame), wide=[view])
