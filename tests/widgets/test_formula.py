"""A formula is typeset as it was typed, and what is typed in it stays text."""

import re

import pytest

from threshold_lab.metrics import Matrix
from threshold_lab.teaching.glossary import formula
from threshold_lab.teaching.text.formulas import parse
from threshold_lab.widgets.formula import typeset
from threshold_lab.widgets.markup import markdown


def outline(markup):
    """Only the fractions, roots and scripts keep their tags."""
    return "".join(re.sub(r"</?(?!/|mfrac|msqrt|msup|msub)[^>]*>", "", str(markup)).split())


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("a / (b + c)", "<mfrac>ab+c</mfrac>"),
        ("2 × a × b / (a + b)", "<mfrac>2×a×ba+b</mfrac>"),
        ("a / b + c", "<mfrac>ab</mfrac>+c"),
        ("(1 + β^2) × x_(i + 1)", "(1+<msup>β2</msup>)×<msub>xi+1</msub>"),
        ("−ln(1 − p) ≈ √(a × b)", "−ln(1−p)≈<msqrt>a×b</msqrt>"),
        ("R&D = 1", "R&amp;D=1"),
    ],
)
def test_operators_bind_as_in_arithmetic(typed, shown):
    assert outline(typeset(typed)) == shown


@pytest.mark.parametrize("typed", ["(a + b", "a + ", "a / b)", "(a) b", ""])
def test_a_mistyped_formula_is_refused(typed):
    with pytest.raises(ValueError, match="formula"):
        parse(typed)


def test_a_metrics_formula_comes_in_words_in_symbols_and_in_numbers():
    shown = markdown(formula("precision", Matrix(tp=81, fp=25, fn=24, tn=870)))
    assert outline(shown) == (
        "Precision=<mfrac>truepositivesallpredictedpositives</mfrac>"
        "Precision=<mfrac>TPTP+FP</mfrac>=<mfrac>8181+25</mfrac>=76.4%"
    )


def test_a_result_wraps_together_with_its_working():
    (together,) = re.findall("<span>.*</span>", typeset("Recall = a / b = 1 / 2 = 50%"))
    assert outline(together) == "=<mfrac>12</mfrac>=50%"
