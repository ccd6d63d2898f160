"""From what an author writes to a Question: what templates may compute with, and the TOML keys."""

from dataclasses import replace
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

import metrics

from . import digits, display, draws, goals, models, topics
from .cases import THRESHOLDS, Cases
from .questions import Choose, FillMatrix, Option, Question, Slip, TypeNumber
from .scenarios import SCENARIOS, TWELVE
from .story import CELLS, Story
from .texts import TEXT


class FalseClaim(ValueError):
    pass


def holds(claim: bool) -> str:
    """Stands beside a sentence that the data must bear out, so the two cannot drift apart."""
    if not claim:
        raise FalseClaim("the text makes a claim that its data does not bear out")
    return ""


TEMPLATES = Environment(loader=FileSystemLoader(TEXT), undefined=StrictUndefined)
TEMPLATES.globals.update(
    holds=holds,
    metrics=metrics,
    cases=lambda name, **changes: SCENARIOS[name].cases(**changes),
    twelve=TWELVE,
    digits=digits,
    draws=draws,
    topics=topics,
    models=models,
)
TEMPLATES.filters.update(
    pct=display.percent,
    n=display.count,
    dec=display.decimal,
    cells=lambda matrix: [getattr(matrix, cell) for cell in CELLS],
    scored=lambda cases: [cases.positives.tolist(), cases.negatives.tolist()],
)


def _slip(entry: dict[str, Any]) -> Slip:
    return Slip(entry["why"], entry.get("slip"))


def _goal(settings: dict[str, Any], story: Story) -> Question:
    if "scored" in settings:
        cases, stops = Cases.of(*settings["scored"]), draws.STOPS
    else:
        cases = SCENARIOS[settings["scenario"]].cases().part(slice(settings.get("first_cases")))
        stops = THRESHOLDS
    if "costs" in settings:
        leeway = settings.get("leeway", 0)
        return goals.least_cost(settings["ask"], story, cases, settings["costs"], stops, leeway)
    return goals.reach_recall(settings["ask"], story, cases, settings["recall_at_least"], stops)


def _bare_question(settings: dict[str, Any], story: Story) -> Question:
    prompt = settings["ask"]
    if "options" in settings:
        options = (Option(e["text"], _slip(e) if "why" in e else None) for e in settings["options"])
        return Choose(prompt=prompt, options=tuple(options))
    if (unit := "count" if "count" in settings else "share") in settings:
        routes = tuple((entry[unit], _slip(entry)) for entry in settings.get("wrong", []))
        return TypeNumber(
            prompt=prompt, value=settings[unit], routes=routes, is_count=unit == "count"
        )
    if "matrix" in settings:
        matrix = metrics.Matrix(**dict(zip(CELLS, settings["matrix"], strict=True)))
        return FillMatrix(prompt=prompt, story=story, matrix=matrix)
    return _goal(settings, story)


def question(settings: dict[str, Any], story: Story) -> Question:
    texts = {key: settings[key].strip() for key in ("given", "hint", "solution") if key in settings}
    return replace(_bare_question(settings, story), **texts)
