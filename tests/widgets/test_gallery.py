"""The images in a gallery are the ones that its title promises."""

import pytest

from threshold_lab.teaching.scenarios import digits
from threshold_lab.teaching.scenarios.cases import THRESHOLDS
from threshold_lab.widgets.gallery import SLOTS

from ..visit import COURSE, visit

MISTAKES = COURSE.step("real-model/mistakes").link


@pytest.mark.parametrize(
    ("link", "cases", "keys"),
    [
        ("lab?scenario=digits", digits.eights("forest"), ("missed", "false_alarms")),
        (
            f"{MISTAKES}&model=forest",
            digits.halves("forest")[0],
            ("validation.fn", "validation.fp"),
        ),
        (
            f"{MISTAKES}&model=linear",
            digits.halves("linear")[0],
            ("validation.fn", "validation.fp"),
        ),
    ],
    ids=["lab", "forest", "linear"],
)
def test_the_images_are_the_mistakes(link, cases, keys):
    is_eight = digits.truth()[: len(cases.scores)] == 8
    for threshold, frame in zip(THRESHOLDS, visit(link).along("threshold"), strict=True):
        flagged = cases.scores >= threshold
        for key, wrong in zip(keys, [is_eight & ~flagged, ~is_eight & flagged], strict=True):
            assert wrong[frame[key]].all()
            assert len(set(frame[key])) == min(SLOTS, wrong.sum())
            if wrong.sum() > SLOTS:
                assert frame[f"{key}.more"] == f"{SLOTS} of {wrong.sum():,} shown"


def test_the_top_k_images_are_outside_the_top_k():
    link = COURSE.step("multiclass/top-k").link
    shown = [(k, n) for k in (1, 2, 5) for n in visit(f"{link}&k={k}").frame["wrong"]]
    assert len(shown) >= SLOTS
    for k, image in shown:
        scores = digits.scores("forest")[image]
        assert scores[digits.truth()[image]] <= sorted(scores)[-k - 1]
