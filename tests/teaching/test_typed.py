"""Numbers as people type them."""

from contextlib import suppress
from math import isnan

import pytest
from hypothesis import given
from hypothesis import strategies as st

from threshold_lab.teaching.questions.typed_numbers import Unreadable, read_count, read_proportion

PROPORTIONS = {
    0.76: [
        "0.76",
        ".76",
        "0,76",
        "76%",
        "76 %",
        "76\u00a0%",
        " 76 ",
        "76 Percent",
        "≈ 0.76",
        "76.",
    ],
    0.764: ["76,4", "76.4%", "76,400"],
    81 / 106: ["81/106", "81 / 106", "81 out of 106", "=81/106"],
    48 / 77: ["48/(48+29)", "48 / (48 + 29)", "(40+8)/77", "recall = 48/77"],
    0.623: ["48/77 = 62.3%", "48/(48+29) ≈ 0.623"],
    1.18 / 1.535: ["1.18/1.535", "1,18/1,535"],
    0.771: ["0.771/1.000", "771/1.000"],
    0.0001: ["1 in 10,000", "0.01%"],
    0.01: ["1%"],
    1: ["1", "100", "100%"],
    0: ["0", "0%", "0/5"],
}


@pytest.mark.parametrize(
    ("text", "proportion"), [(t, s) for s, texts in PROPORTIONS.items() for t in texts]
)
def test_proportions(text, proportion):
    assert read_proportion(text) == pytest.approx(proportion)


@pytest.mark.parametrize("text", ["undefined", "Undefined.", "not defined", "NaN", "n/a", "0/0"])
def test_undefined(text):
    assert isnan(read_proportion(text))


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("25", 25),
        (" 25.0 ", 25),
        ("1,000", 1000),
        ("1.000", 1000),
        ("1 000", 1000),
        ("20+5=25", 25),
    ],
)
def test_counts(text, count):
    assert read_count(text) == count


@pytest.mark.parametrize("read", [read_proportion, read_count])
@pytest.mark.parametrize(
    "text",
    ["", " ", "lots", "-5", "1e2", "inf", "2*3", "abs(1)", "²", "9" * 99, "48/(48+", "48/77 ="],
)
def test_anything_else_is_refused_and_not_evaluated(read, text):
    with pytest.raises(Unreadable, match=r"Type an answer|could not be read as"):
        read(text)


@pytest.mark.parametrize("text", ["101", "150%", "106/81", "1/0"])
def test_a_proportion_is_at_most_everything(text):
    with pytest.raises(Unreadable, match="between 0% and 100%"):
        read_proportion(text)


@given(st.text("0123456789.,/% ", max_size=8) | st.text())
def test_any_text_is_a_proportion_or_a_refusal(text):
    with suppress(Unreadable):
        proportion = read_proportion(text)
        assert isnan(proportion) or 0 <= proportion <= 1
