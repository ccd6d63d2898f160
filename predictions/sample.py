"""A file to try: the two digit models' scores for "is it an 8?"."""

from ..teaching.scenarios import digits


def sample_file() -> bytes:
    forest, linear = (digits.scores(name)[:, 8] for name in ("forest", "linear"))
    rows = (
        f"{'eight' if digit == 8 else 'other'},{first},{second}"
        for digit, first, second in zip(digits.truth(), forest, linear, strict=True)
    )
    return "\n".join(["y_true,forest_prob_eight,linear_prob_eight", *rows, ""]).encode()
