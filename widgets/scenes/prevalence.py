"""The same guard among more or fewer thieves, and among easier or harder ones."""

import math
from functools import cache

from markupsafe import Markup

from lessons import display
from lessons.models import COIN, YOU, in_a_year
from lessons.scenarios import STORE, summary_of
from lessons.texts import say
from metrics import Matrix

from ..charts import Axis, Line, chart, spot
from ..crowd import crowd_frame, crowd_view
from ..live import Frame, Scene
from ..markup import view
from ..readout import PAIR, readout
from ..sliders import separation_slider, thieves_slider, threshold_slider
from .threshold import SHIFT, cut_frame

SHARES = (0.1, 0.3, 0.5, 0.7, 1, 1.5, 2, 2.5, 3, 3.5, 5, 7, 10.5, 15, 20, 30, 50)


def _year_frame(matrix: Matrix) -> Frame:
    counts = {
        "total": matrix.total,
        "thieves": matrix.positives,
        "hits": matrix.tp,
        "false_alarms": matrix.fp,
    }
    sentence = say("year.result", **{name: display.count(n) for name, n in counts.items()})
    return readout(matrix, STORE, PAIR) | {"sentence": sentence}


def _hundred(title: str, metric: str, cells: list[str]) -> Markup:
    people = view("grid", story=STORE, key=f"{metric}.", columns=10, rows=10, cells=cells)
    return view("group", title=title, views=[people, view("rates", names=[metric])])


@cache
def hundreds(with_precision: bool) -> Scene:
    def frame(prevalence: float) -> Frame:
        matrix = in_a_year(YOU, prevalence)
        caught, right = round(100 * matrix.recall), round(100 * matrix.precision)
        return (
            _year_frame(matrix)
            | readout(Matrix(tp=caught, fn=100 - caught, fp=0, tn=0), STORE, (), "recall.")
            | readout(Matrix(tp=right, fp=100 - right, fn=0, tn=0), STORE, (), "precision.")
        )

    slider = thieves_slider(SHARES)
    beside = view("group", title="A year's visitors", views=[view("matrix", story=STORE)])
    if with_precision:
        beside = _hundred("Of every 100 stops", "precision", ["tp", "fp"])
    pair = [_hundred("Of every 100 thieves", "recall", ["tp", "fn"]), beside]
    views = [view("slider", slider=slider), view("columns", views=pair), view("sentence")]
    return Scene([slider], frame, wide=views)


@cache
def curve(guessing: bool) -> Scene:
    slider = thieves_slider(SHARES)
    years = {share: in_a_year(COIN if guessing else YOU, share) for share in SHARES}
    # Guessing is a straight line on an even axis. A guard's fall needs a logarithmic one.
    scale, ticks = (float, (0.1, 10, 25, 50)) if guessing else (math.log, (0.1, 1, 10, 50))

    def place(share: float) -> float:
        return (scale(share) - scale(SHARES[0])) / (scale(SHARES[-1]) - scale(SHARES[0]))

    title = slider.label if guessing else f"{slider.label} (logarithmic scale)"
    axis = Axis(title, {place(share): slider.text(share) for share in ticks})
    lines = [
        Line(
            name.capitalize(), name, [(place(s), getattr(year, name)) for s, year in years.items()]
        )
        for name in PAIR
    ]

    def frame(prevalence: float) -> Frame:
        year, x = years[prevalence], place(prevalence)
        return _year_frame(year) | {f"{n}.dot": spot(x, getattr(year, n)) for n in PAIR}

    dots = {f"{name}.dot": name for name in PAIR}
    plot = chart("", axis, Axis(), lines, dots, says=say("chart.prevalence"))
    return Scene(
        [slider],
        frame,
        main=[view("slider", slider=slider), plot],
        side=[view("matrix", story=STORE), view("rates", names=PAIR), view("sentence")],
    )


@cache
def difficulty() -> Scene:
    line, ease, room = threshold_slider(50), separation_slider(low=0), (32, 8)

    def frame(threshold: float, separation: float) -> Frame:
        summary = summary_of("guard-you", separation=separation)
        return crowd_frame(summary.counts, STORE, room) | cut_frame(summary, STORE, line, threshold)

    return Scene(
        [line, ease],
        frame,
        main=[crowd_view(SHIFT.counts, STORE, room), view("slider", slider=line, aligned=True)],
        side=[view("slider", slider=ease), view("matrix", story=STORE), view("rates", names=PAIR)],
    )
