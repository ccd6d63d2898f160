"""What is written beside a metric agrees with its value."""

from math import nan, sqrt
from pathlib import Path

import pytest

from threshold_lab.metrics import Matrix
from threshold_lab.teaching import glossary
from threshold_lab.teaching.glossary import metric
from threshold_lab.teaching.scenarios.story import CELLS
from threshold_lab.teaching.text.words import read_toml
from threshold_lab.widgets.rates import readout

from ..visit import COURSE

STORE = COURSE.scenarios["guard-you"].story
NAMES = read_toml(Path(glossary.__file__).with_suffix(".toml"))
FRACTIONS = [name for name in NAMES if metric(name).part]
MATRIX = Matrix(tp=7, fp=19, fn=43, tn=1201)  # no two groups of cells have the same sum


def evaluate(text):
    return eval(text.replace(",", "").replace("×", "*").replace("−", "-"), {"sqrt": sqrt})


@pytest.mark.parametrize("name", FRACTIONS)
def test_the_fraction_evaluates_to_the_metric(name):
    frame = readout(MATRIX, STORE, [name])
    part, whole = (evaluate(frame[f"{name}.{side}"]) for side in ("part", "whole"))
    assert part / whole == pytest.approx(getattr(MATRIX, name))


@pytest.mark.parametrize("name", FRACTIONS)
def test_the_cells_that_light_up_are_those_in_the_fraction(name):
    this = metric(name)
    for text, cells in [(this.part, this.part_cells), (this.whole, this.whole_cells)]:
        assert set(cells) == {cell for cell in CELLS if f"{{{cell}}}" in text or "total" in text}


@pytest.mark.parametrize("name", [name for name in NAMES if metric(name).formula])
def test_the_formula_with_its_numbers_evaluates_to_the_metric(name):
    numbers = metric(name).substituted(MATRIX).replace("√", "sqrt").replace("β^2", "9")
    value = MATRIX.f_beta(3) if name == "f_beta" else getattr(MATRIX, name)
    assert evaluate(numbers) == pytest.approx(value)


def test_undefined_comes_with_its_reason():
    assert metric("precision").note(nan, STORE) == "Nobody was stopped"
    assert metric("recall").note(nan, STORE) == "There are no thieves"


def test_accuracy_stands_beside_its_baseline():
    assert (
        readout(Matrix(tn=870, fp=25, fn=24, tp=81), STORE)["accuracy.note"]
        == "Baseline (always predict negative): 89.5%"
    )
