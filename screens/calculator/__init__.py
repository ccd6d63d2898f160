"""The calculator. It takes any counts, so its script evaluates the formulas that it is sent.

The script knows no metric. A property test holds its results to those of `metrics`.
"""

from functools import cache

from ...metrics import Matrix
from ...teaching.course import Course
from ...teaching.glossary import metric
from ...teaching.query import Query
from ...teaching.scenarios.story import CELLS
from ...teaching.text.formulas import Expression, parse
from ...teaching.text.words import Words
from ...widgets.markup import Templates
from ...widgets.page import Page, Part, heading_part

say, html = Words(__file__), Templates(__file__)
METRICS = (
    "accuracy",
    "precision",
    "recall",
    "f1",
    "specificity",
    "error_rate",
    "false_positive_rate",
    "false_negative_rate",
    "npv",
    "prevalence",
    "balanced_accuracy",
    "f_beta",
    "mcc",
    "kappa",
    "positive_likelihood_ratio",
    "negative_likelihood_ratio",
)
RATES = ("prevalence", "sensitivity", "specificity")
BOXES = (*CELLS, "actual", "predicted", "positive", *RATES, "cases", "beta")


def _tree(expression: Expression) -> object:
    """As JSON: a name or a number, or a list of an operator and its operands."""
    if isinstance(expression, str):
        return expression
    return [expression.operator, *map(_tree, expression.operands)]


@cache
def _calculator(example: Matrix) -> Part:
    data = {
        "reads": [*BOXES, "from"],
        "example": {cell: str(getattr(example, cell)) for cell in CELLS},
        "metrics": {
            id: {"tree": _tree(parse(metric(id).formula)), "isPercent": metric(id).is_percent}
            for id in METRICS
        },
        "cellsFromRates": {cell: _tree(parse(say(f"from_rates.{cell}"))) for cell in CELLS},
    }
    return Part("calculator", html("calculator", metrics=METRICS, rates=RATES), "calculator", data)


def render(course: Course, query: Query) -> Page:
    shift = course.scenarios["guard-you"]
    return Page("reading", [heading_part(say("title")), _calculator(shift.cases().at(shift.start))])
