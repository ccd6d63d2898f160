"""The views that are off until asked for: groups, the top of the list, reliability and kappa."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from ...metrics import (
    Array,
    confusion_matrix,
    multiclass_accuracy,
    multiclass_kappa,
    per_class,
    sweep,
)
from ...predictions.cases import Labelled, Scored
from ...predictions.columns import Column
from ...predictions.form import checksum
from ...predictions.groups import split
from ...predictions.limits import Refusal
from ...predictions.mapping import Mapping
from ...predictions.probabilities import as_probabilities
from ...teaching.glossary import metric
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...widgets.by_group import groups_frame, groups_view
from ...widgets.live import Scene, still
from ...widgets.page import Part
from ...widgets.readings import readings_view, refusal, remark
from ...widgets.reliability_curve import reliability_scene
from ...widgets.workbench.options import Options, toolbox
from . import say

T = TypeVar("T")
FOR_SCORES = ("groups", "top", "reliability", "agreement")
FOR_LABELS = ("agreement", "groups")


def group_columns(mapping: Mapping) -> dict[str, Column]:
    """By a checksum of the heading, since no text from the file goes into the URL."""
    return {checksum(column.name): column for column in mapping.other_columns}


def view_choices(options: Options, mapping: Mapping) -> Part:
    """The toolbox, with the file's columns to group by."""
    names = {key: column.name for key, column in group_columns(mapping).items()}
    if mapping.score:
        box = toolbox(options, FOR_SCORES, toggles=("metrics", "curves", "costs"), columns=names)
    else:
        box = toolbox(options, FOR_LABELS, toggles=(), has_matrix=False, columns=names)
    if options.view == "groups" and not names:
        box += remark(say("groups.no_column"), is_problem=True)
    elif mapping.score and options.group in names:
        box += remark(say("groups.above"))
    elif mapping.score and options.view == "agreement":
        box += remark(say("agreement.with_scores"))
    return Part("options", box)


def _groups(
    column: Column, rows: Array, story: Story, count: Callable[[Array], T]
) -> tuple[list[str], list[T], str]:
    """Their names, what `count` makes of each one's cases, and a caption."""
    groups, ungrouped = split(column, rows)
    named, caption = list(groups.items()), say("groups.caption", column=column.name)
    if len(ungrouped):
        named.append((say("groups.none"), ungrouped))
        caption += " " + say("groups.empty", cases=story.case.counted(len(ungrouped)))
    return [name for name, _ in named], [count(cases) for _, cases in named], caption


def with_groups(
    scene: Scene, model: Scored, stops: Sequence[float], column: Column, story: Story
) -> Scene:
    """The groups stand under the slider, and follow it."""
    actual, scores = model.cases.actual, model.cases.scores
    try:
        names, sweeps, caption = _groups(
            column, model.rows, story, lambda cases: sweep(actual[cases], scores[cases], stops)
        )
    except Refusal as why:
        return replace(scene, main=[*scene.main, remark(str(why), is_problem=True)])
    table = groups_view([*zip(names, (s.at(0) for s in sweeps), strict=True)], story, caption)
    scene = scene.adding(
        lambda threshold: groups_frame([counts.at(stops.index(threshold)) for counts in sweeps])
    )
    return replace(scene, main=[*scene.main, table])


def labelled_groups(model: Labelled, positive: int, column: Column, story: Story) -> Scene:
    actual, said = model.actual == positive, model.predicted == positive
    try:
        names, matrices, caption = _groups(
            column, model.rows, story, lambda cases: confusion_matrix(actual[cases], said[cases])
        )
    except Refusal as why:
        return refusal(str(why))
    table = groups_view([*zip(names, matrices, strict=True)], story, caption)
    return Scene([], still(groups_frame(matrices)), wide=[table])


def file_reliability(model: Scored, story: Story) -> Scene:
    try:
        probabilities = as_probabilities(model)
    except Refusal as why:
        return refusal(str(why))
    is_turned = model.sign < 0
    reading = say("probabilities.turned" if is_turned else "probabilities.usual", s=story)
    return reliability_scene(probabilities, story, reading, is_turned)


def agreement(matrix: Array, story: Story) -> Scene:
    kappa, value = metric("kappa"), multiclass_kappa(matrix)
    proportions = {"agreed": multiclass_accuracy(matrix)}
    if len(matrix) == 2:
        proportions["by_chance"] = per_class(matrix).at(0).chance_agreement
    frame = {"kappa": kappa.show(value), "kappa.note": kappa.note(value, story)}
    for key, proportion in proportions.items():
        frame |= {key: display.percent(proportion), f"{key}.note": say(f"agreement.{key}.note")}
    names = {key: say(f"agreement.{key}.name") for key in proportions} | {"kappa": kappa.name}
    return Scene(
        [], still(frame), main=[readings_view(names)], side=[remark(say("agreement.about"))]
    )
