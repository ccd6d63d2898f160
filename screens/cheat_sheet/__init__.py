"""The whole subject on two printed pages."""

from functools import cache
from math import isnan

from ...metrics import Array
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.scenarios.cases import THRESHOLDS
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.exhibit import data_table
from ...widgets.markup import Templates
from ...widgets.page import Page, Part

say, html = Words(__file__), Templates(__file__)
EVERY = 5  # thresholds, for a row of a curve's table


def _points(across: Array, up: Array) -> str:
    """For a square of 100 by 100. A point with an undefined value is left out."""
    pairs = zip(across.tolist(), up.tolist(), strict=True)
    return " ".join(f"{100 * x:.1f},{100 - 100 * y:.1f}" for x, y in pairs if not isnan(y))


def _table(curve: str, across: Array, up: Array) -> str:
    points = list(zip(THRESHOLDS, across.tolist(), up.tolist(), strict=True))[::EVERY]
    rows = [[display.plain(at), display.decimal(x), display.decimal(y)] for at, x, y in points]
    return data_table([[say("threshold"), say(f"{curve}.across"), say(f"{curve}.up")], *rows])


@cache
def _sheet(course: Course) -> str:
    shift = course.scenarios["guard-you"]
    summary = shift.cases().summary()
    counts, (roc_auc, average_precision) = summary.counts, summary.areas()
    example = shift.cases().at(shift.start)
    curves = {
        "roc": (counts.false_positive_rate, counts.recall),
        "precision_recall": (counts.recall, counts.precision),
    }
    return html(
        "cheat_sheet",
        points={name: _points(*axes) for name, axes in curves.items()},
        tables={name: _table(name, *axes) for name, axes in curves.items()},
        prevalence=example.prevalence,
        figures={
            "roc_auc": display.decimal(roc_auc),
            "average_precision": display.decimal(average_precision),
            "prevalence": display.percent(example.prevalence),
        },
    )


def render(course: Course, query: Query) -> Page:
    return Page("reading cheat-sheet", [Part("text", _sheet(course), "printable")])
