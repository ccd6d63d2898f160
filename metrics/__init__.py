"""The arithmetic of judging a classifier.

`actual` is boolean or 0/1, a case is flagged when `score >= threshold`, and 0/0 is `nan`.
"""

from .checks import Array
from .confusion import ConfusionMatrix, Matrix, Sweep, confusion_matrix, ratio
from .curves import average_precision, curve, roc_auc
from .multiclass import (
    average,
    multiclass_accuracy,
    multiclass_matrix,
    per_class,
    top_k_accuracy,
    true_class_rank,
)
from .thresholds import best, calibrated_threshold, grid, sweep
from .uncertainty import reliability, wilson_interval

__all__ = [
    "Array",
    "ConfusionMatrix",
    "Matrix",
    "Sweep",
    "average",
    "average_precision",
    "best",
    "calibrated_threshold",
    "confusion_matrix",
    "curve",
    "grid",
    "multiclass_accuracy",
    "multiclass_matrix",
    "per_class",
    "ratio",
    "reliability",
    "roc_auc",
    "sweep",
    "top_k_accuracy",
    "true_class_rank",
    "wilson_interval",
]
