"""One hundred web pages, judged by models that are known by their two recognition rates."""

from functools import cache

from markupsafe import Markup

from lessons import display
from lessons.models import ALWAYS_SAFE, LENIENT, STRICT, judged
from lessons.scenarios import BRAND
from lessons.story import Noun
from lessons.texts import say
from metrics import Matrix, grid

from ..live import Frame, Scene, Slider
from ..markup import view
from ..readout import PAIR, USUAL, bar, readout

MODELS = {"Strict": STRICT, "Lenient": LENIENT, "Always safe": ALWAYS_SAFE}
MODEL_NAMES = {"always-safe": "Always safe", "strict": "Strict", "lenient": "Lenient"}


def _unsafe(start: float) -> Slider:
    # Even numbers, so that "half of them" is always whole pages.
    marks = {"Half": 50, "Daily use": 16, "Rare": 10}
    return Slider("unsafe", "Unsafe pages in 100", grid(0, 100, 2), start, marks=marks)


def _skills(name: str, owner: str) -> list[Slider]:
    labels = {"blocks": "unsafe pages blocked", "allows": "safe pages allowed"}
    return [
        Slider(f"{name.lower()}_{verb}", owner + label, grid(0, 100, 10), start, "{:.0f}%".format)
        for (verb, label), start in zip(labels.items(), MODELS[name], strict=True)
    ]


def _model(name: str, names: tuple[str, ...], *more: Markup, bare: bool = False) -> Markup:
    key = f"{name}."
    pages = view("grid", story=BRAND, key=key, columns=10, rows=10)
    rates = view("rates", names=names, key=key, bare=bare)
    return view("group", title=name, views=[pages, rates, *more])


def _frame(matrices: dict[str, Matrix]) -> Frame:
    frame: Frame = {}
    for name, matrix in matrices.items():
        frame |= readout(matrix, BRAND, key=f"{name}.")
    frame["sentence"] = " ".join(
        say(
            "brand.result",
            name=name,
            safe_blocked=BRAND.negative.counted(matrix.fp),
            unsafe_allowed=BRAND.positive.counted(matrix.fn),
        )
        for name, matrix in matrices.items()
    )
    return frame


@cache
def one_model() -> Scene:
    sliders = _skills("Strict", "Share of ")
    return Scene(
        sliders,
        lambda strict_blocks, strict_allows: _frame(
            {"Strict": judged((strict_blocks, strict_allows), 50)}
        ),
        main=[view("grid", story=BRAND, key="Strict.", columns=10, rows=10)],
        side=[
            view("rates", names=["accuracy"], key="Strict.", bare=True),
            *(view("slider", slider=slider) for slider in sliders),
            view("sentence"),
        ],
    )


@cache
def side_by_side(
    unsafe: float,
    models: tuple[str, ...] = ("Strict", "Lenient"),
    names: tuple[str, ...] = USUAL,
    bare: bool = False,
) -> Scene:
    """`bare` leaves out the do-nothing baseline, for steps that come before it is explained."""
    slider = _unsafe(unsafe)
    return Scene(
        [slider],
        lambda unsafe: _frame({name: judged(MODELS[name], unsafe) for name in models}),
        wide=[
            view("slider", slider=slider),
            view("columns", views=[_model(name, names, bare=bare) for name in models]),
            *([view("sentence")] if len(models) < 3 else []),
        ],
    )


@cache
def build_your_own() -> Scene:
    share = _unsafe(50)
    skills = {name: _skills(name, f"{name}: ") for name in ("Strict", "Lenient")}

    def frame(unsafe: float, **rates: float) -> Frame:
        matrices = {
            name: judged((rates[blocks.param], rates[allows.param]), unsafe)
            for name, (blocks, allows) in skills.items()
        }
        (name, worse), (_, better) = sorted(matrices.items(), key=lambda model: model[1].tp)
        is_upset = worse.tp < better.tp and worse.accuracy > better.accuracy
        sentence = say(
            "brand.upset" if is_upset else "brand.no_upset",
            name=name,
            high=display.percent(worse.accuracy),
            low=display.percent(better.accuracy),
        )
        return _frame(matrices) | {"sentence": sentence}

    models = [
        _model(name, ("accuracy",), *(view("slider", slider=s) for s in sliders))
        for name, sliders in skills.items()
    ]
    return Scene(
        [share, *skills["Strict"], *skills["Lenient"]],
        frame,
        wide=[view("slider", slider=share), view("sentence"), view("columns", views=models)],
    )


@cache
def per_class(model: str) -> Scene:
    matrix = judged(MODELS[MODEL_NAMES[model]], 16)
    frame = readout(matrix, BRAND) | readout(matrix.swapped(), BRAND.swapped(), key="safe.")
    return Scene(
        [],
        lambda: frame,
        main=[
            view("switch", label="Model", param="model", options=MODEL_NAMES, current=model),
            view("rates", names=["accuracy"]),
        ],
        below=[view("grid", story=BRAND, columns=10, rows=10)],
        side=[
            view(
                "group", title="Unsafe as positive", views=[view("rates", names=PAIR)], shared=True
            ),
            view(
                "group",
                title="Safe as positive",
                views=[view("rates", names=PAIR, key="safe.", mirrored=True)],
                shared=True,
            ),
        ],
    )


@cache
def fraud() -> Scene:
    emails = 10_000
    slider = Slider(
        "one_in",
        "How rare fraud is",
        [2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, emails],
        emails,
        lambda n: f"1 in {display.count(n)}",
    )

    def frame(one_in: float) -> Frame:
        matrix = judged(ALWAYS_SAFE, emails // one_in, emails)
        return {
            "cells": [matrix.tn, matrix.fp, matrix.fn, matrix.tp],
            **bar("accuracy", matrix.accuracy),
            **bar("recall", matrix.recall),
            "sentence": say(
                "brand.nothing",
                total=display.count(emails),
                fraud_are=Noun("email", "emails").are(matrix.positives),
                right=display.count(matrix.correct),
            ),
        }

    bars = {"accuracy": "The filter's accuracy", "recall": "Fraud caught"}
    return Scene(
        [slider],
        frame,
        wide=[
            view("slider", slider=slider),
            view("grid", columns=200, rows=50, caption=say("brand.emails")),
            view("bars", bars=bars),
            view("sentence"),
        ],
    )
