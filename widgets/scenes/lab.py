"""The playground: a threshold over any scored cases, with more views on request."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from markupsafe import Markup

from lessons import display
from lessons.cases import Summary
from lessons.scenarios import SCENARIOS, Scenario, summary_of
from lessons.story import Story
from metrics import Sweep, ratio

from .. import address
from ..charts import Line, across, path
from ..crowd import crowd_frame, crowd_view, room_for
from ..curves import Points, pr_chart, pr_points, roc_chart, roc_points, trade_chart
from ..gallery import mistakes
from ..live import Frame, Scene, Slider
from ..markup import view
from ..prices import cost_chart, cost_frame, price_sliders
from ..readout import USUAL, rate
from ..sliders import separation_slider, threshold_slider
from .threshold import cut_frame

MORE = ("specificity", "false_positive_rate", "f1", "balanced_accuracy", "mcc")
AREAS = ("roc_auc", "average_precision")
SHARES = (0, 0.01, 0.1, 0.5, 1, 2, 5, 10, 16, 20, 30, 40, 50, 70, 90, 99, 100)
# Each optional view, and the URL parameters of its sliders. A link that sets one opens the view.
VIEWS = {
    "metrics": (),
    "curves": (),
    "costs": ("fp_cost", "fn_cost"),
    "population": ("prevalence", "separation"),
}


@dataclass(frozen=True)
class Options:
    show: tuple[str, ...] = ()
    positive: str = "usual"
    rows: str = "actual"
    first: str = "negative"

    @classmethod
    def from_address(cls) -> "Options":
        asked = address.text("show").split(",")
        return cls(
            tuple(v for v, params in VIEWS.items() if v in asked or any(map(address.text, params))),
            address.choice("positive", ("usual", "other")),
            address.choice("rows", ("actual", "predicted")),
            address.choice("first", ("negative", "positive")),
        )

    def toggled(self, name: str) -> str:
        return ",".join(v for v in VIEWS if (v in self.show) != (v == name))


def _curves(counts: Sweep) -> dict[str, Points]:
    return {
        "precision.path": across(counts.precision),
        "recall.path": across(counts.recall),
        "pr.path": pr_points(counts),
        "roc.path": roc_points(counts),
    }


def workbench(
    summarise: Callable[..., Summary],
    story: Story,
    slider: Slider,
    options: Options,
    population: Sequence[Slider] = (),
    *,
    always: Sequence[str] = (),
    height: float = 1,
    cheapest: str = "cost.cheapest",
) -> Scene:
    """`summarise` takes the values of the `population` sliders; `always` names extra metrics."""
    usual = summarise(**{each.param: each.start for each in population})
    room = room_for(usual.counts, story, height)
    room = (max(room[0], 8), max(room[1], 8)) if population else room
    prices = price_sliders(story) if "costs" in options.show else []
    more = MORE if "metrics" in options.show else ()
    # Only a population slider moves the curves; without one Plotly draws them.
    lines = {key: key if population else fixed for key, fixed in _curves(usual.counts).items()}

    @lru_cache(maxsize=64)
    def overall(**values: float) -> tuple[Summary, Frame]:
        summary = summarise(**values)
        frame = crowd_frame(summary.counts, story, room)
        for name in AREAS:
            frame |= rate(name, getattr(summary, name), story)
        if population:
            frame |= {key: path(points) for key, points in _curves(summary.counts).items()}
        return summary, frame

    def frame(threshold: float, **values: float) -> Frame:
        summary, shared = overall(**{each.param: values.pop(each.param) for each in population})
        costs = cost_frame(summary, slider, threshold, phrase=cheapest, **values) if prices else {}
        return shared | cut_frame(summary, story, slider, threshold, USUAL + more) | costs

    def sliders(these: Sequence[Slider]) -> list[Markup]:
        return [view("columns", views=[view("slider", slider=s) for s in these])] if these else []

    layout = {"transposed": options.rows == "predicted", "reverse": options.first == "positive"}
    side = [view("matrix", story=story, **layout), view("rates", names=[*USUAL, *always])]
    side.append(view("sentence"))
    below = []
    if prices:
        side += [view("rates", names=["cost"]), view("sentence", key="cheapest")]
        below.append(cost_chart())
    below.append(trade_chart(lines["precision.path"], lines["recall.path"]))
    if "curves" in options.show:
        charts = [
            pr_chart([Line("", "precision", lines["pr.path"])]),
            roc_chart([Line("", "ink", lines["roc.path"])]),
        ]
        below.append(view("columns", views=charts))
    areas = [name for name in AREAS if name not in always and (more or "curves" in options.show)]
    return Scene(
        [slider, *population, *prices],
        frame,
        main=[
            crowd_view(usual.counts, story, room),
            view("slider", slider=slider, aligned=True, can_pin=True),
            *sliders(population),
            *sliders(prices),
        ],
        side=[*side, view("rates", names=[*more, *areas])],
        below=below,
        is_swapped=story.is_swapped,
    )


def _prevalence_slider(scenario: Scenario) -> Slider:
    """Only shares that come to whole cases, so that the label is true."""
    counts = {round(scenario.total * share / 100) for share in SHARES} | {scenario.positives}
    shares = {n: round(100 * ratio(n, scenario.total), 6) for n in sorted(counts)}
    return Slider(
        "prevalence",
        f"Share of {scenario.story.positive.many}",
        list(shares.values()),
        shares[scenario.positives],
        lambda share: display.percent(share / 100),
        {"Original": shares[scenario.positives]},
    )


@lru_cache(maxsize=32)
def playground(name: str, options: Options) -> Scene:
    scenario, swapped = SCENARIOS[name], options.positive == "other"
    population = []
    if "population" in options.show and not scenario.digits_model:
        population = [_prevalence_slider(scenario), separation_slider()]
    scene = workbench(
        partial(summary_of, name, swapped=swapped),
        scenario.story.swapped() if swapped else scenario.story,
        threshold_slider(scenario.start, scenario.marks),
        options,
        population,
    )
    if not scenario.digits_model:
        return scene
    images, galleries = mistakes(scenario.cases())
    return replace(
        scene,
        frame=lambda **values: scene.frame(**values) | images[values["threshold"]],
        below=[view("columns", views=galleries), *scene.below],
    )


def chosen_scenario() -> Scenario:
    return SCENARIOS[address.choice("scenario", SCENARIOS)]


def lab_scene() -> Scene:
    return playground(chosen_scenario().id, Options.from_address())
