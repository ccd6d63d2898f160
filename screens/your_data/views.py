"""The lab's views of a file: a slider for scores, or only a matrix for predicted classes."""

from collections.abc import Sequence
from dataclasses import replace

from ...metrics import Array, per_class, sweep
from ...predictions.cases import Labelled, Scored, cases_by_group
from ...predictions.columns import Column
from ...predictions.file import OpenFile
from ...predictions.form import checksum
from ...predictions.limits import Refusal
from ...predictions.mapping import Mapping
from ...predictions.numbers import looks_like_number
from ...predictions.suggest import plain_class
from ...teaching.query import Query
from ...teaching.scenarios.cases import Cases
from ...teaching.scenarios.story import Noun, Story, neutral_story
from ...teaching.text.display import short
from ...widgets.bars import bars_view
from ...widgets.by_group import groups_frame, groups_view
from ...widgets.classes import class_scores, folding
from ...widgets.live import Frame, Scene, live, still
from ...widgets.matrix import matrix_view
from ...widgets.page import Part
from ...widgets.rates import AREAS, USUAL, rates_view, readout
from ...widgets.readings import refusal, remark
from ...widgets.reliability_curve import reliability_scene
from ...widgets.sentence import sentence_view
from ...widgets.shortlist import exact_k, k_box, shortlist
from ...widgets.slider import threshold_slider
from ...widgets.workbench import ALL, workbench
from ...widgets.workbench.options import Options, toolbox
from . import say
from .case_list import picked_class
from .controls import noun
from .thresholds import Thresholds, threshold_controls, thresholds_of

_FOR_SCORES = ("groups", "top", "reliability")


def _story(classes: dict[str, str], positive: str) -> Story:
    """The words for the two sides. A code such as 1 or Yes is no name."""

    def side(role: str, keys: list[str]) -> Noun:
        is_code = len(classes) == 2 and looks_like_number(plain_class(keys[0]))
        id = "other" if len(keys) > 1 else role if is_code else "named"
        return noun(id, name=short(classes[keys[0]]))

    others = [key for key in classes if key != positive]
    return neutral_story(side("positive", [positive]), side("negative", others))


def _with_groups(
    scene: Scene, column: Column, rows: Array, cases: Cases, story: Story, stops: Sequence[float]
) -> Scene:
    """The groups stand under the scene's slider and follow it. Without one, there is one stop."""
    try:
        groups = cases_by_group(column, rows)
    except Refusal as why:
        return replace(scene, main=[*scene.main, remark(str(why), is_problem=True)])
    sweeps = [sweep(cases.actual[own], cases.scores[own], stops) for _, own in groups]
    named = [(name, counts.at(0)) for (name, _), counts in zip(groups, sweeps, strict=True)]
    table = groups_view(named, story, say("groups.caption", column=column.name))

    def frame(threshold: float = stops[0], **_: object) -> Frame:
        return groups_frame([counts.at(stops.index(threshold)) for counts in sweeps])

    return replace(scene.adding(frame), main=[*scene.main, table])


def _toolbox(mapping: Mapping, options: Options) -> tuple[Part, Column | None]:
    """The toolbox, and the column to group by. A checksum keeps its heading out of the address."""
    columns = {checksum(column.name): column for column in mapping.other_columns}
    names = {key: column.name for key, column in columns.items()}
    if mapping.score:
        box = toolbox(options, _FOR_SCORES, toggles=("metrics", "curves", "costs"), columns=names)
    else:
        box = toolbox(options, ["groups"], toggles=(), has_matrix=False, columns=names)
    if options.view == "groups" and not names:
        box += remark(say("groups.no_column"), is_problem=True)
    elif mapping.score and options.group in names:
        box += remark(say("groups.above"))
    return Part("options", box), columns.get(options.group)


def _lab(model: Scored, story: Story, at: Thresholds, options: Options, by: Column | None) -> Scene:
    stops, costs, cheapest = at.summary.thresholds, (1, at.fn_cost), say.table("cheapest")
    slider = replace(threshold_slider(at.start, at.marks, stops), text=model.show)
    scene = workbench(
        lambda: at.summary,
        story,
        slider,
        options,
        always=AREAS,
        height=0.5,
        cheapest=cheapest,
        costs=costs,
    )
    return _with_groups(scene, by, model.rows, model.cases, story, stops) if by else scene


def _reliability(model: Scored, story: Story) -> Scene:
    reading = say("probabilities.turned" if model.sign < 0 else "probabilities.usual", s=story)
    try:
        return reliability_scene(model.probabilities(), story, reading, model.sign < 0)
    except Refusal as why:
        return refusal(str(why))


def scored_parts(file: OpenFile, mapping: Mapping, model: Scored, query: Query) -> list[Part]:
    story, options = _story(mapping.classes.names, mapping.positive), Options.of(query, _FOR_SCORES)
    thresholds, (tools, column) = thresholds_of(file, model, query), _toolbox(mapping, options)
    scene = file.cached(_lab, model, story, thresholds, options, column)
    parts = [*threshold_controls(query), thresholds.advice, live(scene, query), tools]
    if options.view == "top":
        k = exact_k(query.text("k"), len(model.rows))
        scene = file.cached(shortlist, model.cases, story, k, model.sign < 0)
        parts += [k_box(), replace(live(scene, query), name="closer")]
    elif options.view == "reliability":
        parts.append(replace(live(file.cached(_reliability, model, story), query), name="closer"))
    return parts


def _matrix(model: Labelled) -> Scene:
    if len(names := [*map(short, model.classes.values())]) > 2:
        scene = folding(model.matrix, names, model.positive)
        accuracy = bars_view({"accuracy": say("accuracy")})
        return replace(scene, main=[accuracy, *scene.main], below=class_scores(names))
    story = _story(model.classes, list(model.classes)[model.positive])
    matrix = per_class(model.matrix).at(model.positive)
    frame = readout(matrix, story, USUAL + ALL) | {"sentence": story.sentence(matrix)}
    main = [matrix_view(story), rates_view(USUAL), sentence_view()]
    return Scene([], still(frame), main, [rates_view(ALL)])


def _labelled_groups(model: Labelled, positive: int, column: Column) -> Scene:
    cases = Cases(model.actual == positive, 1.0 * (model.predicted == positive))
    story = _story(model.classes, list(model.classes)[positive])
    return _with_groups(Scene([], still({})), column, model.rows, cases, story, [1])


def labelled_parts(file: OpenFile, mapping: Mapping, model: Labelled, query: Query) -> list[Part]:
    tools, column = _toolbox(mapping, Options.of(query, ["groups"]))
    parts = [live(file.cached(_matrix, model), query), tools]
    if column:
        groups = file.cached(_labelled_groups, model, picked_class(model, query), column)
        parts.append(replace(live(groups, query), name="closer"))
    return parts
