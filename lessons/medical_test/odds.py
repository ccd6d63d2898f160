"""Odds as two small crowds, over a ruler on which a result is an arrow of a fixed length."""

import math
from functools import cache, partial

from ...metrics import Matrix, probability_after
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.live import Frame, Scene, each
from ...widgets.markup import Templates
from ...widgets.piles import piles_view
from ...widgets.rates import readout
from ...widgets.slider import Slider, slider_view
from .figures import TEST

say, html = Words(__file__), Templates(__file__)
RATIO = round(TEST.positive_likelihood_ratio)
TICKS = (0.001, 0.01, 0.1, 0.5, 0.9)
LOW, HIGH = -3.05, 1.15  # the ruler's ends, as powers of ten of the odds


def _place(probability: float) -> float:
    return round((math.log10(probability / (1 - probability)) - LOW) / (HIGH - LOW), 4)


def _frame(story: Story, healthy: float) -> Frame:
    crowds = {
        "before": Matrix(tp=0, fp=0, fn=1, tn=healthy),
        "after": Matrix(tp=RATIO, fp=healthy, fn=0, tn=0),
    }
    before = crowds["before"].prevalence
    probabilities = {
        "negative": probability_after(before, TEST.negative_likelihood_ratio),
        "before": before,
        "positive": probability_after(before, TEST.positive_likelihood_ratio),
    }
    shown: Frame = {}
    for key, crowd in crowds.items():
        shown |= readout(crowd, story, (), f"{key}.")
        shown[f"{key}.odds"] = say("odds.odds", ill=crowd.positives, healthy=display.count(healthy))
    for key, probability in probabilities.items():
        start, end = sorted((_place(before), _place(probability)))
        shown |= {
            f"{key}.probability": display.percent(probability),
            f"{key}.x": _place(probability),
        }
        shown |= {f"{key}.start": start, f"{key}.size": round(end - start, 4)}
    return shown


@cache
def odds(story: Story) -> Scene:
    against = [99, 79, 49, 39, 24, 19, 14, 9, 7, 4, 3, 2, 1]
    marks = {say("screening"): 99}
    slider = Slider("healthy", say("odds.slider"), against, 4, lambda n: say("odds.to", n=n), marks)
    sides = {
        key: piles_view(
            story, f"{key}.", pens="one", height=16, phone_height=4.2, is_predicted=False
        )
        for key in ("before", "after")
    }
    ticks = {display.percent(tick): _place(tick) for tick in TICKS}
    picture = html("odds", sides=sides, ratio=RATIO, ticks=ticks)
    return Scene([slider], each(partial(_frame, story)), wide=[slider_view(slider), picture])
