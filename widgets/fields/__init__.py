"""Boxes whose text goes into the URL as typed. Python reads it, and says what is wrong with it."""

from collections.abc import Mapping, Sequence

from ..markup import Templates
from ..page import Part

html = Templates(__file__)


def fields_part(
    labels: Mapping[str, str], starts: Mapping[str, str], button: str, clears: Sequence[str] = ()
) -> Part:
    """By URL parameter. The HTML holds no typed text, so a reply leaves the boxes alone.

    Sending the text also takes the parameters in `clears` out of the URL.
    """
    shown = html("fields", labels=labels, starts=starts, button=button, clears=clears)
    return Part("fields", shown, "fields")
