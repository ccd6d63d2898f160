from functools import cache

import numpy as np
from markupsafe import Markup

from ...metrics import Array, brier_score, grid, log_loss, ratio, reliability, roc_auc
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.scenarios.cases import Cases
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.chart import polyline, spot
from ...widgets.drawings import ferret
from ...widgets.gallery import digits_credit
from ...widgets.groups import columns
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.readings import large_readings_view, remark
from ...widgets.slider import Slider, slider_view
from . import figures
from .figures import DAYS, FORECASTS, RULES, STACK, days, penalty

say, html = Words(__file__), Templates(__file__)
MEASURES = {"auc": roc_auc, "brier": brier_score, "log": log_loss}
TONES = {"auc": "muted", "gap": "muted", "brier": "third", "log": "fifth"}
LOSSES = ("brier", "log")
PERCENT = "{:g}%".format
SURENESS = (50, 70, 90, 99, 99.9, 99.99, 99.999, 99.9999)
BOLDNESS = (0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.25, 1.5, 2, 2.5, 3)
CURVE_TOPS = {"gap": 0.8, "brier": 0.8, "log": 2.4}
BAR_TOP, BANDS = 15, 10


def picture(course: Course, step: str, query: Query) -> Scene:
    return {
        "honest": forecaster,
        "rules": three_rules,
        "sure": confident_error,
        "ferret": ferret_baseline,
        "warp": overconfidence,
        "repair": repair,
    }[step]()


def _measured(cases: Cases, *names: str, prefix: str = "") -> Frame:
    return {prefix + n: display.decimal(MEASURES[n](cases.actual, cases.scores)) for n in names}


def _names(*names: str) -> dict[str, str]:
    return {name: say(f"names.{name}") for name in names}


def _readouts(*names: str, prefix: str = "") -> Markup:
    return large_readings_view(_names(*names), TONES, prefix=prefix)


def _forecast_slider() -> Slider:
    return Slider("forecast", say("forecast"), grid(0, 100, 5), 40, PERCENT)


def _squares(rained: Array, forecast: float) -> Frame:
    frame = _measured(Cases(rained, np.full(DAYS, forecast)), "brier")
    frame["days"] = say("days", rainy=rained.sum(), forecast=display.percent(forecast))
    for day, is_rainy in enumerate(rained.tolist()):
        frame[f"sky{day}"] = "rain" if is_rainy else "dry"
        frame[f"gap{day}"] = round(abs(is_rainy - forecast), 4)
        frame[f"cost{day}"] = display.decimal(brier_score([is_rainy], [forecast]), 2)
    return frame


def _squares_view(slider: Slider, forecaster: Markup | str = "") -> Markup:
    shown = {"forecaster": forecaster, "readout": _readouts("brier")}
    return html("penalty_squares", days=DAYS, param=slider.param, **shown)


@cache
def forecaster() -> Scene:
    slider = _forecast_slider()
    views = [slider_view(slider), _squares_view(slider)]
    return Scene([slider], each(lambda forecast: _squares(days(), forecast / 100)), wide=views)


@cache
def ferret_baseline() -> Scene:
    slider = Slider("rainy", say("rainy"), grid(1, DAYS - 1, 1), 1)
    views = [slider_view(slider), _squares_view(slider, ferret())]
    return Scene([slider], each(lambda rainy: _squares(days(rainy), rainy / DAYS)), wide=views)


@cache
def three_rules() -> Scene:
    slider = _forecast_slider()

    def place(rule: str, forecast: float, highest: float = 1) -> tuple[float, float]:
        return forecast, min(penalty(rule, forecast) / CURVE_TOPS[rule], highest)

    def frame(forecast: float) -> Frame:
        shown: Frame = {}
        for rule in RULES:
            is_endless = rule == "log" and forecast in (0, 100)
            cost = display.decimal(penalty(rule, forecast / 100))
            shown[rule] = say("endless") if is_endless else cost
            shown[f"{rule}.dot"] = spot(*place(rule, forecast / 100))
        return shown

    def curve(rule: str) -> dict[str, object]:
        # Log loss has no limit, so its curve leaves through the top of the plot.
        points = polyline([place(rule, forecast, highest=2) for forecast in grid(0, 1, 0.01)])
        best = figures.best_forecast(rule)
        lowest = display.percent(best)
        return {"points": points, "best": best, "lowest": lowest, "readout": _readouts(rule)}

    curves = {rule: curve(rule) for rule in RULES}
    figure = html("rule_curves", curves=curves, tones=TONES, names=_names(*RULES))
    return Scene(
        [slider], each(frame), wide=[slider_view(slider), html("days", rained=days()), figure]
    )


