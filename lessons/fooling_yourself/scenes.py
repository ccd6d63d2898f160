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
from .figures import COINS, COPIES, FOLDS, MONTHS, SHUFFLES, THRESHOLD, accuracies, saved
from .ink import digit

say, html = Words(__file__), Templates(__file__)
# The first and last are wider than their dots, so that the axis does not give the guess away.
SPLIT_AXIS, FOLD_AXIS, COIN_AXIS = range(50, 101, 10), range(65, 96, 5), range(10, 91, 10)


def picture(course: Course, step: str, query: Query) -> Scene:
    if step == "balance":
        return balance(course.scenarios["digits"].story)
    return {"split": split, "folds": folds, "coins": coins, "leak": leak, "drift": drift}[step]()


def _readouts(*keys: str, given: str = "") -> Markup:
    names = {key: say(f"readouts.{key}") for key in keys}
    return large_readings_view(names, {"on_test": "recall", "on_new": "recall"}, given=[given])


def _heap(key: str, proportions: Sequence[float], axis: range, abreast: int = 1) -> Markup:
    """A dot for each proportion, heaped on those that equal it. The frame says which show."""
    seen: Counter[float] = Counter()
    dots = []
    for proportion in proportions:
        row, column = divmod(seen[proportion], abreast)
        across = (100 * proportion - axis[0]) / (axis[-1] - axis[0])
        dots.append((round(100 * across, 2), column - abreast / 2, row))
        seen[proportion] += 1
    rows = 1 + max(row for *_, row in dots)
    label = say(f"heaps.{key}")
    return html("heap", key=key, label=label, dots=dots, rows=rows, axis=axis)


def _heaped(key: str, proportions: Sequence[float], shown: int, marked: int) -> Frame:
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
        return tiles | accuracy | _heaped("single", accuracies(), n + 1, n)

    slider = _shuffles()
    images = Dice("deck").shuffled(list(enumerate(saved("splits.images").tolist())))
    deck = html("deck", digits={place: digit(image) for place, image in images})
    heap = _heap("single", accuracies(), SPLIT_AXIS)
    under = columns(_readouts("this_split", given="this_split"), heap, widths=(1, 3))
    return Scene([slider], each(frame), wide=[slider_view(slider), deck, under, digits_credit()])


@cache
def folds() -> Scene:
    def frame(shuffle: float) -> Frame:
        n = int(shuffle) - 1
        rounds = {f"fold{fold}": display.percent(accuracies(fold)[n]) for fold in range(FOLDS)}
        rounds["mean"] = display.percent(accuracies(None)[n])
        single = _heaped("single", accuracies(), SHUFFLES, n)
        return rounds | single | _heaped("crossed", accuracies(None), SHUFFLES, n)

    slider = _shuffles()
    views = [
        slider_view(slider),
        columns(html("rounds", folds=FOLDS), _readouts("mean", given="mean"), widths=(3, 1)),
        _heap("single", accuracies(), FOLD_AXIS),
        _heap("crossed", accuracies(None), FOLD_AXIS),
    ]
    return Scene([slider], each(frame), wide=[*views, digits_credit()])


@cache
def coins() -> Scene:
    slider = Slider("tried", say("tried"), (1, 2, 3, 5, 10, 20, 30, 50, 75, COINS), 1)
    proportions = figures.coin_accuracies()

    def frame(tried: float) -> Frame:
        best = figures.winner(int(tried))
        return _heaped("coin", proportions, int(tried), best) | {
            "chosen": display.percent(proportions[best]),
            "afresh": display.percent(figures.coin(best, is_new=True).accuracy),
        }

    views = [slider_view(slider), _heap("coin", proportions, COIN_AXIS, 2)]
    return Scene(
        [slider], each(frame), wide=[*views, _readouts("chosen", "afresh"), digits_credit()]
    )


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
            for pen, states in {"train": ["in"] * sum(trained == image), "test": found}.items():
                padded = states + ["out"] * (COPIES - len(states))
                shown |= {f"{pen}{n}.{row}": state for row, state in enumerate(padded)}
        on_test, on_new = map(display.percent, figures.recalls(first, int(copies)))
        twins = say("twins", twins=np.isin(tested, trained).sum(), tested=len(tested))
        return shown | {"on_test": on_test, "on_new": on_new, "twins": twins}

    switch = choice_view(order, say("order"), say.table("orders"))
    views = [
        columns(switch, slider_view(slider), stacks=True),
        html("twins", digits=[digit(image) for image in eights], copies=COPIES),
        _readouts("on_test", "on_new", given="on_new"),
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
    room["fp"] *= 6  # The narrow pen needs the width for its heading.
    pens = piles_view(story, pens="sides", room=room, height=24, phone_height=13)
    views = [slider_view(slider), pens, _readouts("precision", "recall"), digits_credit()]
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
        return shown | rates | {"flags": say("flags", eights=matrix.tp, others=matrix.fp)}

    year = html(
        "year",
        digit=digit(int(saved("leak.eights")[1])),
        inks=saved("drift.ink").round(2).tolist(),
        eights=len(figures.month(0).positives),
        threshold=THRESHOLD,
    )
    views = [slider_view(slider), year, _readouts("precision", "recall"), digits_credit()]
    return Scene([slider], each(frame), wide=views)
