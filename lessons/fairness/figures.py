"""Two invented doors, and the published counts of COMPAS."""

from dataclasses import dataclass

import numpy as np

from ...metrics import Matrix, sweep
from ...teaching.scenarios.cases import Cases


@dataclass(frozen=True)
class Group:
    """How many cases have each score, from a score of 1 up."""

    positives: tuple[int, ...]
    negatives: tuple[int, ...]

    @property
    def scores(self) -> range:
        return range(1, len(self.positives) + 1)

    def at(self, threshold: float) -> Matrix:
        cases = Cases.of(*(np.repeat(self.scores, n) for n in (self.positives, self.negatives)))
        return sweep(cases.actual, cases.scores, [threshold]).at(0)


# Of every 20. Each score has a shopper, so no threshold escapes the conflict by having no FP.
_THIEVES = (0, 1, 1, 2, 2, 4, 4, 6)
_SHOPPERS = (4, 4, 4, 3, 2, 1, 1, 1)
_SHOPPERS_IN_GLARE = (1, 2, 2, 3, 4, 4, 2, 2)


def _door(thieves: int, shoppers: tuple[int, ...] = _SHOPPERS) -> Group:
    """One hundred visitors."""
    return Group(
        tuple(n * thieves // 20 for n in _THIEVES),
        tuple(n * (100 - thieves) // 20 for n in shoppers),
    )


NORTH, SOUTH, SOUTH_IN_GLARE = _door(40), _door(20), _door(20, _SHOPPERS_IN_GLARE)
# Of each four thieves in order of score, the proportion recorded at which each reaches the records.
RECORDED_FROM = (25, 75, 50, 100)


def on_record(group: Group, percent: float) -> Group:
    """A thief whose theft is not recorded goes down as a shopper."""
    scores = np.repeat(group.scores, group.positives)
    lost = scores[np.resize(RECORDED_FROM, len(scores)) > percent]
    moved = np.bincount(lost - 1, minlength=len(group.scores))
    return Group(
        tuple((group.positives - moved).tolist()), tuple((group.negatives + moved).tolist())
    )


# Counted from the data of "Machine Bias" (Angwin, Larson, Mattu and Kirchner, ProPublica, 2016),
# for Broward County, Florida. A positive is a new arrest within two years, not a new crime.
COMPAS = {
    "black": Group(
        positives=(91, 119, 145, 177, 176, 215, 237, 245, 269, 227),
        negatives=(307, 274, 201, 208, 189, 169, 163, 114, 111, 59),
    ),
    "white": Group(
        positives=(142, 113, 93, 113, 111, 111, 88, 82, 68, 45),
        negatives=(539, 248, 180, 172, 130, 83, 55, 32, 30, 19),
    ),
}
