"""Handwritten digits, shown as themselves."""

import json
from collections.abc import Mapping

import numpy as np
from markupsafe import Markup

from lessons import digits, display
from lessons.cases import THRESHOLDS, Cases
from lessons.texts import say
from metrics import Array

from .live import Frame
from .markup import view

SLOTS = 10


def shelf(key: str, images: Array) -> Frame:
    more = (
        f"{min(SLOTS, len(images))} of {display.count(len(images))} shown"
        if len(images)
        else "none"
    )
    return {key: images[:SLOTS].tolist(), f"{key}.more": more}


def truth(image: int) -> str:
    return f"is {digits.DIGITS[image]}"


def gallery(key: str, title: str, tone: str, captions: Mapping[int, str]) -> Markup:
    """`captions` names every image that a frame may ask for."""
    pixels = {
        n: ["".join(np.base_repr(p, 17) for p in digits.IMAGES[n]), text]
        for n, text in captions.items()
    }
    images = json.dumps(pixels, separators=(",", ":"))
    return view("gallery", key=key, title=title, tone=tone, images=images, slots=SLOTS)


def _mistakes_frame(cases: Cases, threshold: float) -> Frame:
    """The mistakes nearest to the line come first."""
    nearest = np.argsort(abs(cases.scores - threshold), kind="stable")
    is_eight, is_flagged = cases.actual[nearest], cases.scores[nearest] >= threshold
    missed, false_alarms = nearest[is_eight & ~is_flagged], nearest[~is_eight & is_flagged]
    return shelf("missed", missed) | shelf("false_alarms", false_alarms)


def mistakes(cases: Cases) -> tuple[dict[float, Frame], list[Markup]]:
    """The frame at each threshold, and the two galleries that show it."""
    frames = {threshold: _mistakes_frame(cases, threshold) for threshold in THRESHOLDS}
    scores = {n: f"{int(cases.scores[n])}" for frame in frames.values() for n in frame["missed"]}
    truths = {n: truth(n) for frame in frames.values() for n in frame["false_alarms"]}
    return frames, [
        gallery("missed", say("gallery.missed"), "diamond", scores),
        gallery("false_alarms", say("gallery.false_alarms"), "circle", truths),
    ]
