"""Whether a file's scores can be read as probabilities."""

import numpy as np

from ..teaching.scenarios.cases import Cases
from ..teaching.text import display
from .cases import Scored
from .limits import Refusal


def as_probabilities(model: Scored) -> Cases:
    """From 0 to 1, as the file has them: where lower means positive, a negative's probability."""
    scores = model.sign * model.cases.scores
    low, high = scores.min(), scores.max()
    if model.is_converted and low >= 0 and 1 < high <= 100:  # a confidence is then a percentage
        scores = scores / 100
    elif low < 0 or high > 1:
        reason = "perhaps_percent" if low >= 0 and high <= 100 else "no_probabilities"
        raise Refusal(reason, low=display.plain(low), high=display.plain(high))
    if np.isin(scores, (0, 1)).all():
        raise Refusal("decisions")
    return Cases(model.cases.actual, scores)
