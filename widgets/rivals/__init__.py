"""Several models on the same cases: their areas, and their curves together."""

from collections.abc import Mapping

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


def rivals_scene(models: Mapping[str, Summary]) -> Scene:
    """The curves are drawn at each slider's stops; the figures use every distinct score."""
    roc, pr, figures = [], [], {}
    for (name, model), tone in zip(models.items(), TONES, strict=False):
        roc.append(Line(display.short(name), tone, roc_points(model.counts)))
        pr.append(Line(display.short(name), tone, pr_points(model.counts)))
        figures[name] = [*map(display.decimal, model.areas())]
    cases = display.count(next(iter(models.values())).counts.total[0])
    table = html("areas", figures=figures, names=AREAS, cases=cases)
    return Scene([], still({}), wide=[table, columns(roc_chart(roc, {}), pr_chart(pr, {}))])
