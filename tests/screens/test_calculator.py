"""The calculator's script gives what `metrics` gives, and reads input as people type it."""

import random
from itertools import product

import pytest

from threshold_lab.metrics import Matrix, confusion_matrix
from threshold_lab.screens.calculator import METRICS
from threshold_lab.teaching.glossary import metric
from threshold_lab.teaching.scenarios.story import CELLS

from ..node import in_node
from ..visit import visit

DATA = visit("calculator").parts["calculator"].data
NUMBERS = 'import { decimal, evaluate, percent } from "./screens/calculator/numbers.js";'


def test_every_result_is_shown_as_metrics_and_display_would_show_it():
    dice = random.Random(7)
    counts = [*product((0, 1, 3, 15), repeat=4)][1:]  # empty rows and columns, and halves to round
    counts += [[dice.randrange(10 ** dice.randrange(10)) + 1 for _ in CELLS] for _ in range(1500)]
    cases = [(dict(zip(CELLS, each, strict=True)), dice.choice([0.5, 1, 2])) for each in counts]
    values = [{c.upper(): n for c, n in cells.items()} | {"β": beta} for cells, beta in cases]
    shown = in_node(
        NUMBERS
        + """const shown = cases.map((values) => Object.values(metrics).map((each) => {
          const value = evaluate(each.tree, values);
          return Number.isNaN(value) ? "undefined" : (each.isPercent ? percent : decimal)(value);
        }));
        console.log(JSON.stringify(shown));""",
        cases=values,
        metrics=DATA["metrics"],
    )
    for (cells, beta), results in zip(cases, shown, strict=True):
        matrix = Matrix(**cells)
        exact = {
            id: matrix.f_beta(beta) if id == "f_beta" else getattr(matrix, id) for id in METRICS
        }
        assert results == [metric(id).show(value) for id, value in exact.items()], cells


def test_the_counts_from_three_rates_have_those_rates():
    rates = {"prevalence": 0.008, "sensitivity": 0.9, "specificity": 0.93, "cases": 1000}
    cells = in_node(
        NUMBERS + "console.log(JSON.stringify(trees.map((tree) => evaluate(tree, rates))));",
        trees=[DATA["cellsFromRates"][cell] for cell in CELLS],
        rates=rates,
    )
    matrix = Matrix(**dict(zip(CELLS, cells, strict=True)))
    found = [matrix.prevalence, matrix.recall, matrix.specificity, matrix.total]
    assert found == pytest.approx(list(rates.values()))


def read(function, calls):
    """Each call's value, or the name of the problem that it reports."""
    return in_node(
        """import * as reading from "./screens/calculator/reading.js";
        const results = calls.map((call) => {
          try { return reading[name](...call); }
          catch (error) { return error.message.replace("calculator.", ""); }
        });
        console.log(JSON.stringify(results));""",
        name=function,
        calls=calls,
    )


def test_counts_as_people_type_them():
    typed = {"81": 81, " 1,400 ": 1400, "1 400": 1400, "1.400": 1400, "８１": 81, "81.0": 81}  # noqa: RUF001
    typed |= dict.fromkeys(["-1", "2.5", "1,40", "ten", "1e3", "2000000000"], "not_a_count")
    typed |= {"": "missing"}
    assert read("readCount", [[text, "TP"] for text in typed]) == list(typed.values())


def test_rates_as_people_type_them():
    typed = {"90": 0.9, "90 %": 0.9, "12,5": 0.125, "9/10": 0.9, "1 in 1,000": 0.001, "0.5%": 0.005}
    typed |= dict.fromkeys(["101", "-5", "high", "3/2", "0/0"], "not_a_percentage")
    typed |= {"0.9": "maybe_a_proportion", "1": "maybe_a_proportion", "0": 0}
    assert read("readRate", [[text, "Sensitivity", False] for text in typed]) == [*typed.values()]
    assert read("readRate", [["0.5", "Prevalence", True]]) == [0.005]


def test_lists_as_people_paste_them():
    digits = ["1, 0, 1", "1 0 1", "1\r\n0\r\n\r\n1\r\n", "1\t0\t1", "1;0;1", "101", "[1. 0.\n 1.]"]
    digits += ["y = [1, 0, 1]", "array([1, 0, 1], dtype=int64)", "c(1, 0, 1)", "y <- c(1,0,1)"]
    assert read("readLabels", [[text, ""] for text in digits]) == [["1", "0", "1"]] * len(digits)
    words = ["Spam, not spam", "spam\nNot spam", "['spam', 'not spam']", "['spam' 'not spam']"]
    words += ["[spam, not spam]"]
    assert read("readLabels", [[text, ""] for text in words]) == [["spam", "not spam"]] * len(words)
    assert read("readLabels", [["+ − +", ""], ["[ True False]", ""], ["1" * 1_000_001, ""]]) == [
        ["+", "-", "+"],
        ["true", "false"],
        "too_long",
    ]


def test_lists_that_do_not_make_one_matrix_are_refused():
    pairs = [[["1", "0"], ["1"]], [["yes", "no"], ["1", "0"]]]
    assert read("classesOf", pairs) == ["unequal", "many_classes"]


def test_only_a_conventional_pair_proposes_the_positive_class():
    pairs = [["0", "1"], ["-1", "1"], ["n", "p"], ["cat", "dog"], ["1", "2"], ["0"]]
    assert read("usualPositive", [[pair] for pair in pairs]) == ["1", "1", "p", "", "", ""]


def test_the_tally_is_that_of_metrics():
    dice = random.Random(7)
    actual, predicted = ([dice.randrange(2) for _ in range(50)] for _ in range(2))
    matrix = confusion_matrix(actual, predicted)
    assert read("tally", [[actual, predicted, 1]]) == [
        {cell.upper(): getattr(matrix, cell) for cell in CELLS}
    ]
