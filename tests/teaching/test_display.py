"""Numbers as a learner reads them."""

from math import nan

import pytest
from hypothesis import given
from hypothesis import strategies as st

from threshold_lab.teaching.text import display


@pytest.mark.parametrize(
    ("show", "value", "text"),
    [
        (display.percent, 0, "0%"),
        (display.percent, 1, "100%"),
        (display.percent, 0.55, "55%"),
        (display.percent, 81 / 106, "76.4%"),
        (display.percent, 1 / 16, "6.3%"),
        (display.percent, 1 / 106, "0.94%"),
        (display.percent, 1 / 10_000, "0.01%"),
        (display.percent, 9999 / 10_000, "99.99%"),
        (display.percent, nan, "undefined"),
        (display.decimal, 0.9385, "0.939"),
        (display.decimal, 1, "1.000"),
        (display.decimal, -0.0001, "0.000"),
        (display.decimal, nan, "undefined"),
        (display.count, 1000.0, "1,000"),
        (display.plain, 50.0, "50"),
        (display.plain, -0.0, "0"),
    ],
)
def test_text(show, value, text):
    assert show(value) == text


@given(st.integers(1, 10**7), st.integers(1, 10**7))
def test_a_proportion_is_close_and_never_looks_like_all_or_nothing(part, rest):
    proportion = part / (part + rest)
    shown = float(display.percent(proportion).removesuffix("%"))
    assert 0 < shown < 100
    assert shown == pytest.approx(100 * proportion, abs=0.0501)


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_plain_reads_back_exactly(value):
    assert float(display.plain(value)) == value
