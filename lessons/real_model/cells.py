"""The confusion matrix, with the images themselves in its cells."""

from functools import cache

import numpy as np

from ...teaching.scenarios import digits
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.gallery import gallery_view, shelf
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.slider import threshold_slider
from .controls import slider_and_model

say, html = Words(__file__), Templates(__file__)
# Whether each cell's images are eights, and whether they are flagged.
SHELVES = {
    "left_alone": (False, False),
    "false_alarms": (False, True),
    "missed": (True, False),
    "found": (True, True),
}


@cache
def four_cells(model: str) -> Scene:
    cases, slider = digits.halves(model)[0], threshold_slider(30)

    @cache
    def frame(threshold: float) -> Frame:
        nearest = np.argsort(abs(cases.scores - threshold), kind="stable")
        eights, flagged = cases.actual[nearest], cases.scores[nearest] >= threshold
        entries: Frame = {}
        for key, (is_eight, is_predicted_positive) in SHELVES.items():
            images = nearest[(eights == is_eight) & (flagged == is_predicted_positive)]
            entries |= shelf(key, images) | {f"{key}.count": display.count(len(images))}
        return entries

    def scores(key: str) -> dict[int, str]:
        return {n: f"{int(cases.scores[n])}" for t in slider.values for n in frame(t)[key]}

    cells = [
        (key, is_eight, is_predicted_positive, gallery_view(key, "", "ink", scores(key)))
        for key, (is_eight, is_predicted_positive) in SHELVES.items()
    ]
    views = [slider_and_model(slider, model), html("cells", cells=cells)]
    return Scene([slider], each(frame), wide=views)
