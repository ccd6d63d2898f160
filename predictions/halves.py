"""One half of the cases to choose a threshold on, and one to measure it on."""

import numpy as np

from ..teaching.scenarios.cases import Cases
from .limits import Refusal

SEED = 0


def halves(cases: Cases) -> tuple[Cases, Cases]:
    """Each class is shuffled and dealt out in turn, whichever of them is called positive."""
    # RandomState's stream is frozen, so no upgrade of NumPy changes the halves.
    shuffled = np.random.RandomState(SEED).permutation(len(cases.actual))
    is_first = np.zeros(len(shuffled), bool)
    for side, reason in ((True, "one_positive"), (False, "one_negative")):
        members = shuffled[cases.actual[shuffled] == side]
        if len(members) < 2:
            raise Refusal(reason)
        is_first[members[::2]] = True
    first, second = (Cases(cases.actual[h], cases.scores[h]) for h in (is_first, ~is_first))
    return first, second
