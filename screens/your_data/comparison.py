"""Other models' scores in the same file, compared on the rows that all of them score."""

from dataclasses import replace

import numpy as np

from ...predictions.cases import scored
from ...predictions.columns import Column
from ...predictions.file import OpenFile
from ...predictions.limits import Refusal
from ...predictions.mapping import Mapping
from ...predictions.suggest import INDEX, MENTIONS_SCORE, class_scores, is_a
from ...teaching.query import Query
from ...widgets.live import Scene, live
from ...widgets.page import Part
from ...widgets.readings import refusal, remark
from ...widgets.rivals import TONES, rivals_scene
from . import html, say


def _comparison(mapping: Mapping, rivals: list[Column]) -> Scene:
    assert mapping.score and mapping.scores is not None
    scores = {mapping.score.name: mapping.scores} | {rival.name: rival.numbers for rival in rivals}
    usable = np.logical_and.reduce([~np.isnan(each) for each in scores.values()])
    try:
        models = {name: scored(mapping, each, usable) for name, each in scores.items()}
    except Refusal as why:
        return refusal(str(why))
    scene = rivals_scene({name: model.summary() for name, model in models.items()})
    backwards = [name for name, model in models.items() if model.areas[0] < 0.5]
    warnings = [remark(say("compare.backwards", name=name), is_problem=True) for name in backwards]
    return replace(scene, wide=[*warnings, *scene.wide])


def _other_models(mapping: Mapping) -> list[Column]:
    """The columns of numbers, with the most likely scores for the positive class first."""
    columns = [c for c in mapping.other_columns if c.is_numeric and not is_a(INDEX, c.name)]
    named = class_scores(columns, [*mapping.classes.names], mapping.actual[0])

    def unlikeliness(column: Column) -> tuple[bool, ...]:
        is_probability = column.has_fractions and all(0 <= n <= 1 for n in column.sample_numbers)
        is_other_class = named.get(column, mapping.positive) != mapping.positive
        return is_other_class, not is_probability, not is_a(MENTIONS_SCORE, column.name)

    return sorted(columns, key=unlikeliness)


def comparison_parts(file: OpenFile, mapping: Mapping, query: Query) -> list[Part]:
    places = {column: str(place) for place, column in enumerate(mapping.table.columns)}
    if not (others := {places[column]: column for column in file.cached(_other_models, mapping)}):
        return []
    chosen = [place for place in dict.fromkeys(query.text("compare").split(",")) if place in others]
    is_full, chosen = len(chosen) >= len(TONES), chosen[: len(TONES) - 1]
    # The list names the chosen model too, so that it stays among them when another is chosen.
    listed = [place for column, place in places.items() if column is mapping.score] + chosen
    parts = [Part("compare", html("comparison", columns=others, listed=listed, is_full=is_full))]
    if chosen:
        scene = file.cached(_comparison, mapping, [others[place] for place in chosen])
        parts.append(replace(live(scene, query), name="comparison"))
    return parts
