"""Simulated judges of a chatbot's answers. A good answer is positive, and a pass is a flag."""

from ...metrics import (
    Matrix,
    corrected_interval,
    corrected_prevalence,
    from_rates,
    wilson_interval,
)

Rates = tuple[float, float]  # recall and specificity
SOFT: Rates = (0.9, 0.6)
SHARP: Rates = (0.95, 0.95)
STAMP: Rates = (1, 0)
GRADED, GOOD = (
    10_000,
    0.6,
)  # the answers that the judge grades, and the proportion that is truly good


def graded(good: float, rates: Rates = SOFT, total: int = 100) -> Matrix:
    """What to expect when this proportion is good, to the nearest answer."""
    expected = from_rates(sensitivity=rates[0], specificity=rates[1], prevalence=good, total=total)
    tp, tn, positives = round(expected.tp), round(expected.tn), round(expected.positives)
    return Matrix(tp=tp, fn=positives - tp, tn=tn, fp=total - positives - tn)


def failing_ten(bad: float) -> Matrix:
    """Of 90 good answers and 10 bad, a judge fails ten. So many of those are bad."""
    return Matrix(tn=bad, fp=10 - bad, fn=10 - bad, tp=80 + bad)


def reported(good: float, rates: Rates = SOFT) -> float:
    expected = from_rates(sensitivity=rates[0], specificity=rates[1], prevalence=good)
    return expected.predicted_positives / expected.total


def corrected(proportion: float, rates: Rates = SOFT) -> float:
    return corrected_prevalence(proportion, sensitivity=rates[0], specificity=rates[1])


def interval(labels: int, rates: Rates | None = SOFT, answers: int = GRADED) -> tuple[float, float]:
    """For a sample that comes out just as expected. Without a judge, from the labels alone."""
    if rates is None:
        return wilson_interval(GOOD * labels, labels)
    checked = from_rates(sensitivity=rates[0], specificity=rates[1], prevalence=GOOD, total=labels)
    return corrected_interval(reported(GOOD, rates) * answers, answers, checked)


def width(labels: int, rates: Rates | None = SOFT) -> float:
    low, high = interval(labels, rates)
    return high - low


def narrowest(answers: int) -> float:
    """The width that is left, however many labels there are, when so many answers are graded."""
    low, high = interval(10**9, answers=answers)
    return high - low
