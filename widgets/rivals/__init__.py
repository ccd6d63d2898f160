"""Several models on the same cases: their areas, and their curves together."""

from collections.abc import Mapping, Sequence

from ...teaching.scenarios.cases import Summary
from ...teaching.text import display
from ..chart import Line
from ..chart.curves import pr_chart, pr_points, roc_chart, roc_points
from ..groups import columns
from ..live import Scene, still
from ..markup import Templates
from ..rates import AREAS

html = Templates(__file__)
TONES = ("ink", "second", "third", "fourth", "fifth")


def rivals_scene(
    models: Mapping[str, Summary], at_goal: Mapping[str, Sequence[str]] = {}, note: str = ""
) -> Scene:
    """The curves are drawn at each slider's stops; the figures use every distinct score.

    `at_goal` gives each model's threshold, precision and recall where it meets a goal.
    """
    roc, pr, figures = [], [], {}
    for (name, model), tone in zip(models.items(), TONES, strict=False):
        roc.append(Line(display.short(name), tone, roc_points(model.counts)))
        pr.append(Line(display.short(name), tone, pr_points(model.counts)))
        figures[name] = [*map(display.decimal, model.areas()), *at_goal.get(name, ())]
    cases = display.count(next(iter(models.values())).counts.total[0])
    table = html(
        "areas", figures=figures, names=AREAS, cases=cases, has_goal=bool(at_goal), note=note
    )
    return Scene([], still({}), wide=[table, columns(roc_chart(roc, {}), pr_chart(pr, {}))])
