"""What an author writes, with its figures filled in. The TOML is read before its texts.

A text that is one `{{ expression }}` and nothing else keeps that expression's type. A table in
a list is repeated by `for.NAME = "{{ values }}"`, and left out if its `when` is false. Its `let`
names figures of its own.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from jinja2 import Environment, StrictUndefined, Template

from ... import metrics
from ..glossary import formula
from ..random_numbers import draws
from ..scenarios import digits
from ..scenarios.story import CELLS
from ..text import display
from ..text.words import capital

_EXPRESSION = re.compile(r"\{\{((?:(?!\}\}).)*)\}\}")


class FalseClaim(ValueError):
    pass


def holds(claim: bool) -> str:
    """Stands beside a sentence that the data must bear out, so the two cannot drift apart."""
    if not claim:
        raise FalseClaim("the text makes a claim that its data does not bear out")
    return ""


_JINJA = Environment(undefined=StrictUndefined)
_JINJA.globals.update(holds=holds, formula=formula, metrics=metrics, digits=digits, draws=draws)
_JINJA.filters.update(
    capital=capital,
    pct=display.percent,
    n=display.count,
    dec=display.decimal,
    cells=lambda matrix: [getattr(matrix, cell) for cell in CELLS],
    scored=lambda cases: [cases.positives.tolist(), cases.negatives.tolist()],
)


@cache
def _template(source: str) -> Template:
    return _JINJA.from_string(source)


@cache
def _compiled(text: str) -> Callable[[dict[str, Any]], object]:
    if whole := _EXPRESSION.fullmatch(text):
        return _JINJA.compile_expression(whole[1], undefined_to_none=False)
    return _template(text).render


def is_template(text: str) -> bool:
    return "{" in text


def set_figures(source: str, names: dict[str, Any]) -> dict[str, Any]:
    """These names, and those that the source sets."""
    return names | vars(_template(source).make_module(names))


def _entries(written: Any, figures: dict[str, Any]) -> Iterator[Any]:
    """What one entry of a list becomes."""
    if not isinstance(written, dict):
        yield fill(written, figures)
        return
    entry = dict(written)
    if loop := entry.pop("for", None):
        ((name, values),) = loop.items()
        for value in fill(values, figures):
            yield from _entries(entry, figures | {name: value})
    elif fill(entry.pop("when", True), figures):
        own = fill(entry.pop("let", {}), figures)
        yield fill(entry, figures | own)


def fill(written: Any, figures: dict[str, Any]) -> Any:
    match written:
        case dict():
            return {fill(key, figures): fill(value, figures) for key, value in written.items()}
        case list():
            return [entry for value in written for entry in _entries(value, figures)]
        case str() if is_template(written):
            return _compiled(written)(figures)
    return written
