"""No mark of the people picture is on the wrong side of the line."""

import numpy as np
import pytest

from threshold_lab.teaching.scenarios.cases import THRESHOLDS, Cases
from threshold_lab.widgets.crowd import crowd_frame, room_for

from ..visit import COURSE

STORE = COURSE.scenarios["guard-you"].story
AMPLE = (10**6, 10**6)


@pytest.mark.parametrize("scenario", COURSE.scenarios.values(), ids=COURSE.scenarios)
def test_columns_agree_with_the_matrix_at_every_threshold(scenario):
    cases = scenario.cases()
    frame = crowd_frame(cases.summary().counts, scenario.story, AMPLE)
    for stop, threshold in enumerate(THRESHOLDS):
        matrix = cases.at(threshold)
        sides = [[sum(frame[row][:stop]), sum(frame[row][stop:])] for row in ("row0", "row1")]
        assert sides == [[matrix.tn, matrix.fp], [matrix.fn, matrix.tp]]


def test_people_stay_put_when_the_other_class_is_positive():
    counts = COURSE.scenarios["guard-you"].cases().summary().counts
    swapped = crowd_frame(counts.swapped(), STORE.swapped(), AMPLE)
    assert swapped == crowd_frame(counts, STORE, AMPLE)


def test_a_mark_for_many_cases_says_so_and_hides_nobody():
    counts = Cases.of([60], np.append(np.full(600, 20), 70)).summary().counts
    frame = crowd_frame(counts, STORE, room_for(counts, STORE))
    assert (frame["row0.unit"], frame["row1.unit"]) == ("(up to 20 per mark)", "")
    assert {stop: n for stop, n in enumerate(frame["row0"]) if n} == {20: 30, 70: 1}
