"""The validation set's results, beside the test set, which is sealed until a threshold is set."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from markupsafe import Markup

from ...teaching.scenarios import digits
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.gallery import digit_view
from ...widgets.groups import columns, group
from ...widgets.live import Frame, Scene, each, still
from ...widgets.markup import Templates
from ...widgets.rates import headline_view, readout
from ...widgets.slider import slider_view, threshold_slider
from .digit_cells import TEST, VALIDATION, cell_view, cells_frame

say, html = Words(__file__), Templates(__file__)


def _frame(story: Story, key: str, threshold: float) -> Frame:
    matrix = digits.halves()[key == TEST].at(threshold)
    plainly = replace(story, flagged=say("envelope.found"))
    return readout(matrix, plainly, ("recall",), key) | cells_frame(key, threshold)


def _results(key: str, title: str, thresholds: Sequence[float]) -> Markup:
    cells = [cell_view(key, cell, thresholds) for cell in ("tp", "fn", "fp")]
    return group(title, html("digit_list", above=headline_view(("recall",), key), cells=cells))


@cache
def sealed(story: Story) -> Scene:
    slider, (validation, test) = threshold_slider(50), digits.halves()
    peeking = [digit_view(len(validation.scores) + n) for n in range(5)]
    envelope = html("envelope", peeking=peeking, images=display.count(len(test.scores)))
    results = _results(VALIDATION, say("validation"), slider.values)
    both = columns(results, group(say("test"), envelope))
    frames = each(lambda threshold: _frame(story, VALIDATION, threshold))
    return Scene([slider], frames, wide=[slider_view(slider), both])


@cache
def opened(story: Story, chosen: float) -> Scene:
    sets = [
        _results(key, say("envelope.opened", set=name, threshold=display.plain(chosen)), [chosen])
        for key, name in {VALIDATION: say("validation"), TEST: say("test")}.items()
    ]
    frame = _frame(story, VALIDATION, chosen) | _frame(story, TEST, chosen)
    return Scene([], still(frame), wide=[columns(*sets)])
