"""Handwritten digits, shown as themselves."""

import json
from collections.abc import Callable, Mapping

import numpy as np
from markupsafe import Markup

from ...metrics import Array
from ...teaching.scenarios import digits
from ...teaching.scenarios.cases import THRESHOLDS, Cases
from ...teaching.text import display
from ...teaching.text.words import Words
from ..live import Frame
from ..markup import Templates

say, html = Words(__file__), Templates(__file__)
SLOTS = 10


def shelf(key: str, images: Array) -> Frame:
    shown = say("shown", shown=min(SLOTS, len(images)), all=display.count(len(images)))
    return {key: images[:SLOTS].tolist(), f"{key}.more": shown if len(images) else say("none")}


def digit_grid_frame(key: str, images: Array, is_marked: Array, slots: int, summary: str) -> Frame:
    """The frame of a `digit_grid_view`. `summary` says in words what the marks show."""
    states = ["marked" if mark else "plain" for mark in is_marked[:slots]]
    marks = {f"{key}.{n}": state for n, state in enumerate(states + [""] * (slots - len(states)))}
    return {key: images[:slots].tolist(), f"{key}.more": summary} | marks


def true_digit(image: int) -> str:
    return say("truth", digit=digits.truth()[image])


def _packed(captions: Mapping[int, str]) -> str:
    pixels = {
        n: ["".join(np.base_repr(p, 17) for p in digits.images()[n]), text]
        for n, text in captions.items()
    }
    return json.dumps(pixels, separators=(",", ":"))


def gallery_view(
    key: str, title: str, tone: str, captions: Mapping[int, str], outcome: str = ""
) -> Markup:
    """`captions` names every image that a frame may ask for."""
    images = _packed(captions)
    return html(
        "gallery", key=key, title=title, tone=tone, images=images, slots=SLOTS, outcome=outcome
    )


def digit_grid_view(
    key: str, title: str, captions: Mapping[int, str], slots: int, is_secret: bool = False
) -> Markup:
    """Many images, of which some are marked. Secret ones lie face down until the guess."""
    images = _packed(captions)
    return html("digit_grid", key=key, title=title, images=images, slots=slots, is_secret=is_secret)


def digit_view(image: int) -> Markup:
    """One image, for a label beside it to describe."""
    return html("digit", image=image, images=_packed({image: ""}))


def _mistakes_frame(cases: Cases, threshold: float) -> Frame:
    """The mistakes nearest to the line come first."""
    nearest = np.argsort(abs(cases.scores - threshold), kind="stable")
    is_eight, is_predicted_positive = cases.actual[nearest], cases.scores[nearest] >= threshold
    missed, false_alarms = (
        nearest[is_eight & ~is_predicted_positive],
        nearest[~is_eight & is_predicted_positive],
    )
    return shelf("missed", missed) | shelf("false_alarms", false_alarms)


def mistakes(cases: Cases) -> tuple[Callable[..., Frame], list[Markup]]:
    """The frame at each threshold, and the two galleries that show it."""
    frames = {threshold: _mistakes_frame(cases, threshold) for threshold in THRESHOLDS}
    scores = {n: f"{int(cases.scores[n])}" for frame in frames.values() for n in frame["missed"]}
    truths = {n: true_digit(n) for frame in frames.values() for n in frame["false_alarms"]}
    return lambda threshold, **_: frames[threshold], [
        gallery_view("missed", say("missed"), "diamond", scores, "fn"),
        gallery_view("false_alarms", say("false_alarms"), "circle", truths, "fp"),
    ]


def digits_credit() -> Markup:
    return html("credit")
