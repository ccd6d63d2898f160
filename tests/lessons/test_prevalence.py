"""A day's whole visitors never contradict the year's rates."""

import pytest

from threshold_lab.lessons.prevalence.figures import in_a_day, in_a_year, your_rates
from threshold_lab.lessons.prevalence.scenes import PROPORTIONS
from threshold_lab.teaching.scenarios.story import CELLS

from ..visit import COURSE, visit

each_proportion = pytest.mark.parametrize("proportion", PROPORTIONS)


@each_proportion
def test_a_day_is_the_year_to_the_nearest_visitor(proportion):
    day, year = in_a_day(your_rates(COURSE), proportion), in_a_year(your_rates(COURSE), proportion)
    assert day.prevalence == pytest.approx(year.prevalence)
    for cell in CELLS:
        expected = getattr(year, cell) * day.total / year.total
        assert getattr(day, cell) == pytest.approx(expected, abs=0.501)


@each_proportion
def test_the_scales_tip_to_the_shoppers_below_half(proportion):
    link = COURSE.step("prevalence/below-half").link
    frame = visit(f"{link}&reveal=1&prevalence={proportion}").frame
    above = float(frame["precision"].removesuffix("%")) - 50
    assert frame["heavier"] == ("neither" if abs(above) < 0.5 else "tp" if above > 0 else "fp")
