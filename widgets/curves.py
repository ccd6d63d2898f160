"""The charts that several scenes share: metrics against the threshold, PR and ROC."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from lessons.texts import say
from metrics import Sweep

from .charts import Axis, Line, chart

Points = list[tuple[float, float]]


def trade_chart(precision: Points | str, recall: Points | str) -> Markup:
    lines = [Line("Precision", "precision", precision), Line("Recall", "recall", recall)]
    dots = {"recall.dot": "recall", "precision.dot": "precision"}
    return chart("", Axis(ticks={}), Axis(), lines, dots, says=say("chart.trade"), shape="strip")


def pr_points(counts: Sweep) -> Points:
    return list(zip(counts.recall, counts.precision, strict=True))


def roc_points(counts: Sweep) -> Points:
    return list(zip(counts.false_positive_rate, counts.recall, strict=True))


def pr_chart(lines: Sequence[Line], dots: Mapping[str, str] = {"pr.dot": "ink"}) -> Markup:
    axes = Axis("Recall"), Axis("Precision")
    return chart("Precision-recall curve", *axes, lines, dots, says=say("chart.pr"))


def roc_chart(lines: Sequence[Line], dots: Mapping[str, str] = {"roc.dot": "ink"}) -> Markup:
    guessing = Line("Guessing", "muted", [(0, 0), (1, 1)])
    axes = Axis("False positive rate"), Axis("Recall")
    return chart("ROC curve", *axes, [*lines, guessing], dots, says=say("chart.roc"))
