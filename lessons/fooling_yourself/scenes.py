from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np
from markupsafe import Markup

from ...metrics import grid
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.random_numbers.dice import Dice
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.choice import Choice, choice_view, pressed
from ...widgets.gallery import digits_credit
from ...widgets.groups import columns
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.piles import piles_view
from ...widgets.rates import readout
from ...widgets.readings import large_readings_view
from ...widgets.slider import Slider, slider_view
from . import figures
from .digit import digit
from .figures import COINS, COPIES, FOLDS, MONTHS, SHUFFLES, THRESHOLD, accuracies, saved

say, html = Words(__file__), Templates(__file__)
# The first and last are wider than their dots, so that the axis does not give the guess away.
SPLIT_AXIS, FOLD_AXIS, COIN_AXIS = range(50, 101, 10), range(65, 96, 5), range(10, 91, 10)


def picture(course: Course, step: str, query: Query) -> Scene:
    if step == "balance":
        return balance(course.scenarios["digits"].story)
    return {"split": split, "folds": folds, "coins": coins, "leak": leak, "drift": drift}[step]()


def _names(*keys: str) -> dict[str, str]:
    return {key: say(f"readouts.{key}") for key in keys}


def _readouts(*keys: str, given: str = "") -> Markup:
    tones = {"on_test": "recall", "on_new": "recall"}
    return large_readings_view(_names(*keys), tones, given=[given])


def _dot_plot(
    key: str, proportions: Sequence[float], axis: range, slider: Slider, *tabled: str
) -> Markup:
    """A dot for each proportion, stacked on those that equal it. The frame says which show."""
    seen: Counter[float] = Counter()
    dots = []
    for proportion in proportions:
        across = (100 * proportion - axis[0]) / (axis[-1] - axis[0])
        dots.append((round(100 * across, 2), seen[proportion]))
        seen[proportion] += 1
    table = {"param": slider.param, "tabled": _names(*tabled)}
    label, rows = say(f"plots.{key}"), max(seen.values())
    return html("dot_plot", key=key, label=label, dots=dots, rows=rows, axis=axis, **table)


def _dots_shown(key: str, proportions: Sequence[float], shown: int, marked: int) -> Frame:
    states = (
        "marked" if n == marked else "in" if n < shown else "out" for n in range(len(proportions))
    )
    ends = (display.percent(end(proportions[:shown])) for end in (min, max))
    span = display.span(*ends) if shown > 1 else ""
    return {f"{key}{n}": state for n, state in enumerate(states)} | {f"{key}.span": span}


def _shuffles() -> Slider:
    return Slider("shuffle", say("shuffle"), grid(1, SHUFFLES, 1), 1)


@cache
def split() -> Scene:
    def frame(shuffle: float) -> Frame:
        n = int(shuffle) - 1
        is_right = saved("splits.predicted")[n] == saved("splits.actual")
        states = np.where(saved("splits.fold")[n], "", np.where(is_right, "right", "wrong"))
        tiles = {f"tile{place}": state for place, state in enumerate(states.tolist())}
        accuracy = {"this_split": display.percent(accuracies()[n])}
        return tiles | accuracy | _dots_shown("single", accuracies(), n + 1, n)

    slider = _shuffles()
    images = Dice("deck").shuffled(list(enumerate(saved("splits.images").tolist())))
    errors = np.where(saved("splits.actual"), "fn", "fp").tolist()  # if the model is wrong
    pile = html("split", digits={place: digit(image) for place, image in images}, errors=errors)
    plot = _dot_plot("single", accuracies(), SPLIT_AXIS, slider, "this_split")
    results = columns(_readouts("this_split", given="this_split"), plot, widths=(1, 3))
    return Scene([slider], each(frame), wide=[slider_view(slider), results, pile, digits_credit()])


@cache
def folds() -> Scene:
    def frame(shuffle: float) -> Frame:
        n = int(shuffle) - 1
        rounds = {f"fold{fold}": display.percent(accuracies(fold)[n]) for fold in range(FOLDS)}
        rounds["mean"] = display.percent(accuracies(None)[n])
        rounds["this_split"] = display.percent(accuracies()[n])
        single = _dots_shown("single", accuracies(), SHUFFLES, n)
        return rounds | single | _dots_shown("crossed", accuracies(None), SHUFFLES, n)

    slider = _shuffles()
    views = [
        slider_view(slider),
        columns(html("folds", folds=FOLDS), _readouts("mean", given="mean"), widths=(3, 1)),
        _dot_plot("single", accuracies(), FOLD_AXIS, slider, "this_split"),
        _dot_plot("crossed", accuracies(None), FOLD_AXIS, slider, "mean"),
    ]
    return Scene([slider], each(frame), wide=[*views, digits_credit()])


