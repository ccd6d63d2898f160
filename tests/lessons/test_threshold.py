import pytest

from threshold_lab.lessons.models import TWELVE
from threshold_lab.lessons.threshold.drawn_visitors import visitors_to_draw

from ..visit import COURSE, visit

SHIFT = COURSE.scenarios["guard-you"].cases()


def page(step, query=""):
    return visit(f"{COURSE.step(f'threshold/{step}').link}&{query}")


def test_the_drawn_visitors_belong_to_the_shift():
    everyone = set(zip(SHIFT.scores.astype(int).tolist(), SHIFT.actual.tolist(), strict=True))
    assert len(set(visitors_to_draw(SHIFT)) & everyone) == 12


def test_the_coworkers_one_catch_is_drawn():
    shown = page("scores").frame
    assert [n for n in range(12) if shown[f"visitor{n}"]] == [11]
    assert shown["tp"] == "1"


def test_the_drag_draws_one_more_point_at_each_lower_threshold():
    drawn = [frame["so_far"] for frame in page("pr-curve").along("threshold")]
    assert drawn == list(range(101, 0, -1))


@pytest.mark.parametrize("threshold", range(0, 101, 5))
def test_a_released_link_to_the_quiet_hour_stops_the_same_people(threshold):
    matrix = TWELVE.at(threshold)
    shown = page("dip", f"threshold={threshold}").frame
    assert shown["cells"] == [matrix.tn, matrix.fp, matrix.fn, matrix.tp]


def test_each_stop_of_the_rope_passes_one_visitor():
    ropes = [frame["rope"] for frame in page("dip").along("threshold")]
    assert ropes == pytest.approx([n / 12 for n in range(13)], abs=1e-4)


def test_the_boss_is_content_exactly_when_the_target_is_met():
    for frame in page("target").along("threshold"):
        assert (frame["goal"] == "met") == (frame["recall.size"] >= 0.9)
