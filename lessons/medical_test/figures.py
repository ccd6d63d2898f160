"""The screening test of Gigerenzer and others (2007), and whole people who take it."""

from ...metrics import Matrix, from_rates

SENSITIVITY, SPECIFICITY = 0.9, 0.91
TEST = from_rates(sensitivity=SENSITIVITY, specificity=SPECIFICITY, prevalence=0.01)


def tested(
    ill: float,
    total: float = 1000,
    sensitivity: float = SENSITIVITY,
    specificity: float = SPECIFICITY,
) -> Matrix:
    """What to expect, to the nearest person."""
    expected = from_rates(
        sensitivity=sensitivity, specificity=specificity, prevalence=ill / total, total=total
    )
    tp, fp = round(expected.tp), round(expected.fp)
    return Matrix(tp=tp, fn=round(ill) - tp, fp=fp, tn=round(total - ill) - fp)


def retested(copied: float = 0) -> Matrix:
    """Those who tested positive, tested again. The first result is `copied` for this proportion."""
    first, fresh = tested(10), 1 - copied
    return tested(
        first.tp, first.predicted_positives, 1 - fresh * (1 - SENSITIVITY), fresh * SPECIFICITY
    )
