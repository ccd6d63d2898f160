"""Other models' scores in the same file, compared on the rows that all of them score."""

from dataclasses import replace

import numpy as np

from ...predictions import advice, headings
from ...predictions.cases import Scored, scored, scores_of
from ...predictions.columns import Column
from ...predictions.file import OpenFile
from ...predictions.limits import Refusal
from ...predictions.mapping import Mapping
from ...teaching.query import Query
from ...teaching.text import display
from ...widgets.live import Scene, live
from ...widgets.page import Part
from ...widgets.readings import refusal, remark
from ...widgets.rivals import TONES, rivals_scene
from . import html, say
from .controls import toggles
from .thresholds import is_halved


def _at_goal(model: Scored, goal: advice.Goal, is_halved: bool) -> list[str]:
    try:
        found = advice.advise(model, goal, is_halved)
    except Refusal:
        return [say("compare.too_few"), "", ""]
    if found is None:
        return [say("compare.out_of_reach"), "", ""]
    threshold, _, matrix = found
    return [model.show(threshold), *map(display.percent, (matrix.precision, matrix.recall))]


def _comparison(
    mapping: Mapping, signs: dict[Column, int], goal: advice.Goal | None, is_halved: bool
) -> Scene:
    assert mapping.score
    usable = ~np.isnan(scores_of(mapping))
    for column in signs:
        usable &= ~np.isnan(column.numbers)
    try:
        models = {mapping.score.name: scored(mapping, usable=usable)}
        models |= {c.name: scored(mapping, c, sign, usable) for c, sign in signs.items()}
    except Refusal as why:
        return refusal(str(why))
    at_goal = {name: _at_goal(each, goal, is_halved) for name, each in models.items() if goal}
    summaries = {name: model.summary for name, model in models.items()}
    scene = rivals_scene(summaries, at_goal, say("halves.compared") if goal and is_halved else "")
    backwards = [name for name, model in models.items() if model.areas[0] < 0.5]
    warnings = [remark(say("compare.backwards", name=name), is_problem=True) for name in backwards]
    return replace(scene, wide=[*warnings, *scene.wide])


def comparison_parts(
    file: OpenFile, mapping: Mapping, goal: advice.Goal | None, query: Query
) -> list[Part]:
    assert mapping.score
    columns = {str(place): column for place, column in enumerate(mapping.table.columns)}
    own = [place for place, column in columns.items() if column.name == mapping.score.name]
    others = {
        place: column
        for place, column in columns.items()
        if column in mapping.other_columns and column is not mapping.counts
        if column.is_numeric and not headings.is_a(headings.INDEX, column.name)
    }
    if not others:
        return []
    chosen = [place for place in dict.fromkeys(query.text("compare").split(",")) if place in others]
    is_full, chosen = len(chosen) >= len(TONES), chosen[: len(TONES) - 1]
    opposite = [place for place in query.text("opposite").split(",") if place in chosen]
    names = {place: column.name for place, column in others.items()}
    # The list names the chosen model too, so that it stays among them when another is chosen.
    content = [toggles("compare", names, own + chosen)]
    if chosen:
        content.append(toggles("opposite", {place: names[place] for place in chosen}, opposite))
    if is_full:
        content.append(remark(say("compare.most", most=len(TONES)), is_problem=True))
    parts = [Part("compare", html("section", title=say("compare.title"), content=content))]
    if not chosen:
        return parts
    sign = -1 if mapping.is_lower else 1
    signs = {others[place]: -sign if place in opposite else sign for place in chosen}
    choices = mapping, signs, goal, is_halved(query)
    scene = file.latest("comparison", choices, lambda: _comparison(*choices))
    return [*parts, replace(live(scene, query), name="comparison")]
