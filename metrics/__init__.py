"""The arithmetic of evaluating a classifier.

`actual` is boolean or 0/1. A case is predicted positive when `score >= threshold`.
An undefined value, such as 0/0, is `nan`.
"""

from .checks import Array
from .confusion import ConfusionMatrix, Matrix, Sweep, confusion_matrix, ratio
from .correction import corrected_interval
from .curves import average_precision, curve, roc_auc
from .multiclass import (
    average,
    multiclass_accuracy,
    multiclass_kappa,
    multiclass_matrix,
    per_class,
    top_k_accuracy,
    true_class_rank,
)
from .probabilities import brier_score, log_loss
from .ranking import precision_at_k, top_of_list
from .rates import corrected_prevalence, from_rates, probability_after
from .recalibration import fit_sigmoid, sigmoid, warp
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
    "brier_score",
    "calibrated_threshold",
    "confusion_matrix",
    "corrected_interval",
    "corrected_prevalence",
    "curve",
    "fit_sigmoid",
    "from_rates",
    "grid",
    "log_loss",
    "multiclass_accuracy",
    "multiclass_kappa",
    "multiclass_matrix",
    "per_class",
    "precision_at_k",
    "probability_after",
    "ratio",
    "reliability",
    "roc_auc",
    "sigmoid",
    "sweep",
    "top_k_accuracy",
    "top_of_list",
    "true_class_rank",
    "warp",
    "wilson_interval",
]
