"""The random numbers of an exercise. Published seeds depend on the order of every throw."""

from dataclasses import dataclass

import numpy as np

from ...metrics import Array, Matrix, Sweep, average_precision, precision_at_k
from ..scenarios.cases import THRESHOLDS, Cases
from ..scenarios.story import Story
from .dice import Dice
from .matrix_layouts import SYMBOLS, Layout

STOPS = THRESHOLDS[::5]
Point = tuple[float, float]


def matrix(dice: Dice) -> Matrix:
    tp, fp, fn = dice.between(12, 60), dice.between(4, 45), dice.between(4, 35)
    return Matrix(tp=tp, fp=fp, fn=fn, tn=dice.pick((200, 250, 400, 500)) - tp - fp - fn)


def scored(dice: Dice, positives: int, negatives: int) -> Cases:
    """Different multiples of 5, with the positives tending to be higher."""
    high = dice.shuffled(range(30, 100, 5))[:positives]
    low = dice.shuffled([score for score in range(5, 85, 5) if score not in high])[:negatives]
    return Cases.of(sorted(high), sorted(low))


def three_classes(dice: Dice) -> Array:
    """A confusion matrix whose rows add up to round numbers."""
    rows = []
    for place, size in enumerate((dice.pick((100, 200)), dice.pick((40, 50)), 20)):
        wrong = [dice.between(1, 7), dice.between(1, 7)]
        rows.append([*wrong[:place], size - sum(wrong), *wrong[place:]])
    return np.array(rows)


def rankings(dice: Dice, cases: int, classes: int) -> tuple[list[int], list[list[int]]]:
    """True classes, and scores that always put the classes in order."""
    truth = [min(dice.between(0, classes - 1), dice.between(0, classes - 1)) for _ in range(cases)]
    return truth, [list(range(classes, 0, -1))] * cases


def layout(dice: Dice, story: Story) -> Layout:
    symbols = dice.pick((None, *SYMBOLS))
    return Layout(story, symbols, dice.pick((False, True)), dice.pick((False, True)))


def round_matrix(dice: Dice, for_mcc: bool = False) -> Matrix:
    """Its totals are round numbers. For MCC, their product also has a whole square root."""
    totals = (10, 20, 36, 50) if for_mcc else (20, 25, 30, 40, 50, 60)
    positives, flagged = dice.shuffled(totals)[:2]
    most, scale = min(positives, flagged), dice.pick((1, 2, 5, 10))
    tp = dice.between(6 * most // 10, most - 1)
    fp, fn = flagged - tp, positives - tp
    return Matrix(tp=scale * tp, fp=scale * fp, fn=scale * fn, tn=scale * (100 - tp - fp - fn))


def probabilities(dice: Dice) -> Cases:
    """About eight cases with different scores from 0 to 1, from the highest to the lowest."""
    cases = scored(dice, *dice.pick(((4, 4), (3, 5), (5, 4), (4, 5))))
    order = np.argsort(-cases.scores)
    return Cases(cases.actual[order], cases.scores[order] / 100)


def roc_points(steps: Sweep) -> list[Point]:
    return list(zip(steps.false_positive_rate.tolist(), steps.recall.tolist(), strict=True))


def _three_models(dice: Dice, marked: list[Point], guessing: list[Point]) -> dict[str, list[Point]]:
    """The marked curve is not always the best one, or its marks would give that answer away."""
    below = [(x, (y + low) / 2) for (x, y), (_, low) in zip(marked, guessing, strict=True)]
    above = [marked[0], *((x, (y + 1) / 2) for x, y in marked[1:-1]), marked[-1]]
    best, weaker = dice.pick(((marked, below), (above, marked)))
    return {
        "marked": marked,
        "best": best,
        "weaker": weaker,
        "guessing": [guessing[0], guessing[-1]],
    }


def roc_curves(dice: Dice) -> tuple[dict[str, list[Point]], list[Matrix]]:
    """Three models' curves, and the marked one's matrix at three points that lie on the grid."""
    positives, negatives = dice.pick((20, 50, 100, 200)), dice.pick((300, 400, 500, 800))
    found = dice.between(4, 6)
    tenths = [(1, found), (dice.between(2, 3), found + 2), (dice.between(5, 6), 9)]
    counts = [
        Matrix(tp=tp, fp=fp, fn=positives - tp, tn=negatives - fp)
        for fp, tp in ((negatives * x // 10, positives * y // 10) for x, y in tenths)
    ]
    marked = [(0.0, 0.0), *((m.false_positive_rate, m.recall) for m in counts), (1.0, 1.0)]
    return _three_models(dice, marked, [(x, x) for x, _ in marked]), counts


def pr_curves(dice: Dice) -> tuple[dict[str, list[Point]], list[Matrix]]:
    """As `roc_curves`. With these sizes and precisions, every count is a whole number."""
    positives = dice.pick((120, 240, 360))
    negatives = positives * dice.pick((4, 9))
    recalls = dice.between(2, 4), dice.between(5, 6), dice.between(7, 8)
    precisions = dice.pick(((8, 6, 4), (8, 6, 5), (8, 5, 4), (8, 6, 3), (8, 5, 3)))
    counts = []
    for recall, precision in zip(recalls, precisions, strict=True):
        tp = positives * recall // 10
        fp = tp * (10 - precision) // precision
        counts.append(Matrix(tp=tp, fp=fp, fn=positives - tp, tn=negatives - fp))
    prevalence = counts[0].prevalence
    marked = [(0.0, 1.0), *((m.recall, m.precision) for m in counts), (1.0, prevalence)]
    return _three_models(dice, marked, [(x, prevalence) for x, _ in marked]), counts


@dataclass(frozen=True)
class RankedList:
    """A search's results, given by the ranks of the relevant ones."""

    size: int
    ranks: list[int]
    missed: int  # relevant, but not retrieved

    @property
    def relevant(self) -> int:
        return len(self.ranks) + self.missed

    @property
    def _scored(self) -> tuple[list[bool], list[int]]:
        places = range(1, self.size + 1)
        return [place in self.ranks for place in places], [-place for place in places]

    def precision_at(self, k: int) -> float:
        return precision_at_k(*self._scored, k)

    @property
    def average_precision(self) -> float:
        return average_precision(*self._scored) * len(self.ranks) / self.relevant


def ranked_list(dice: Dice, size: int) -> RankedList:
    ranks = dice.shuffled(range(1, size + 1))[: dice.between(2, 3)]
    return RankedList(size, sorted(ranks), dice.pick((0, 0, 1)))
