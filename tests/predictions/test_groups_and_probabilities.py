"""Groups and probabilities."""

import numpy as np
import pytest

from threshold_lab.predictions.cases import Scored, cases_by_group
from threshold_lab.predictions.columns import Column
from threshold_lab.predictions.limits import GROUPS, Refusal
from threshold_lab.predictions.text_rows import TextRows, blocks_of
from threshold_lab.teaching.scenarios.cases import Cases


def column(cells):
    return Column(
        "site", TextRows(blocks_of([str(cell)] for cell in cells)), np.arange(len(cells)), 0
    )


def model(*scores):
    return Scored(Cases.of(scores[:1], scores[1:]), np.arange(len(scores)), 1)


def test_groups_are_of_the_cases_used_and_a_counted_row_recurs():
    groups = cases_by_group(column(["a", "unused", " A", "NA", ""]), np.array([0, 2, 2, 3, 4]))
    found = [(name, cases.tolist()) for name, cases in groups]
    assert found == [("a", [0, 1, 2]), ("NA", [3]), ("(no group)", [4])]


def test_too_many_groups_are_refused():
    assert len(cases_by_group(column(range(GROUPS)), np.arange(GROUPS))) == GROUPS
    with pytest.raises(Refusal, match=f"more than {GROUPS}"):
        cases_by_group(column(range(GROUPS + 1)), np.arange(GROUPS + 1))


@pytest.mark.parametrize(
    ("scores", "why"),
    [((2.5, -1), "from -1 to 2.5"), ((80, 3), "If they are percentages"), ((1, 0), "decisions")],
)
def test_scores_that_are_no_probabilities_say_why(scores, why):
    with pytest.raises(Refusal, match=why):
        model(*scores).probabilities()