@cache
def confident_error() -> Scene:
    slider = Slider("sure", say("sure"), SURENESS, 99, PERCENT)

    def frame(sure: float) -> Frame:
        cases = figures.one_mistake(sure / 100)
        shown: Frame = {}
        for rule in LOSSES:
            for name, day in {"wet": slice(1), "dry": slice(-1, None)}.items():
                cost = MEASURES[rule](cases.actual[day], cases.scores[day])
                shown |= {
                    f"{rule}.{name}": display.decimal(cost, 2),
                    f"{rule}.{name}.size": round(cost / BAR_TOP, 4),
                }
        return shown | _measured(cases, *LOSSES)

    rained = figures.one_mistake(1).actual
    both = (
        html("penalty_bars", rule=r, rained=rained, ceiling=1 / BAR_TOP, readout=_readouts(r))
        for r in LOSSES
    )
    return Scene([slider], each(frame), wide=[slider_view(slider), columns(*both)])


@cache
def overconfidence() -> Scene:
    slider = Slider("boldness", say("boldness"), BOLDNESS, 1, marks={say("honest"): 1})

    def frame(boldness: float) -> Frame:
        cases = figures.honest_days(boldness)
        shown, said = _measured(cases, *MEASURES), cases.scores[::STACK].round(4).tolist()
        for n, (honest, probability) in enumerate(zip(FORECASTS, said, strict=True)):
            shown[f"stack{n}"], shown[f"said{n}"] = probability, f"{probability:.0%}"
            shown[f"link{n}"] = polyline([(honest, 0), (probability, 1)])
        return shown

    stacks = figures.honest_days().actual.reshape(-1, STACK)
    says = say("stacks", rainy=", ".join(map(str, stacks.sum(axis=1))))
    tabled = {
        f"said{n}": say("becomes", forecast=display.percent(each))
        for n, each in enumerate(FORECASTS)
    } | _names(*MEASURES)
    view = html("overconfidence", stacks=stacks, honest=FORECASTS, says=says, tabled=tabled)
    return Scene([slider], each(frame), wide=[slider_view(slider), _readouts(*MEASURES), view])


@cache
def repair() -> Scene:
    slider = Slider("repair", say("amount"), grid(0, 100, 10), 0, PERCENT)
    raw = [figures.repaired(half, 0) for half in (0, 1)]
    bands = [reliability(cases.actual, cases.scores, BANDS) for cases in raw]
    # A circle keeps its images as they are repaired, so it moves only sideways.
    band_of = [np.searchsorted(np.arange(1, BANDS) / BANDS, cases.scores) for cases in raw]

    def frame(repair: float) -> Frame:
        shown: Frame = {}
        for half, (sizes, _, true) in enumerate(bands):
            cases = figures.repaired(half, repair / 100)
            said = ratio(np.bincount(band_of[half], cases.scores, BANDS), sizes)
            shown |= {f"half{half}.{n}": spot(said[n], true[n]) for n in range(BANDS)}
            shown |= _measured(cases, *LOSSES, prefix=f"half{half}.")
        return shown

    both = (
        html(
            "reliability", half=n, sizes=band.cases, readout=_readouts(*LOSSES, prefix=f"half{n}.")
        )
        for n, band in enumerate(bands)
    )
    views = [slider_view(slider), columns(*both), remark(say("key")), digits_credit()]
    return Scene([slider], each(frame), wide=views)
