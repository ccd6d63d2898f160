"""No mark of the people picture is on the wrong side of the line."""

import pytest

from threshold_lab.teaching.scenarios.cases import THRESHOLDS
from threshold_lab.widgets.crowd import crowd_frame

from ..visit import COURSE

STORE = COURSE.scenarios["guard-you"].story


@pytest.mark.parametrize("scenario", COURSE.scenarios.values(), ids=COURSE.scenarios)
def test_columns_agree_with_the_matrix_at_every_threshold(scenario):
    cases = scenario.cases()
    frame = crowd_frame(cases.summary().counts, scenario.story)
    for stop, threshold in enumerate(THRESHOLDS):
        matrix = cases.at(threshold)
        sides = [[sum(frame[row][:stop]), sum(frame[row][stop:])] for row in ("row0", "row1")]
        assert sides == [[matrix.tn, matrix.fp], [matrix.fn, matrix.tp]]


def test_people_stay_put_when_the_other_class_is_positive():
    counts = COURSE.scenarios["guard-you"].cases().summary().counts
    swapped = crowd_frame(counts.swapped(), STORE.swapped())
    assert swapped == crowd_frame(counts, STORE)
