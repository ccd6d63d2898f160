"""Figures that the glossary's fractions do not fit, and what stands in when there are none."""

import math
from collections.abc import Collection, Mapping

from markupsafe import Markup

from ...teaching.text import display
from ..live import Scene, still
from ..markup import Templates

html = Templates(__file__)


def amount(value: float, places: int = 2) -> str:
    """To so many places, or below 1 to three digits, so that a small amount never reads as 0."""
    if math.isnan(value):
        return display.UNDEFINED
    if 0 < value < 1:
        places = 2 - math.floor(math.log10(value))
    return f"{display.rounded(value, places).normalize():,f}"


def expected_count(value: float) -> str:
    """It need not be whole, and is marked where it has been rounded."""
    text = amount(value)
    return text if math.isclose(float(text.replace(",", "")), value, rel_tol=1e-10) else f"≈{text}"


def readings_view(names: Mapping[str, str], tones: Mapping[str, str] = {}) -> Markup:
    """By frame key. Under each name stands the frame's `key.note`."""
    return html("readings", names=names, tones=tones)


def large_readings_view(
    names: Mapping[str, str],
    tones: Mapping[str, str] = {},
    *,
    prefix: str = "",
    given: Collection[str] = (),
) -> Markup:
    """A few in a row, by frame key. The `given` ones show before the guess too."""
    return html("large", names=names, tones=tones, prefix=prefix, given=given)


def remark(text: str, *, is_problem: bool = False) -> Markup:
    return html("remark", text=text, is_problem=is_problem)


def refusal(*reasons: str) -> Scene:
    return Scene([], still({}), wide=[remark(reason, is_problem=True) for reason in reasons])
