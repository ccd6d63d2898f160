"""Halves, groups and probabilities."""

import numpy as np
import pytest

from threshold_lab.predictions.cases import Scored
from threshold_lab.predictions.columns import Column
from threshold_lab.predictions.grid import Grid
from threshold_lab.predictions.groups import split
from threshold_lab.predictions.halves import halves
from threshold_lab.predictions.limits import GROUPS, Refusal
from threshold_lab.predictions.probabilities import as_probabilities
from threshold_lab.teaching.scenarios.cases import Cases


def column(cells):
    return Column("site", Grid.of([str(cell)] for cell in cells), np.arange(len(cells)), 0)


def model(*scores, **more):
    return Scored(Cases.of(scores[:1], scores[1:]), np.arange(len(scores)), 1, **more)


def test_the_halves_are_stratified_and_fixed_whichever_class_is_positive():
    cases = Cases(np.arange(11) < 4, np.arange(11))
    first, second = halves(cases)
    assert [(len(h.positives), len(h.negatives)) for h in (first, second)] == [(2, 4), (2, 3)]
    assert (first.scores.tolist(), second.scores.tolist()) == ([2, 3, 4, 5, 7, 10], [0, 1, 6, 8, 9])
    assert halves(Cases(~cases.actual, cases.scores))[0].scores.tolist() == first.scores.tolist()


@pytest.mark.parametrize(("actual", "side"), [([1, 0, 0], "positive"), ([1, 1, 0], "negative")])
def test_a_half_may_not_lack_a_class(actual, side):
    with pytest.raises(Refusal, match=f"fewer than two {side}"):
        halves(Cases(np.array(actual, bool), np.arange(3)))


def test_groups_are_of_the_cases_used_and_a_counted_row_recurs():
    groups, ungrouped = split(column(["a", "unused", " A", "NA", ""]), np.array([0, 2, 2, 3, 4]))
    assert {name: cases.tolist() for name, cases in groups.items()} == {"a": [0, 1, 2], "NA": [3]}
    assert ungrouped.tolist() == [4]


def test_too_many_groups_or_none_are_refused():
    assert len(split(column(range(GROUPS)), np.arange(GROUPS))[0]) == GROUPS
    with pytest.raises(Refusal, match=f"more than {GROUPS}"):
        split(column(range(GROUPS + 1)), np.arange(GROUPS + 1))
    with pytest.raises(Refusal, match="empty in every row"):
        split(column(["", "a"]), np.array([0]))


@pytest.mark.parametrize(
    ("scores", "why"),
    [((2.5, -1), "from -1 to 2.5"), ((80, 3), "If they are percentages"), ((1, 0), "decisions")],
)
def test_scores_that_are_no_probabilities_say_why(scores, why):
    with pytest.raises(Refusal, match=why):
        as_probabilities(model(*scores))


def test_a_confidence_in_percent_is_a_probability():
    assert as_probabilities(model(80, 25, is_converted=True)).scores.tolist() == [0.8, 0.25]
