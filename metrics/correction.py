"""The uncertainty of a corrected prevalence, when the test's error rates come from a sample."""

from .confusion import Matrix
from .uncertainty import Z_95


def corrected_interval(positives: float, total: float, checked: Matrix) -> tuple[float, float]:
    """An approximate 95% confidence interval for the prevalence (Lang and Reiczigel, 2014).

    The test predicted positive for `positives` out of `total` cases. `checked` is its confusion
    matrix on other cases, whose actual classes are known.
    The interval is undefined for a test that looks no better than guessing.

    >>> checked = Matrix(tp=84, fn=43, tn=96, fp=13)
    >>> [round(end, 2) for end in corrected_interval(259, 509, checked)]
    [0.58, 0.87]
    """
    if not 0 <= positives <= total:
        raise ValueError(f"positives must lie between 0 and total, but is {positives} of {total}")

    def padded(part: float, whole: float, extra: float) -> tuple[float, float]:
        """A proportion and its variance. The extra cases keep 0% and 100% from looking certain."""
        proportion = (part + extra) / (whole + 2 * extra)
        return proportion, proportion * (1 - proportion) / (whole + 2 * extra)

    reported, reported_variance = padded(positives, total, Z_95**2 / 2)
    recall, recall_variance = padded(checked.tp, checked.positives, 1)
    specificity, specificity_variance = padded(checked.tn, checked.negatives, 1)
    skill = round(recall + specificity - 1, 12)
    if skill <= 0 or not checked.balanced_accuracy > 0.5:
        return float("nan"), float("nan")
    true = (reported + specificity - 1) / skill
    centre = true + 2 * Z_95**2 * (true * recall_variance - (1 - true) * specificity_variance)
    variance = reported_variance + true**2 * recall_variance
    variance += (1 - true) ** 2 * specificity_variance
    reach = Z_95 * variance**0.5 / skill
    return min(1.0, max(0.0, centre - reach)), min(1.0, max(0.0, centre + reach))
