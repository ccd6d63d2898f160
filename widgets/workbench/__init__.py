"""The playground: a threshold over any scored cases, with more views on request."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from markupsafe import Markup

from ...metrics import Array, Sweep
from ...teaching.scenarios.cases import Summary
from ...teaching.scenarios.story import Story
from ..chart import Line, Points, across, polyline
from ..chart.curves import pr_chart, pr_points, roc_chart, roc_points, trade_chart
from ..costs import cost_chart, cost_columns, cost_views, price_sliders
from ..crowd import crowd_frame, crowd_view, room_for
from ..groups import columns
from ..live import Frame, Position, Scene
from ..live.layers import Columns, Layer, Layers, as_columns
from ..matrix import matrix_view
from ..rates import AREAS, USUAL, area_frame, rates_view
from ..sentence import sentence_view
from ..slider import Slider, slider_view
from ..threshold_scene import cut_columns
from .options import Options

MORE = ("specificity", "false_positive_rate", "f1", "balanced_accuracy", "mcc")
ALL = (*MORE, "npv", "kappa")


def _curves(counts: Sweep, options: Options) -> dict[str, Array]:
    curves = {"precision.path": across(counts.precision), "recall.path": across(counts.recall)}
    if "curves" in options.show:
        curves |= {"pr.path": pr_points(counts), "roc.path": roc_points(counts)}
    return curves


def _charts(lines: Mapping[str, Points | str]) -> list[Markup]:
    charts = [trade_chart(lines["precision.path"], lines["recall.path"])]
    if "pr.path" in lines:
        pr, roc = Line("", "precision", lines["pr.path"]), Line("", "ink", lines["roc.path"])
        charts.insert(0, columns(pr_chart([pr]), roc_chart([roc])))
    return charts


def workbench(
    summarise: Callable[..., Summary],
    story: Story,
    slider: Slider,
    options: Options,
    population: Sequence[Slider] = (),
    *,
    always: Sequence[str] = (),
    height: float = 1,
    cheapest: str = "",
    costs: tuple[float, float] | None = None,
) -> Scene:
    """`summarise` takes the values of the `population` sliders; `always` names extra metrics.

    Given the `costs` of an FP and an FN, the view of costs has no sliders.
    """
    usual = summarise(**{other.param: other.start for other in population})
    has_costs = "costs" in options.show
    # The people make room for the curves and the costs, which must be in sight with the slider.
    is_low = has_costs or "curves" in options.show
    room = room_for(usual.counts, story, min(height, 0.5) if is_low else height)
    room = (max(room[0], 8), max(room[1], 8)) if population else room
    prices = price_sliders(story) if has_costs and not costs else []
    more = ALL if "metrics" in options.show else ()
    areas = [name for name in AREAS if name not in always and options.shows_areas]
    params = [other.param for other in population]
    price_params = [price.param for price in (prices[::-1] if story.is_swapped else prices)]
    populations = math.prod(len(other.values) for other in population)

    @cache
    def summary_for(*values: float) -> Summary:
        return summarise(**dict(zip(params, values, strict=True)))

    def summaries(positions: Sequence[Position]) -> list[Summary]:
        return [summary_for(*map(at.get, params)) for at in positions]

    @cache
    def overall(summary: Summary) -> Frame:
        """What is true at every threshold."""
        frame = crowd_frame(summary.counts, story)
        if areas or always:
            frame |= area_frame(summary, story)
        if population:
            frame |= {key: polyline(line) for key, line in _curves(summary.counts, options).items()}
        return frame

    def whole_model(positions: Sequence[Position]) -> Columns:
        return as_columns([overall(summary) for summary in summaries(positions)])

    def at_threshold(positions: Sequence[Position]) -> Columns:
        cuts = zip(summaries(positions), (at["threshold"] for at in positions), strict=True)
        return cut_columns(list(cuts), story, slider, USUAL + more, "curves" in options.show)

    def priced(positions: Sequence[Position]) -> Columns:
        pairs = [costs or (at[price_params[0]], at[price_params[1]]) for at in positions]
        models = [(s, fp, fn) for s, (fp, fn) in zip(summaries(positions), pairs, strict=True)]
        return cost_columns(models, [at["threshold"] for at in positions], slider, cheapest)

    # A class explores many populations at once, so there is room for the tracks of each.
    layers = [
        Layer(params, whole_model, populations + 64),
        Layer(["threshold", *params], at_threshold, 2 * populations + 64),
    ]
    if has_costs:
        # With a population too, there are so many positions that few tracks are asked for twice.
        every = ["threshold", *params, *price_params]
        layers.append(Layer(every, priced, together=bool(population)))

    # Only a population slider moves the curves; without one Plotly draws them.
    lines = {k: k if population else line for k, line in _curves(usual.counts, options).items()}
    layout = matrix_view(
        story, transposed=options.rows == "predicted", reverse=options.first == "positive"
    )
    usual_rates = rates_view([*USUAL, *always], beside_roc="curves" in options.show)
    side = [layout, usual_rates, sentence_view()]
    return Scene(
        [slider, *population, *prices],
        Layers(layers),
        main=[
            crowd_view(usual.counts, story, room),
            slider_view(slider, aligned=True, can_pin=True),
            *(
                columns(*map(slider_view, pair), stacks=True)
                for pair in (population, prices)
                if pair
            ),
            # On a phone, the other slots come after the matrix and far from these sliders.
            *([cost_chart()] if has_costs else []),
        ],
        side=[*(cost_views() if has_costs else []), *side, rates_view([*more, *areas])],
        below=_charts(lines),
        is_swapped=story.is_swapped,
    )
