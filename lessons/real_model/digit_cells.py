"""The cells of a confusion matrix, each with its count and its images closest to the threshold."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from markupsafe import Markup

from ...teaching.scenarios import digits
from ...teaching.scenarios.story import CELLS
from ...teaching.text import display
from ...widgets.gallery import gallery_view, shelf
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.slider import threshold_slider
from .controls import slider_and_model

html = Templates(__file__)
VALIDATION, TEST = "validation.", "test."  # how the frame's keys begin for each set of images


@cache
def cells_frame(key: str, threshold: float, model: str = "forest") -> Frame:
    validation, test = digits.halves(model)
    cases, first_image = (test, len(validation.scores)) if key == TEST else (validation, 0)
    nearest = np.argsort(abs(cases.scores - threshold), kind="stable")
    places = 2 * cases.actual[nearest] + (cases.scores[nearest] >= threshold)
    frame: Frame = {}
    for place, cell in enumerate(CELLS):
        images = first_image + nearest[places == place]
        frame |= shelf(key + cell, images) | {f"{key}{cell}.count": display.count(len(images))}
    return frame


def cell_view(key: str, cell: str, thresholds: Sequence[float], model: str = "forest") -> Markup:
    scores = digits.eights(model).scores
    shown = (n for each in thresholds for n in cells_frame(key, each, model)[key + cell])
    images = gallery_view(key + cell, "", "ink", {n: f"{int(scores[n])}" for n in shown})
    return html("digit_cell", key=key, cell=cell, images=images)


@cache
def four_cells(model: str) -> Scene:
    slider = threshold_slider(30)
    cells = {cell: cell_view(VALIDATION, cell, slider.values, model) for cell in CELLS}
    views = [slider_and_model(slider, model), html("digit_cells", cells=cells)]
    frames = each(lambda threshold: cells_frame(VALIDATION, threshold, model))
    return Scene([slider], frames, wide=views)
