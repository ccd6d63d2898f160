"""We can act on only k cases: what the top of the list holds, and the gains curve."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from markupsafe import Markup

from ...metrics import Matrix, Sweep, curve, ratio, top_of_list
from ...teaching.scenarios.cases import Cases
from ...teaching.scenarios.story import Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ..chart import Axis, Line, chart, spot
from ..chart.curves import DIAGONAL
from ..fields import fields_part
from ..live import Frame, Scene, each
from ..page import Part
from ..readings import amount, expected_count, readings_view, refusal, remark
from ..sentence import sentence_view
from ..slider import Slider, slider_view

say = Words(__file__)
_EVERY_K_UP_TO, _CURVE_POINTS = 150, 200
_WHOLE = re.compile(r"\d{1,12}|[1-9]\d{0,2}(,\d{3}){1,3}", re.ASCII)
_TONES = {"precision_at_k": "precision", "recall_at_k": "recall"}


def round_stops(total: int) -> list[int]:
    """Finer at the top of the list, where a budget usually ends."""
    if total <= _EVERY_K_UP_TO:
        return list(range(1, total + 1))
    fives = (n * 10**power for power in range(len(str(total))) for n in range(10, 100, 5))
    return sorted({*range(1, 10), *(k for k in fives if k < total), total})


def _gains(counts: Sweep) -> Markup:
    found = np.column_stack([ratio(counts.predicted_positives, counts.total), counts.recall])
    lines = [
        Line(say("model"), "ink", found),
        Line(say("perfect"), "second", ((0, 0), (counts.prevalence[0], 1), (1, 1))),
        Line(say("random"), "muted", DIAGONAL),
    ]
    x, y = Axis(say("acted_on")), Axis(say("figures.recall_at_k"))
    return chart(say("gains"), x, y, lines, {"gains.dot": "recall"}, says=say("says"), height=15)


def _frame(k: int, top: Matrix, tie_ends: Sequence[int], story: Story) -> Frame:
    """`tie_ends` are the nearest cuts that part no equal scores, at most and at least k."""
    above, through = tie_ends
    words = {"s": story, "k": display.count(k), "found": expected_count(top.tp)}
    sentence = say("sentence", all=display.count(top.positives), **words)
    if above != through:
        tied, taken = display.count(through - above), display.count(k - above)
        sentence += " " + say("tie", tied=tied, taken=taken)
    return {
        "precision_at_k": display.percent(top.precision),
        "precision_at_k.note": say("notes.precision", **words),
        "recall_at_k": display.percent(top.recall),
        "recall_at_k.note": say("notes.recall", **words),
        "lift": say("times", lift=amount(top.lift)),
        "lift.note": say("notes.lift", prevalence=display.percent(top.prevalence)),
        "gains.dot": spot(ratio(top.predicted_positives, top.total), top.recall),
        "shortlist": sentence,
    }


def _scene(cases: Cases, story: Story, stops: list[int], start: int, is_lower: bool) -> Scene:
    total = len(cases.actual)
    ks = sorted({*stops, *np.linspace(0, total, _CURVE_POINTS + 1).round().astype(int).tolist()})
    counts = top_of_list(cases.actual, cases.scores, ks)
    clean_cuts = curve(cases.actual, cases.scores).predicted_positives
    ends = {
        k: (
            int(clean_cuts[np.searchsorted(clean_cuts, k, "right") - 1]),
            int(clean_cuts[np.searchsorted(clean_cuts, k)]),
        )
        for k in stops
    }
    slider = Slider("k", say("slider", s=story), stops, start, display.count)
    order = say("lowest" if is_lower else "highest", cases=story.case.counted(total))
    return Scene(
        [slider],
        each(lambda k: _frame(k, counts.at(ks.index(k)), ends[k], story)),
        # Under the chart, the slider's uneven stops would be read against the chart's even axis.
        main=[slider_view(slider), _gains(counts)],
        side=[
            readings_view(say.table("figures"), _TONES),
            sentence_view("shortlist"),
            remark(f"{order} {say('ties')}"),
        ],
    )


def read_k(text: str) -> int | None:
    return int(text.replace(",", "")) if _WHOLE.fullmatch(text) else None


def exact_k(text: str, total: int) -> str:
    """The text, unless the slider has that stop anyway: a drag then needs no new scene."""
    return "" if text in map(str, round_stops(total)) else text.strip()


def shortlist(cases: Cases, story: Story, k: str = "", is_lower: bool = False) -> Scene:
    """`k` is as typed, and becomes a stop. `is_lower` says that the scores have been negated."""
    total, typed = len(cases.actual), read_k(k)
    stops = round_stops(total)
    if not k:
        return _scene(cases, story, stops, min(stops, key=lambda k: abs(k - total / 10)), is_lower)
    words = {"typed": k[:20], "total": display.count(total)}
    if not typed:
        return refusal(say("not_whole" if typed is None else "out_of_range", **words))
    if typed > total:  # as when k was chosen for a longer list
        scene = _scene(cases, story, stops, total, is_lower)
        return replace(scene, main=[remark(say("too_many", **words), is_problem=True), *scene.main])
    return _scene(cases, story, sorted({*stops, typed}), typed, is_lower)


def k_box() -> Part:
    return fields_part({"k": say("box")}, {"k": ""}, say("go"))
