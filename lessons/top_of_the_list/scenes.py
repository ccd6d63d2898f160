from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from markupsafe import Markup

from ...metrics import Matrix, grid
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.chart import across, spot
from ...widgets.drawings import person
from ...widgets.live import Frame, Scene, each, still
from ...widgets.markup import Templates
from ...widgets.readings import large_readings_view
from ...widgets.slider import Slider, slider_view
from . import figures
from .figures import CALLS, CUSTOMERS, KS, SEARCHES, TRIAL, A, B
from .ranking import ranking_view

say, html = Words(__file__), Templates(__file__)


def picture(course: Course, step: str, query: Query) -> Scene:
    scenes = {
        "top": top,
        "lift": lift,
        "profit": profit,
        "rival": rival,
        "search": search,
        "uplift": uplift,
    }
    return scenes[step]()


def _calls(ks: Sequence[float] = KS) -> Slider:
    return Slider("k", say("calls"), ks, CALLS, display.count)


def _readouts(tones: dict[str, str], is_given: bool = False) -> Markup:
    names = {key: say(f"readouts.{key}") for key in tones}
    return large_readings_view(names, tones, given=tones if is_given else ())


def _money(dollars: float) -> str:
    return say("loss" if dollars < 0 else "money", n=display.count(abs(dollars)))


def _down_the_list(frame: Callable[[Matrix], Frame], ranking: Markup, readouts: Markup) -> Scene:
    slider, tops = _calls(), A.tops(KS)

    def at(k: float) -> Frame:
        return frame(tops.at(KS.index(k))) | {"cut": slider.place(k)}

    return Scene([slider], each(at), wide=[readouts, ranking, slider_view(slider, aligned=True)])


@cache
def top() -> Scene:
    def frame(m: Matrix) -> Frame:
        return {
            "reached": display.count(m.tp),
            "precision": display.percent(m.precision),
            "recall": display.percent(m.recall),
        }

    tones = {"reached": "positive", "precision": "precision", "recall": "recall"}
    tabled = {key: say(f"readouts.{key}") for key in tones}
    ranking = ranking_view(A, say("says.top"), waits=True, tabled=tabled)
    return _down_the_list(frame, ranking, _readouts(tones))


@cache
def lift() -> Scene:
    def frame(m: Matrix) -> Frame:
        return {
            "precision": display.percent(m.precision),
            "lift": display.decimal(m.lift, 1),
            "gain": display.percent(m.recall),
            "dot": spot(m.predicted_positives / CUSTOMERS, m.recall),
        }

    ranking = ranking_view(
        A,
        say("says.lift"),
        tabled={key: say(f"readouts.{key}") for key in ("gain", "precision", "lift")},
        curve=across(A.tops(KS).recall),
        guide=[[0, 0], [1, 1]],
        axis=say("readouts.recall"),
        ticks={proportion: display.percent(proportion) for proportion in (0, 0.5, 1)},
    )
    readouts = _readouts({"precision": "precision", "lift": "", "gain": "recall"}, is_given=True)
    return _down_the_list(frame, ranking, readouts)


@cache
def profit() -> Scene:
    low, high = -30_000, 20_000

    def height(dollars: float) -> float:
        return float(np.interp(dollars, [low, high], [0, 1]))

    def frame(m: Matrix) -> Frame:
        dollars = figures.profit(m)
        return {
            "worth": _money(figures.LEAVER_WORTH * m.tp),
            "spent": _money(figures.CALL_COST * m.predicted_positives),
            "profit": _money(dollars),
            "dot": spot(m.predicted_positives / CUSTOMERS, height(dollars)),
        }

    ranking = ranking_view(
        A,
        say("says.profit", k=display.count(figures.best_k())),
        tabled={key: say(f"readouts.{key}") for key in ("worth", "spent", "profit")},
        curve=across(np.array([height(dollars) for dollars in figures.profits()])),
        guide=[[0, height(0)], [1, height(0)]],
        axis=say("readouts.profit"),
        ticks={height(n): _money(n) for n in (low, low / 2, 0, -low / 2)},
    )
    readouts = _readouts({"worth": "positive", "spent": "muted", "profit": "recall"})
    return _down_the_list(frame, ranking, readouts)


@cache
def rival() -> Scene:
    ks = grid(0, CUSTOMERS, 60)  # whole columns of these lower pictures
    slider, models = _calls(ks), {"a": A, "b": B}
    tops = {key: model.tops(ks) for key, model in models.items()}

    def frame(k: float) -> Frame:
        reached = {key: counts.tp[ks.index(k)] for key, counts in tops.items()}
        return {key: display.count(n) for key, n in reached.items()} | {"cut": slider.place(k)}

    tabled = {key: say("reached_by", model=say(f"models.{key}")) for key in models}
    views = [
        html(
            "model",
            key=key,
            auc=display.decimal(model.auc, 2),
            ranking=ranking_view(
                model, say(f"says.{key}"), rows=30, waits=True, tabled=tabled if key == "a" else {}
            ),
        )
        for key, model in models.items()
    ]
    return Scene([slider], each(frame), wide=[*views, slider_view(slider, aligned=True)])


@cache
def search() -> Scene:
    slider = Slider("k", say("results"), grid(1, 8, 1), 5)

    def frame(k: float) -> Frame:
        shown = {f"rank{n:.0f}": "read" if n <= k else "unread" for n in slider.values}
        for query, relevant in SEARCHES.items():
            shown[query] = display.percent(figures.search_precision(relevant, int(k)))
            shown[f"{query}.ap"] = display.decimal(figures.search_average_precision(relevant), 2)
        return shown | {"map": display.decimal(figures.mean_average_precision(), 2)}

    lists = html("searches", searches=SEARCHES)
    return Scene([slider], each(frame), wide=[slider_view(slider), lists])


@cache
def uplift() -> Scene:
    frame = {
        f"{group}.{arm}": say("leave", n=leavers)
        for group, arms in TRIAL.items()
        for arm, leavers in enumerate(arms)
    }
    return Scene([], still(frame), wide=[html("experiment", trial=TRIAL, person=person)])
