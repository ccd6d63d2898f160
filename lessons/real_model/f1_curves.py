"""F1 on both sets, close up, with the peak that only the test set has."""

from functools import cache
from typing import cast

from ...teaching.scenarios import digits
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.chart import polyline, spot
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.slider import slider_view, threshold_slider

say, html = Words(__file__), Templates(__file__)
SHOWN = range(15, 36)  # the thresholds
LEVELS = (0.6, 0.7, 0.8, 0.9)


def _place(threshold: float, f1: float) -> tuple[float, float]:
    across = (threshold - SHOWN[0]) / (SHOWN[-1] - SHOWN[0])
    return across, (f1 - LEVELS[0]) / (LEVELS[-1] - LEVELS[0])


@cache
def f1_curves(locked: float) -> Scene:
    slider = threshold_slider(locked)
    first, test = (half.summary() for half in digits.halves())
    halves, best = {"first": first, "test": test}, cast(float, test.best(test.counts.f1))
    marks = {
        f"{name}.mark": spot(*_place(threshold, test.at(threshold).f1))
        for name, threshold in {"locked": locked, "best": best}.items()
    }

    def frame(threshold: float) -> Frame:
        caption = "f1_curves.axis" if threshold in SHOWN else "f1_curves.outside"
        entries: Frame = {**marks, "caption": say(caption, low=SHOWN[0], high=SHOWN[-1])}
        for name, summary in halves.items():
            f1 = summary.at(threshold).f1
            entries[f"{name}.f1"] = display.percent(f1)
            entries[f"{name}.dot"] = spot(*_place(threshold, f1)) if threshold in SHOWN else None
        return entries

    curves = html(
        "f1_curves",
        lines={n: polyline([_place(t, s.at(t).f1) for t in SHOWN]) for n, s in halves.items()},
        ticks=SHOWN[::5],
        levels=[display.percent(level) for level in reversed(LEVELS)],
        locked=display.plain(locked),
        best=display.plain(best),
    )
    return Scene([slider], each(frame), wide=[slider_view(slider), curves])
