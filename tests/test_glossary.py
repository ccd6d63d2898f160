"""What is written beside a metric agrees with its value."""

from math import nan

import pytest

from lessons.glossary import METRICS
from lessons.scenarios import STORE
from metrics import Matrix

FRACTIONS = {name: metric for name, metric in METRICS.items() if metric.part}
MATRIX = Matrix(tp=7, fp=19, fn=43, tn=1201)  # no two groups of cells have the same sum


def evaluate(text):
    return eval(text.replace(",", "").replace("×", "*").replace("−", "-"), {"__builtins__": {}})


@pytest.mark.parametrize("metric", FRACTIONS.values(), ids=FRACTIONS)
def test_the_fraction_evaluates_to_the_metric(metric):
    part, whole = map(evaluate, metric.fraction(MATRIX))
    assert part / whole == pytest.approx(getattr(MATRIX, metric.id))


def test_undefined_comes_with_its_reason():
    assert METRICS["precision"].note(nan, STORE) == "Nobody was stopped"
    assert METRICS["recall"].note(nan, STORE) == "There are no thieves"


def test_accuracy_stands_beside_its_baseline():
    assert METRICS["accuracy"].note(0.951, STORE, 0.895) == "Doing nothing scores 89.5%"
