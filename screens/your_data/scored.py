"""The results for a score: the lab, its further views, the cases and the other models."""

import math
from dataclasses import replace

from ...predictions.cases import Scored
from ...predictions.file import OpenFile
from ...predictions.mapping import Mapping
from ...teaching.query import Query
from ...teaching.scenarios.story import Story
from ...widgets.live import Scene, live
from ...widgets.page import Part
from ...widgets.rates import AREAS
from ...widgets.shortlist import exact_k, k_box, shortlist
from ...widgets.workbench import workbench
from ...widgets.workbench.options import Options
from . import say
from .case_list import case_list
from .comparison import comparison_parts
from .naming import story_of
from .thresholds import NUMBERS, goal_number, threshold_parts, thresholds_of
from .views import FOR_SCORES, file_reliability, group_columns, view_choices, with_groups


def _closer(file: OpenFile, model: Scored, story: Story, view: str, query: Query) -> list[Part]:
    """The views that need no threshold."""
    if view == "top":
        k = exact_k(query.text("k"), len(model.rows))
        scene = file.latest(
            view, (model, story, k), lambda: shortlist(model.cases, story, k, model.sign < 0)
        )
        return [k_box(), replace(live(scene, query), name="closer")]
    if view == "reliability":
        scene = file.latest(view, (model, story), lambda: file_reliability(model, story))
        return [replace(live(scene, query), name="closer")]
    return []


def scored_parts(file: OpenFile, mapping: Mapping, model: Scored, query: Query) -> list[Part]:
    story = story_of(mapping.classes.names, mapping.positive, query)
    options, thresholds = Options.of(query, FOR_SCORES), thresholds_of(file, model, query)
    slider, summary = thresholds.slider, thresholds.summary
    fn_cost = NUMBERS["cost"][2] if math.isnan(cost := goal_number(query, "cost")) else cost

    def build() -> Scene:
        scene = workbench(
            lambda: summary,
            story,
            slider,
            options,
            always=AREAS,
            height=0.5,
            cheapest=say.table("cheapest"),
            costs=(1, fn_cost),
        )
        column = group_columns(mapping).get(options.group)
        return with_groups(scene, model, summary.thresholds, column, story) if column else scene

    choices = summary, story, slider.start, slider.marks, options, fn_cost
    return [
        *threshold_parts(thresholds, query, "costs" in options.show),
        live(file.latest("scene", choices, build), query),
        view_choices(options, mapping),
        *_closer(file, model, story, options.view, query),
        case_list(file, mapping, model, query),
        *comparison_parts(file, mapping, thresholds.goal, query),
    ]
