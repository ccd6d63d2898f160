"""From a question's filled settings to a Question. One key gives its kind and its answer."""

from dataclasses import replace
from typing import Any

from ...metrics import Matrix, grid
from ..random_numbers import draws
from ..scenarios.cases import THRESHOLDS, Cases
from ..scenarios.scenario import Scenario
from ..scenarios.story import CELLS
from . import threshold_goals
from .fill_matrix import FillMatrix
from .hands_on import Estimate, Item, PickCells, PlaceDot, Sort
from .question import Choose, Option, Question, Slip
from .several_parts import SeveralParts
from .type_number import TypeAmount, TypeNumber

Settings = dict[str, Any]
PROPORTIONS = (0, 1, 0.05)
TEXTS = ("given", "hint", "solution", "working")


def _slip(entry: Settings) -> Slip | None:
    why = entry.get("why", "").strip()
    return Slip(why, entry.get("slip")) if why else None


def _routes(settings: Settings, key: str, read: Any) -> tuple[tuple[Any, Slip], ...]:
    return tuple((read(e[key]), Slip(e["why"], e.get("slip"))) for e in settings.get("wrong", []))


def _options(entries: list[Settings]) -> tuple[Option, ...]:
    return tuple(Option(str(entry["text"]), _slip(entry)) for entry in entries)


def _number(settings: Settings, unit: str) -> Question:
    asked = TypeNumber(
        prompt=settings["ask"],
        value=settings[unit],
        routes=_routes(settings, unit, lambda value: value),
        is_count=unit == "count",
    )
    if "within" not in settings:
        return asked
    stops = tuple(grid(*settings.get("scale", PROPORTIONS)))
    wanted = settings.get("start", stops[len(stops) // 2])
    return Estimate(
        **vars(asked),
        within=settings["within"],
        stops=stops,
        start=min(stops, key=lambda stop: abs(stop - wanted)),
        is_decimal=settings.get("decimal", False),
        unit_name=settings.get("unit", ""),
    )


def _amount(settings: Settings) -> Question:
    return TypeAmount(
        prompt=settings["ask"],
        value=settings["amount"],
        routes=_routes(settings, "amount", lambda value: value),
        is_count=settings.get("whole", False),
    )


def _part(settings: Settings) -> Question:
    """With many parts and small numbers some routes always collide, so those are left out."""
    part = replace(build_question(settings, None), taught_in=settings.get("taught_in", ""))
    return part.with_distinct_routes() if isinstance(part, TypeNumber) else part


def _goal(settings: Settings, scenario: Scenario) -> Question:
    if "scored" in settings:
        cases, stops = Cases.of(*settings["scored"]), draws.STOPS
    else:
        cases, stops = scenario.cases().part(slice(settings.get("first_cases"))), THRESHOLDS
    asked = settings["ask"], scenario.story, cases
    if "between" in settings:
        slips = (Slip(settings[s]["why"], settings[s].get("slip")) for s in ("too_low", "too_high"))
        return threshold_goals.between(*asked, settings["between"], stops, *slips)
    if "costs" in settings:
        return threshold_goals.least_cost(
            *asked, settings["costs"], stops, settings.get("leeway", 0)
        )
    return threshold_goals.reach_recall(*asked, settings["recall_at_least"], stops)


def _in_a_story(settings: Settings, scenario: Scenario) -> Question:
    prompt, story = settings["ask"], scenario.story
    if "matrix" in settings:
        matrix = Matrix(**dict(zip(CELLS, settings["matrix"], strict=True)))
        return FillMatrix(prompt=prompt, story=story, matrix=matrix)
    if "cells" in settings:
        cells, routes = frozenset(settings["cells"]), _routes(settings, "cells", frozenset)
        takes_many = len(cells) > 1 or any(len(wrong) > 1 for wrong, _ in routes)
        also = tuple(map(frozenset, settings.get("also", [])))
        return PickCells(
            prompt=prompt, story=story, cells=cells, also=also, routes=routes, takes_many=takes_many
        )
    return _goal(settings, scenario)


def _bare_question(settings: Settings, scenario: Scenario | None) -> Question:
    prompt = settings["ask"]
    if "parts" in settings:
        return SeveralParts(prompt=prompt, parts=tuple(map(_part, settings["parts"])))
    if "amount" in settings:
        return _amount(settings)
    if "options" in settings:
        return Choose(prompt=prompt, options=_options(settings["options"]))
    if (unit := "count" if "count" in settings else "proportion") in settings:
        return _number(settings, unit)
    if "sort" in settings:
        items = tuple(Item(e["text"], e["bin"], _slip(e)) for e in settings["sort"])
        return Sort(prompt=prompt, bins=tuple(settings["bins"]), items=items)
    if "dot" in settings:
        return PlaceDot(
            prompt=prompt,
            axes=tuple(settings["axes"]),
            place=tuple(settings["dot"]),
            within=settings["within"],
            routes=_routes(settings, "dot", tuple),
            known=settings.get("known", {}),
        )
    if not scenario:
        raise ValueError(f"this question needs a scenario: {prompt}")
    return _in_a_story(settings, scenario)


def build_question(settings: Settings, scenario: Scenario | None) -> Question:
    texts = {key: settings[key].strip() for key in TEXTS if key in settings}
    exhibits = {key: settings.get(key, []) for key in ("exhibits", "solution_exhibits")}
    picture = settings.get("picture", {})
    story = scenario and replace(scenario.story, **picture.get("words", {}))
    shown = {"picture": picture, "told_in": story}
    return replace(_bare_question(settings, scenario), **texts, **exhibits, **shown)