@cache
def coins() -> Scene:
    slider = Slider("tried", say("tried"), (1, 2, 3, 5, 10, 20, 30, 50, 75, COINS), 1)
    proportions = figures.coin_accuracies()

    def frame(tried: float) -> Frame:
        best = figures.winner(int(tried))
        return _dots_shown("coin", proportions, int(tried), best) | {
            "chosen": display.percent(proportions[best]),
            "afresh": display.percent(figures.coin(best, is_new=True).accuracy),
        }

    plot = _dot_plot("coin", proportions, COIN_AXIS, slider, "chosen", "afresh")
    views = [slider_view(slider), _readouts("chosen", "afresh"), plot, digits_credit()]
    return Scene([slider], each(frame), wide=views)


@cache
def leak() -> Scene:
    slider = Slider("copies", say("copies"), grid(1, COPIES, 1), COPIES)
    order = Choice("first", {"copy": "copy", "split": "split"})
    eights = saved("leak.eights").tolist()

    def frame(copies: float, first: str) -> Frame:
        trained, tested, caught = (
            saved(f"leak.{first}.{copies:.0f}.{name}") for name in ("trained", "tested", "caught")
        )
        shown = pressed(order, first)
        for n, image in enumerate(eights):
            found = ["right" if is_found else "wrong" for is_found in caught[tested == image]]
            for part, states in {"train": ["in"] * sum(trained == image), "test": found}.items():
                padded = states + ["out"] * (COPIES - len(states))
                shown |= {f"{part}{n}.{row}": state for row, state in enumerate(padded)}
        on_test, on_new = map(display.percent, figures.recalls(first, int(copies)))
        phrase = "leaked" if caught.all() else "leaked_and_missed"
        leaked = say(phrase, leaked=np.isin(tested, trained).sum(), tested=len(tested))
        return shown | {"on_test": on_test, "on_new": on_new, "leaked": leaked}

    switch = choice_view(order, say("order"), say.table("orders"))
    views = [
        columns(switch, slider_view(slider), widths=(2, 3)),
        _readouts("on_test", "on_new", given="on_new"),
        html(
            "copies",
            digits=list(map(digit, eights)),
            copies=COPIES,
            tabled=_names("on_test", "on_new"),
        ),
    ]
    return Scene([slider, order], each(frame), wide=[*views, digits_credit()])


@cache
def balance(story: Story) -> Scene:
    whole = figures.thinned()
    stops = grid(whole.positives, whole.negatives, whole.positives)
    slider = Slider("others", say("others"), stops, stops[0])

    def frame(others: float) -> Frame:
        matrix = figures.thinned(int(others))
        rates = {name: display.percent(getattr(matrix, name)) for name in ("precision", "recall")}
        return readout(matrix, story, ()) | rates

    room = {cell: int(getattr(whole, cell)) for cell in ("tn", "fp", "fn", "tp")}
    matrix = piles_view(story, room=room, height=23, phone_height=12.5)
    views = [slider_view(slider), _readouts("precision", "recall"), matrix, digits_credit()]
    return Scene([slider], each(frame), wide=views)


@cache
def drift() -> Scene:
    slider = Slider("month", say("month"), grid(0, MONTHS, 1), 0)

    def frame(month: float) -> Frame:
        cases = figures.month(int(month))
        matrix = cases.at(THRESHOLD)
        shown: Frame = {f"month{n}": "marked" if n == month else "" for n in range(MONTHS + 1)}
        for n, score in enumerate(cases.positives.tolist()):
            shown[f"eight{n}"] = score / 100
            shown[f"eight{n}.is"] = "right" if score >= THRESHOLD else "wrong"
        rates = {name: display.percent(getattr(matrix, name)) for name in ("precision", "recall")}
        return shown | rates | {"positives": say("positives", eights=matrix.tp, others=matrix.fp)}

    year = html(
        "drift",
        tabled=_names("precision", "recall"),
        digit=digit(int(saved("leak.eights")[1])),
        inks=saved("drift.ink").round(2).tolist(),
        eights=len(figures.month(0).positives),
        threshold=THRESHOLD,
    )
    views = [slider_view(slider), _readouts("precision", "recall"), year, digits_credit()]
    return Scene([slider], each(frame), wide=views)
