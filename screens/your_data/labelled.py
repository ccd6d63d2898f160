"""The results for predicted classes: a matrix for two classes or for many, and no slider."""

from dataclasses import replace

from ...metrics import per_class
from ...predictions.cases import Labelled
from ...predictions.file import OpenFile
from ...predictions.mapping import Mapping
from ...teaching.query import Query
from ...teaching.scenarios.story import Story
from ...teaching.text.display import short
from ...widgets.bars import bars_view
from ...widgets.classes import class_scores, folding
from ...widgets.live import Scene, live, still
from ...widgets.matrix import matrix_view
from ...widgets.page import Part
from ...widgets.rates import USUAL, rates_view, readout
from ...widgets.sentence import sentence_view
from ...widgets.workbench import ALL
from ...widgets.workbench.options import Options
from . import say
from .case_list import case_list, picked_class
from .naming import story_of
from .views import FOR_LABELS, agreement, group_columns, labelled_groups, view_choices


def _two_classes(model: Labelled, story: Story) -> Scene:
    matrix = per_class(model.matrix).at(model.positive)
    frame = readout(matrix, story, USUAL + ALL) | {"sentence": story.sentence(matrix)}
    main = [matrix_view(story), rates_view(USUAL), sentence_view()]
    return Scene([], still(frame), main, [rates_view(ALL)])


def _many_classes(model: Labelled) -> Scene:
    names = [short(name) for name in model.classes.values()]
    scene = folding(model.matrix, names, model.positive)
    accuracy = bars_view({"accuracy": say("accuracy")})
    return replace(scene, main=[accuracy, *scene.main], below=class_scores(names))


def labelled_parts(file: OpenFile, mapping: Mapping, model: Labelled, query: Query) -> list[Part]:
    positive, options = picked_class(model, query), Options.of(query, FOR_LABELS)
    story = story_of(model.classes, list(model.classes)[positive], query)
    if len(model.classes) == 2:
        scene = _two_classes(model, story)
    else:
        scene = file.latest("scene", model, lambda: _many_classes(model))
    parts = [live(scene, query), view_choices(options, mapping)]
    if options.view == "agreement":
        parts.append(replace(live(agreement(model.matrix, story), query), name="closer"))
    elif column := group_columns(mapping).get(options.group):
        choices = model, positive, column, story
        groups = file.latest("groups", choices, lambda: labelled_groups(*choices))
        parts.append(replace(live(groups, query), name="closer"))
    return [*parts, case_list(file, mapping, model, query)]
