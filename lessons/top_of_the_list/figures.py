"""Simulated customers in the order of two models, three searches, and a trial of phone calls."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...metrics import (
    Array,
    Matrix,
    Sweep,
    average_precision,
    grid,
    precision_at_k,
    roc_auc,
    top_of_list,
)
from ...teaching.scenarios.cases import Cases, Shape, spread

CUSTOMERS, LEAVERS, CALLS = 6000, 600, 300
CALL_COST, LEAVER_WORTH = 15, 100
KS = grid(0, CUSTOMERS, 50)


@dataclass(frozen=True)
class Model:
    leavers: Shape
    stayers: Shape

    @cached_property
    def cases(self) -> Cases:
        return Cases.of(spread(self.leavers, LEAVERS), spread(self.stayers, CUSTOMERS - LEAVERS))

    @property
    def auc(self) -> float:
        return roc_auc(self.cases.actual, self.cases.scores)

    def tops(self, ks: Sequence[float]) -> Sweep:
        return top_of_list(self.cases.actual, self.cases.scores, ks)

    def top(self, k: float) -> Matrix:
        return self.tops([k]).at(0)


# A is sure of a few leavers and loses the rest. B puts nearly all of them fairly high.
A = Model(leavers=(2, 2.51), stayers=(2, 5.5))
B = Model(leavers=(10, 8), stayers=(1.6, 4))


def profit(top: Matrix) -> float:
    """What phoning just the leavers would earn, less what the mistakes cost."""
    margin = LEAVER_WORTH - CALL_COST
    return margin * top.positives - top.cost(fp_cost=CALL_COST, fn_cost=margin)


def profits() -> Array:
    tops = A.tops(KS)
    return np.array([profit(tops.at(n)) for n in range(len(KS))])


def best_k() -> float:
    return KS[int(profits().argmax())]


# Whether each result is relevant, from the first down. No relevant page is missing from a list.
SEARCHES = {
    "bill": (1, 1, 0, 1, 1, 1, 0, 1),
    "router": (0, 0, 1, 0, 1, 1, 1, 0),
    "hours": (1, 1, 0, 0, 0, 0, 0, 0),
}


def search_precision(relevant: Sequence[int], k: int) -> float:
    return precision_at_k(relevant, -np.arange(len(relevant)), k)


def search_average_precision(relevant: Sequence[int]) -> float:
    return average_precision(relevant, -np.arange(len(relevant)))


def relevant_ranks(relevant: Sequence[int]) -> list[int]:
    return [rank for rank, is_relevant in enumerate(relevant, 1) if is_relevant]


def tops_at_relevant(relevant: Sequence[int]) -> list[Matrix]:
    """The list down to each relevant page. The mean of their precisions is the AP."""
    ranks = relevant_ranks(relevant)
    tops = top_of_list(relevant, -np.arange(len(relevant)), ranks)
    return [tops.at(n) for n in range(len(ranks))]


def mean_average_precision() -> float:
    return float(np.mean([search_average_precision(relevant) for relevant in SEARCHES.values()]))


# Of every ten customers, how many leave when left alone, and how many when phoned.
TRIAL = {"moving": (9, 9), "price": (5, 2), "forgot": (1, 3)}
