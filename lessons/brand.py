"""Models known only by how well they recognise each class."""

from metrics import Matrix

from .display import rounded

# The percentage of (unsafe, safe) pages that each model gets right.
STRICT = (100, 50)
LENIENT = (50, 100)
ALWAYS_SAFE = (0, 100)


def judged(model: tuple[float, float], positives: float, total: float = 100) -> Matrix:
    """What a model does to whole cases: half a page counts as one more that it gets right."""
    negatives = total - positives
    tp = int(rounded(positives * model[0] / 100, 0))
    tn = int(rounded(negatives * model[1] / 100, 0))
    return Matrix(tp=tp, fn=positives - tp, tn=tn, fp=negatives - tn)
