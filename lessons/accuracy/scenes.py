from functools import cache

from ...metrics import Matrix, grid
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.bars import bar, bars_view
from ...widgets.drawings import thing
from ...widgets.grid import grid_view
from ...widgets.groups import columns, group
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.piles import piles_view
from ...widgets.portraits import Portrait, portraits_view
from ...widgets.rates import headline_view
from ...widgets.sentence import sentence_view
from ...widgets.slider import Slider, slider_view
from ..brand import (
    ALL_PAGES,
    MODELS,
    brand,
    example_page,
    example_view,
    model_name,
    pages_frame,
    side_by_side,
    unsafe_slider,
)
from ..models import ALWAYS_SAFE, judged

say, html = Words(__file__), Templates(__file__)
ACCURACY = ("accuracy",)


def picture(course: Course, step: str, query: Query) -> Scene:
    match step:
        case "share-right":
            return one_model(brand(course))
        case "two-models" | "rare":
            return side_by_side(course, ACCURACY, bare=True)
        case "do-nothing":
            return baseline(brand(course))
        case "fraud":
            return fraud()
        case "build":
            return experiment(brand(course))
    raise KeyError(step)


def _rate_sliders(model: str, labels: str) -> list[Slider]:
    """How many pages of each class the model gets right. `labels` is a table in words.toml."""
    name, stops, percent = model_name(model), grid(0, 100, 10), "{:.0f}%".format
    return [
        Slider(f"{model}_{verb}", say(f"{labels}.{verb}", name=name), stops, start, percent)
        for verb, start in zip(("blocks", "allows"), MODELS[model], strict=True)
    ]


@cache
def one_model(story: Story) -> Scene:
    def frame(strict_blocks: float, strict_allows: float) -> Frame:
        return pages_frame(story, judged((strict_blocks, strict_allows), 50))

    sliders = _rate_sliders("strict", "rates")
    pages = piles_view(story, pens="sides", room=ALL_PAGES, height=15, phone_height=11)
    example = html("one_page", page=example_page("fp", is_judged=False), name=model_name("strict"))
    # Each slider is above the side of the picture that it names.
    results = [columns(*map(slider_view, sliders[::-1])), headline_view(ACCURACY, bare=True), pages]
    return Scene(sliders, each(frame), wide=[group("", example, *results)])


@cache
def baseline(story: Story) -> Scene:
    def frame(unsafe: float) -> Frame:
        shown = pages_frame(story, judged(ALWAYS_SAFE, unsafe))
        for model, rates in MODELS.items():
            shown |= bar(f"{model}.accuracy", judged(rates, unsafe).accuracy)
        return shown

    slider = unsafe_slider(16)
    pages = piles_view(story, pens="stacked", room={"tn": 100}, height=29, phone_height=16)
    bars = bars_view({f"{model}.accuracy": model_name(model) for model in MODELS}, large=True)
    results = columns(
        group(say("allow_all"), pages), group(say("accuracies"), bars, example_view())
    )
    return Scene([slider], each(frame), wide=[slider_view(slider), results])


def _verdict(worse: Matrix, better: Matrix) -> str:
    """How the model that catches fewer unsafe pages fares on accuracy."""
    if worse.tp == better.tp:
        return "alike"
    if worse.accuracy == better.accuracy:
        return "tie"
    return "upset" if worse.accuracy > better.accuracy else "behind"


@cache
def experiment(story: Story) -> Scene:
    proportion = unsafe_slider(50)
    slider, _ = _rate_sliders("lenient", "named_rates")

    def frame(unsafe: float, lenient_blocks: float) -> Frame:
        rates = {"strict": MODELS["strict"], "lenient": (lenient_blocks, MODELS["lenient"][1])}
        matrices = {model: judged(own, unsafe) for model, own in rates.items()}
        (model, worse), (_, better) = sorted(matrices.items(), key=lambda pair: pair[1].tp)
        shown = {"sentence": say(_verdict(worse, better), name=model_name(model))}
        for model, matrix in matrices.items():
            shown |= pages_frame(story, matrix, f"{model}.") | bar(
                f"{model}.right", matrix.accuracy
            )
        return shown

    both = (
        group(
            model_name(model),
            bars_view({f"{model}.right": say("accuracies")}),
            piles_view(
                story, f"{model}.", pens="stacked", room=ALL_PAGES, height=18, phone_height=11
            ),
        )
        for model in ("strict", "lenient")
    )
    views = [slider_view(slider), slider_view(proportion), sentence_view(), columns(*both)]
    return Scene([proportion, slider], each(frame), wide=views)


@cache
def fraud() -> Scene:
    emails = 10_000
    rarities = [2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, emails]
    slider = Slider(
        "one_in", say("rarity"), rarities, emails, lambda n: say("one_in", n=display.count(n))
    )

    def frame(one_in: float) -> Frame:
        matrix = judged(ALWAYS_SAFE, emails // one_in, emails)
        return {
            "cells": [matrix.tn, matrix.fp, matrix.fn, matrix.tp],
            "accuracy": display.percent(matrix.accuracy),
            "recall": display.percent(matrix.recall),
        }

    all_emails = html("emails", honest=thing("letter", False), fraud=thing("letter", True))
    figures = portraits_view(
        Portrait(all_emails, say("accuracy"), "accuracy", True, "accuracy"),
        Portrait(thing("letter", True), say("caught"), "recall", metric="recall"),
        height=4,
    )
    dots = grid_view(160, 63, caption=say("emails"))
    return Scene([slider], each(frame), wide=[slider_view(slider), figures, dots])
