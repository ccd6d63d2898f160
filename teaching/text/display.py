"""Numbers as a learner reads them."""

import math
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

from .words import say

UNDEFINED = say("undefined")


def rounded(value: float, places: int) -> Decimal:
    """Round as by hand: 6.25 is 6.3, whichever side of it the nearest float lies."""
    return Decimal(f"{value:.12g}").quantize(Decimal(10) ** -places, ROUND_HALF_UP)


@lru_cache(maxsize=4096)
def percent(proportion: float) -> str:
    """One decimal, or as many as it takes not to look like 0% or 100%."""
    if math.isnan(proportion):
        return UNDEFINED
    points = round(100 * proportion, 9)
    if points == round(points):
        return f"{points:.0f}%"
    # There are nine decimals at most, so this rounds a half up and changes nothing else.
    # It is several times as quick as `rounded`, and a slider needs hundreds of percentages.
    raised = points + 1e-11
    if points < 1:
        return f"{raised:.{1 - math.floor(math.log10(points))}f}".rstrip("0").rstrip(".") + "%"
    places = 1 if points < 99 else max(1, -math.floor(math.log10(round(abs(100 - points), 9))))
    return f"{raised:.{places}f}%"


def decimal(value: float, places: int = 3) -> str:
    return UNDEFINED if math.isnan(value) else f"{rounded(value, places) + 0:f}"


@lru_cache(maxsize=4096)
def count(value: float) -> str:
    return f"{value:,.0f}"


def plain(value: float) -> str:
    """The shortest text that reads back as exactly this number."""
    return repr(float(value) + 0).removesuffix(".0")


def span(low: object, high: object) -> str:
    return say("range", low=low, high=high)


def interval(low: float, high: float) -> str:
    return UNDEFINED if math.isnan(low) else span(percent(low), percent(high))


def short(name: str) -> str:
    return name if len(name) <= 24 else f"{name[:23]}…"
