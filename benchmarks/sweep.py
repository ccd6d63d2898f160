"""Confusion matrices of 1,000,000 scores.

`sweep` counts at the 101 thresholds of a slider. scikit-learn's function takes no thresholds
and counts at every distinct score, so it does more work; `curve` does that same work.
"""

from collections.abc import Callable
from statistics import median
from timeit import timeit

import numpy as np
from sklearn.metrics import confusion_matrix_at_thresholds

from harness.cases import guard_like
from threshold_lab.metrics import curve, grid, sweep

from .support.report import table, target

CASES = 1_000_000
ROUNDS = 7
OURS = "sweep, 101 thresholds"
THEIRS = "scikit-learn confusion_matrix_at_thresholds, every distinct score"


def run() -> None:
    actual, scores = guard_like(np.random.default_rng(0), CASES)
    thresholds = grid(0, 1, 0.01)
    rivals: dict[str, Callable[[], object]] = {
        OURS: lambda: sweep(actual, scores, thresholds),
        "curve, every distinct score": lambda: curve(actual, scores),
        THEIRS: lambda: confusion_matrix_at_thresholds(actual, scores),
    }
    rounds = [{name: timeit(f, number=1) for name, f in rivals.items()} for _ in range(ROUNDS)]
    ms = {name: 1000 * median(each[name] for each in rounds) for name in rivals}

    table((f"median of {ROUNDS}", "time"), *((name, f"{ms[name]:.1f} ms") for name in rivals))
    times = ms[THEIRS] / ms[OURS]
    target("sweep at least 5× as fast as scikit-learn", f"{times:.1f}×", times >= 5)
