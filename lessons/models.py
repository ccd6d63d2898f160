"""The made-up models that several lessons compare."""

from ..metrics import Matrix
from ..teaching.course import Course
from ..teaching.scenarios.cases import Cases
from ..teaching.scenarios.scenario import summary_of
from ..teaching.text import display

# The percentage of (unsafe, safe) pages that each model gets right.
STRICT = (100, 50)
LENIENT = (50, 100)
ALWAYS_SAFE = (0, 100)
COIN = (50, 50)

# Each guard's shift and threshold.
GUARDS = {
    "you": ("guard-you", 50),
    "coworker": ("guard-coworker", 99),
    "ferret": ("guard-coworker", 100),
}

# Few enough to count, and ordered so that precision can fall as the threshold rises.
TWELVE = Cases.of(positives=[37, 57, 67, 77, 92], negatives=[7, 17, 22, 32, 42, 47, 82])


def guard(course: Course, who: str) -> Matrix:
    shift, threshold = GUARDS[who]
    return summary_of(course.scenarios[shift]).at(threshold)


def judged(model: tuple[float, float], positives: float, total: float = 100) -> Matrix:
    """What a model does to whole cases: half a case counts as one more that it gets right."""
    negatives = total - positives
    tp = int(display.rounded(positives * model[0] / 100, 0))
    tn = int(display.rounded(negatives * model[1] / 100, 0))
    return Matrix(tp=tp, fn=positives - tp, tn=tn, fp=negatives - tn)
