"""A test known only by its sensitivity and specificity, in a crowd of some prevalence."""

import math
import re
from decimal import Decimal

from ...metrics import Matrix, from_rates
from ...teaching.query import Query
from ...teaching.questions.typed_numbers import Unreadable
from ...teaching.scenarios.story import CELLS, Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ..bars import bar, bars_view
from ..fields import fields_part
from ..live import Frame, Scene, still
from ..matrix import matrix_view
from ..page import Part
from ..readings import amount, expected_count, readings_view, refusal, remark
from ..sentence import sentence_view

say = Words(__file__)
STARTS = {"sensitivity": "90", "specificity": "91", "prevalence": "1"}
CROWDS = (1000, 10_000, 100_000, 1_000_000)
_PLACES = 6
_PERCENTAGE = re.compile(r"(-?(?:\d+[.,]?\d*|[.,]\d+)) ?%?", re.ASCII)
_NEARLY_NONE = 1e-6


def _percentage(param: str, text: str) -> Decimal:
    """Always a percentage: a prevalence of 0.5 is one in 200."""
    words = {"name": say(f"names.{param}"), "typed": text[:20], "places": _PLACES}
    if not (match := _PERCENTAGE.fullmatch(text)):
        raise Unreadable(say("no_number" if text else "empty", **words))
    number = Decimal(match[1].replace(",", "."))
    if not 0 <= number <= 100:
        raise Unreadable(say("out_of_range", **words))
    if round(number, _PLACES) != number:
        raise Unreadable(say("too_fine", **words))
    return abs(number).normalize()


def _crowd(proportions: dict[str, float]) -> Matrix:
    """The smallest with whole counts. Failing that, the smallest with someone in every cell."""
    crowds = [from_rates(**proportions, total=total) for total in CROWDS]
    cells = {crowd: [getattr(crowd, cell) for cell in CELLS] for crowd in crowds}
    whole = (c for c in crowds if all(math.isclose(n, round(n), rel_tol=1e-10) for n in cells[c]))
    filled = (c for c in crowds if not any(0 < n < 1 for n in cells[c]))
    return next(whole, None) or next(filled, crowds[-1])


def _probability(key: str, proportion: float) -> Frame:
    """Only a certain result shows as 0% or 100%."""
    if 0 < proportion < _NEARLY_NONE:
        return bar(key, proportion) | {key: say("under", proportion=display.percent(_NEARLY_NONE))}
    if 0 < 1 - proportion < _NEARLY_NONE:
        return bar(key, proportion) | {
            key: say("over", proportion=display.percent(1 - _NEARLY_NONE))
        }
    return bar(key, proportion)


def _ratios(proportions: dict[str, float]) -> Frame:
    """They belong to the test, so they exist even where one class is missing from the crowd."""
    test, frame = from_rates(**proportions | {"prevalence": 0.5}), {}
    for result, of_ill in (("positive", test.tp), ("negative", test.fn)):
        key = f"{result}_likelihood_ratio"
        value = getattr(test, key)
        kind = "odds" if not math.isnan(value) else "only_ill" if of_ill else "never"
        frame[key] = say("infinite") if kind == "only_ill" else amount(value)
        frame[f"{key}.note"] = say(f"notes.{kind}", result=say(f"results.{result}"))
    return frame


def _frame(proportions: dict[str, float], crowd: Matrix) -> Frame:
    counts = {
        name: expected_count(getattr(crowd, name))
        for name in (*CELLS, "predicted_positives", "total")
    }
    sentence = say("sentence" if crowd.predicted_positives else "nobody", **counts)
    probabilities = _probability("precision", crowd.precision) | _probability("npv", crowd.npv)
    return counts | probabilities | _ratios(proportions) | {"sentence": sentence}


def typed_rates(query: Query, *, transposed: bool = False, reverse: bool = False) -> Scene:
    typed, problems = {}, []
    for param, start in STARTS.items():
        try:
            text = query.text(param).strip() if param in query.values else start
            typed[param] = _percentage(param, text)
        except Unreadable as problem:
            problems.append(str(problem))
    if problems:
        return refusal(*problems)
    proportions = {param: float(number / 100) for param, number in typed.items()}
    crowd, texts = _crowd(proportions), {param: f"{number:f}" for param, number in typed.items()}
    doubts = [
        remark(say("as_proportion", name=say(f"names.{p}"), typed=texts[p]), is_problem=True)
        for p in ("sensitivity", "specificity")
        if 0 < typed[p] <= 1
    ]
    return Scene(
        [],
        still(_frame(proportions, crowd)),
        main=[
            *doubts,
            sentence_view(),
            bars_view(say.table("probabilities"), {"npv": "specificity"}, large=True),
            readings_view(say.table("ratios")),
        ],
        side=[
            matrix_view(Story.of(say.table("story")), transposed=transposed, reverse=reverse),
            remark(say("expected", total=display.count(crowd.total), **texts)),
        ],
    )


def rate_boxes() -> Part:
    labels = {param: say("box", name=say(f"names.{param}")) for param in STARTS}
    return fields_part(labels, STARTS, say("go"))
