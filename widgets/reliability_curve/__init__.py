"""Scores read as probabilities: what was claimed beside what came true, and the two losses."""

import numpy as np
from markupsafe import Markup

from ...metrics import Array, brier_score, log_loss, reliability, wilson_interval
from ...teaching.scenarios.cases import Cases
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ..chart import Axis, Line, chart
from ..chart.curves import DIAGONAL
from ..live import Frame, Scene, still
from ..markup import Templates
from ..readings import readings_view, remark

say, html = Words(__file__), Templates(__file__)
BINS = 10


def _losses(cases: Cases, prevalence: float) -> Frame:
    """Neither loss changes when the classes and the probabilities are both turned round."""
    idle, frame = np.full(len(cases.actual), cases.actual.mean()), {}
    for key, loss in (("brier", brier_score), ("log_loss", log_loss)):
        frame[key] = _loss(loss(cases.actual, cases.scores))
        frame[f"{key}.note"] = say(
            "idle", prevalence=display.percent(prevalence), loss=_loss(loss(cases.actual, idle))
        )
    return frame


def _loss(value: float) -> str:
    """With rare positives both losses are tiny, and three places would show 0.000."""
    places = 1 - int(np.floor(np.log10(value))) if 1e-9 < value < 0.01 else 3
    return display.decimal(value, places)


def _curve(actual: Array, probabilities: Array) -> tuple[Markup, Markup]:
    """The chart, and its figures as a table."""
    rows, bands, points = [], [], []
    for place, (size, claimed, true) in enumerate(
        zip(*reliability(actual, probabilities, BINS), strict=True)
    ):
        if not size:
            continue
        low, high = wilson_interval(round(true * size), size)
        points.append((claimed, true))
        bands.append(Line("", "control", ((claimed, low), (claimed, high))))
        edges = display.span(100 * place // BINS, display.percent((place + 1) / BINS))
        proportions = map(display.percent, (claimed, true))
        rows.append([edges, display.count(size), *proportions, display.interval(low, high)])
    lines = [
        Line(say("honest"), "muted", DIAGONAL),
        *bands,
        Line(say("model"), "precision", points, "markers"),
    ]
    x, y = Axis(say("claimed")), Axis(say("true"))
    picture = chart(say("title"), x, y, lines, {}, says=say("says"), height=20)
    return picture, html("bins", rows=rows)


def reliability_scene(cases: Cases, story: Story, reading: str, is_turned: bool = False) -> Scene:
    """The scores run from 0 to 1, and `reading` says how they came to.

    With `is_turned` they are the probabilities of the negative class.
    """
    actual, scores = cases.actual, cases.scores
    # Rounded, so that 1 - 0.7 falls in the bin of 0.3.
    picture, table = _curve(actual, (1 - scores).round(12) if is_turned else scores)
    as_scored = Cases(actual != is_turned, scores)
    side = [readings_view(say.table("losses")), remark(f"{reading} {say('key')}")]
    if certain := int(np.sum(scores == ~as_scored.actual)):
        side.append(remark(say("certain", cases=story.case.counted(certain)), is_problem=True))
    frame = _losses(as_scored, float(actual.mean()))
    return Scene([], still(frame), main=[picture], side=side, below=[table])
