"""The pictures of the lesson on many classes are true to their numbers."""

import numpy as np
import pytest

from threshold_lab.lessons.multiclass.class_matrix import ACROSS, DOWN, heap
from threshold_lab.lessons.multiclass.figures import SIZES

from ..visit import COURSE, visit


def shown(step, query=""):
    return visit(f"{COURSE.step(f'multiclass/{step}').link}&reveal=1&{query}")


def test_a_heap_has_a_square_for_each_page_and_fits_its_cell():
    for pages in range(max(SIZES.values()) + 1):
        x, y = np.array([corner.split(",") for corner in heap(pages).split()], int).T
        assert abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) == 2 * pages
        assert x.max() <= ACROSS
        assert pages <= x.max() * DOWN


@pytest.mark.parametrize("pick", range(4))
def test_each_of_the_four_cells_adds_up_the_cells_that_slid_into_it(pick):
    frame, sums = shown("fold", f"pick={pick}").frame, [0, 0, 0, 0]
    for row, column in np.ndindex(4, 4):
        cell = 2 * (frame[f"place{row}"] == 3) + (frame[f"place{column}"] == 3)
        sums[cell] += int(frame[f"n{row}.{column}"])
    assert sums == frame["cells"]


def test_an_average_is_the_level_of_its_bars():
    for frame in shown("averages").along("bonus"):
        heights = [frame[f"f1{topic}.size"] for topic in range(4)]
        weighted = np.average(heights, weights=list(SIZES.values()))
        assert frame["macro.size"] == pytest.approx(np.mean(heights))
        assert frame["weighted.size"] == pytest.approx(weighted)
