"""Boxes and notes. Each is a part, so that a reply leaves the rest alone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...teaching.scenarios.story import Noun
from ...widgets.fields import fields_part
from ...widgets.page import Part
from . import html, say


def noun(id: str, **values: str) -> Noun:
    return Noun(*(form.format(**values) for form in say.table("nouns")[id]))


def select(
    param: str, label: str, options: Mapping[str, str], value: str, clears: Sequence[str] = ()
) -> Part:
    """A change also takes the parameters in `clears` out of the address."""
    shown = html("select", param=param, label=label, options=options, value=value, clears=clears)
    return Part(f"choice-{param}", shown)


def box(param: str, start: object = "", clears: Sequence[str] = ()) -> Part:
    part = fields_part({param: say(f"box.{param}")}, {param: str(start)}, say("apply"), clears)
    return replace(part, name=f"box-{param}")


def notes(name: str, texts: Sequence[str], warnings: Sequence[str] = ()) -> Part:
    return Part(name, html("notes", texts=texts, warnings=warnings))
