"""Calculations from a test's sensitivity and specificity, and a population's prevalence."""

from .checks import proportions
from .confusion import Matrix, ratio


def from_rates(
    *, sensitivity: float, specificity: float, prevalence: float, total: float = 1
) -> Matrix:
    """The expected confusion matrix. Its counts need not be whole numbers.

    >>> round(from_rates(sensitivity=0.9, specificity=0.91, prevalence=0.01).precision, 3)
    0.092
    """
    proportions(sensitivity, specificity, prevalence)
    positives, negatives = total * prevalence, total * (1 - prevalence)
    return Matrix(
        tp=positives * sensitivity,
        fn=positives * (1 - sensitivity),
        tn=negatives * specificity,
        fp=negatives * (1 - specificity),
    )


def probability_after(probability: float, likelihood_ratio: float) -> float:
    """The probability after a test result, which multiplies the odds by its likelihood ratio.

    >>> probability_after(0.5, likelihood_ratio=3)
    0.75
    """
    proportions(probability)
    return ratio(probability * likelihood_ratio, probability * likelihood_ratio + (1 - probability))


def corrected_prevalence(reported: float, *, sensitivity: float, specificity: float) -> float:
    """Estimate the prevalence from the proportion that tests positive (Rogan and Gladen, 1978).

    The estimate is limited to the range from 0 to 1. It is undefined for a test that is no
    better than guessing.

    >>> round(corrected_prevalence(0.7, sensitivity=0.9, specificity=0.6), 3)
    0.6
    """
    proportions(reported, sensitivity, specificity)
    skill = round(sensitivity + specificity - 1, 12)
    if skill <= 0:
        return float("nan")
    return min(1.0, max(0.0, (reported + specificity - 1) / skill))
