"""A real model on real digits: its mistakes, a fair test, and how far to trust the numbers."""

from dataclasses import replace
from functools import cache

from markupsafe import Markup

from lessons import digits, display
from lessons.models import SHIFTS
from lessons.scenarios import SCENARIOS
from lessons.texts import say
from metrics import reliability, wilson_interval

from ..charts import Axis, Line, chart, spot
from ..gallery import mistakes
from ..live import Frame, Scene, Slider
from ..markup import view
from ..readout import PAIR, readout
from ..sliders import threshold_slider
from .threshold import cut

STORY = SCENARIOS["digits"].story
MODELS = {"forest": "Forest", "linear": "Linear"}
HALVES = {
    "First half": digits.eights().part(digits.FIRST_HALF).summary(),
    "Second half": digits.eights().part(digits.SECOND_HALF).summary(),
}


def _model_switch(model: str) -> Markup:
    return view("switch", label="Model", param="model", options=MODELS, current=model)


@cache
def wrong_images(model: str) -> Scene:
    cases = digits.eights(model).part(digits.FIRST_HALF)
    images, galleries = mistakes(cases)
    base = cut(cases.summary(), STORY, threshold_slider(30), names=PAIR, can_pin=False)
    return replace(
        base,
        frame=lambda threshold: base.frame(threshold) | images[threshold],
        main=[view("slider", slider=base.sliders[0]), *galleries],
        side=[_model_switch(model), *base.side],
    )


@cache
def first_half() -> Scene:
    return cut(HALVES["First half"], STORY, threshold_slider(50), names=PAIR, can_pin=False)


@cache
def both_halves(locked: float | None = None) -> Scene:
    """At a locked threshold, or with a slider."""
    sliders = [threshold_slider(20)] if locked is None else []
    names = (*PAIR, "f1")

    def frame(threshold: float = locked or 0) -> Frame:
        entries: Frame = {}
        for half, summary in HALVES.items():
            entries |= readout(summary.at(threshold), STORY, names, f"{half}.")
        first, second = (entries[f"{half}.recall"] for half in HALVES)
        line = display.plain(threshold)
        return entries | {
            "sentence": say("halves.both", threshold=line, first=first, second=second)
        }

    groups = [
        view(
            "group",
            title=half,
            views=[
                view("matrix", story=STORY, key=f"{half}."),
                view("rates", names=names, key=f"{half}."),
            ],
        )
        for half in HALVES
    ]
    controls = [view("slider", slider=slider) for slider in sliders]
    return Scene(sliders, frame, wide=[*controls, view("columns", views=groups), view("sentence")])


@cache
def intervals() -> Scene:
    summary = HALVES["Second half"]
    base = cut(summary, STORY, threshold_slider(20), names=PAIR, can_pin=False)

    def frame(threshold: float) -> Frame:
        matrix, entries = summary.at(threshold), base.frame(threshold)
        coworker = SHIFTS["Coworker"]
        shares = {
            "precision": (matrix.tp, matrix.flagged),
            "recall": (matrix.tp, matrix.positives),
            "coworker": (coworker.tp, coworker.flagged),
        }
        for name, (part, whole) in shares.items():
            low, high = wilson_interval(part, whole)
            entries[f"{name}.range"] = display.interval(low, high)
            entries[f"{name}.range.start"] = low if whole else None
            entries[f"{name}.range.size"] = high - low if whole else None
        return entries

    bars = {f"{name}.range": f"Interval for {name}" for name in PAIR}
    bars["coworker.range"] = "For the coworker's precision"
    ranges = view(
        "bars", bars=bars, tones=dict(zip(bars, (*PAIR, "precision"), strict=True)), floating=True
    )
    return replace(base, frame=frame, side=[view("rates", names=PAIR), ranges])


@cache
def calibration(model: str) -> Scene:
    cases = digits.eights(model)
    bins = reliability(cases.actual, cases.scores / 100)
    slider = Slider(
        "band", "Scores to look at", range(0, 100, 10), 40, lambda n: f"{n} to {n + 10}"
    )

    def frame(band: float) -> Frame:
        images, claimed, true = (column[int(band) // 10] for column in bins)
        sentence = say(
            "halves.bin" if images else "halves.empty_bin",
            images=STORY.case.counted(images),
            low=band,
            high=band + 10,
            claimed=display.decimal(100 * claimed, 0),
            true=display.percent(true),
        )
        return {"bin.dot": spot(claimed, true), "sentence": sentence}

    points = list(zip(bins.mean_score, bins.share_positive, strict=True))
    plot = chart(
        "Reliability curve",
        Axis("Score", {0: "0", 0.5: "50", 1: "100"}),
        Axis("Share that are eights"),
        [
            Line(MODELS[model], "ink", points, "markers"),
            Line("Perfectly calibrated", "muted", [(0, 0), (1, 1)]),
        ],
        {"bin.dot": "diamond"},
        says=say("chart.reliability"),
    )
    side = [_model_switch(model), view("slider", slider=slider), view("sentence")]
    return Scene([slider], frame, main=[plot], side=side)
