"""The validation set's eights, beside the test set, which is sealed until a threshold is chosen."""

from functools import cache

import numpy as np
from markupsafe import Markup

from ...metrics import Array
from ...teaching.scenarios import digits
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.gallery import (
    SLOTS,
    digit_grid_frame,
    digit_grid_view,
    digit_view,
    gallery_view,
    shelf,
)
from ...widgets.groups import columns, group
from ...widgets.live import Frame, Scene, each, still
from ...widgets.markup import Templates
from ...widgets.rates import headline_view, readout
from ...widgets.slider import slider_view, threshold_slider

say, html = Words(__file__), Templates(__file__)


@cache
def _ranked(half: int, is_eight: bool) -> tuple[Array, Array]:
    """A half's eights or other digits, by their numbers in the whole pile, and their scores."""
    cases = digits.halves()[half]
    order = np.argsort(-cases.scores, kind="stable")
    order = order[cases.actual[order] == is_eight]
    return order + half * len(digits.halves()[0].scores), cases.scores[order]


def _frame(story: Story, half: int, threshold: float) -> Frame:
    key, matrix = f"half{half}.", digits.halves()[half].at(threshold)
    (eights, scores), (others, _) = _ranked(half, True), _ranked(half, False)
    phrase = "envelope.found" if matrix.fn else "envelope.all_found"
    found = say(phrase, found=display.count(matrix.tp), missed=display.count(matrix.fn))
    false_alarms = display.count(matrix.fp)
    if matrix.fp > SLOTS:
        false_alarms = say("envelope.some_shown", count=false_alarms, shown=SLOTS)
    return (
        readout(matrix, story, ("recall",), key)
        | digit_grid_frame(f"{key}eights", eights, scores < threshold, len(eights), found)
        | shelf(f"{key}others", others[: int(matrix.fp)])
        | {f"{key}others.more": false_alarms}
    )


def _half(half: int, title: str) -> Markup:
    key = f"half{half}."
    eights = dict.fromkeys(_ranked(half, True)[0].tolist(), "")
    others = dict.fromkeys(_ranked(half, False)[0][:SLOTS].tolist(), "")
    desk = html(
        "half",
        recall=headline_view(("recall",), key),
        others=gallery_view(f"{key}others", say("envelope.false_alarms"), "ink", others),
        eights=digit_grid_view(f"{key}eights", say("envelope.eights"), eights, len(eights)),
    )
    return group(title, desk)


@cache
def sealed(story: Story) -> Scene:
    slider, (first, second) = threshold_slider(50), digits.halves()
    peeking = [digit_view(len(first.scores) + n) for n in range(5)]
    envelope = html("envelope", peeking=peeking, images=display.count(len(second.scores)))
    both = columns(_half(0, say("validation")), group(say("test"), envelope))
    frames = each(lambda threshold: _frame(story, 0, threshold))
    return Scene([slider], frames, wide=[slider_view(slider), both])


@cache
def opened(story: Story, chosen: float) -> Scene:
    validation, test = (
        say("envelope.opened", set=name, threshold=display.plain(chosen))
        for name in (say("validation"), say("test"))
    )
    both = columns(_half(0, validation), _half(1, test))
    return Scene([], still(_frame(story, 0, chosen) | _frame(story, 1, chosen)), wide=[both])
