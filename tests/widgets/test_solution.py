"""The picture of an exercise's solution."""

import pytest

from ..visit import visit


@pytest.mark.parametrize("step", [7, 8])
def test_lit_cells_are_outlined_as_their_metric(step):
    picture = visit(f"precision-recall?step={step}&reveal=1").parts["live"].html
    assert 'data-outlines="precision"' in picture
