"""The arithmetic of judging a classifier.

`actual` is boolean or 0/1, a case is flagged when `score >= threshold`, and 0/0 is `nan`.
"""

from .confusion import ConfusionMatrix, Matrix, Sweep, confusion_matrix, ratio
from .curves import average_precision, curve, roc_auc
from .thresholds import grid, sweep

__all__ = [
    "ConfusionMatrix",
    "Matrix",
    "Sweep",
    "average_precision",
    "confusion_matrix",
    "curve",
    "grid",
    "ratio",
    "roc_auc",
    "sweep",
]
