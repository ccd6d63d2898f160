"""The whole subject on two printed pages."""

from functools import cache
from math import isnan

from ...metrics import Array
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.markup import Templates
from ...widgets.page import Page, Part

say, html = Words(__file__), Templates(__file__)


def _points(across: Array, up: Array) -> str:
    """For a square of 100 by 100. A point with an undefined value is left out."""
    pairs = zip(across.tolist(), up.tolist(), strict=True)
    return " ".join(f"{100 * x:.1f},{100 - 100 * y:.1f}" for x, y in pairs if not isnan(y))


@cache
def _sheet(course: Course) -> str:
    shift = course.scenarios["guard-you"]
    summary = shift.cases().summary()
    counts, (roc_auc, average_precision) = summary.counts, summary.areas()
    example = shift.cases().at(shift.start)
    return html(
        "cheat_sheet",
        roc=_points(counts.false_positive_rate, counts.recall),
        precision_recall=_points(counts.recall, counts.precision),
        prevalence=example.prevalence,
        figures={
            "roc_auc": display.decimal(roc_auc),
            "average_precision": display.decimal(average_precision),
            "prevalence": display.percent(example.prevalence),
        },
    )


def render(course: Course, query: Query) -> Page:
    return Page("reading cheat-sheet", [Part("text", _sheet(course), "printable")])
