"""The tries that a card allows."""

import re
from urllib.parse import urlencode

from threshold_lab.widgets.card import say

from ..visit import COURSE, visit


def card(*answers):
    link = COURSE.step("precision-recall/check-nothing-flagged").link
    page = visit(f"{link}&{urlencode({'answer': answers}, doseq=True)}")
    return page.text("card"), page.parts["card"].data["result"]


def test_unreadable_input_costs_no_try():
    text, result = card("dunno", "", "200%")
    assert "This did not count as one of your tries." in text
    assert result is None
    text, result = card("dunno", "eh", "undefined")
    assert "Correct undefined" in text
    assert result["right"]


def test_a_hint_follows_one_miss_and_the_solution_a_second():
    solution = COURSE.step("precision-recall/check-nothing-flagged").question.solution
    text, _ = card("0", "dunno")
    assert "You have one more try." in text
    assert solution not in text
    text, result = card("0", "1", "undefined")
    assert f"Answer undefined {solution}" in text
    assert result == {"given": "0%", "right": False, "misconception": "zero-over-zero"}


def test_the_same_answer_again_costs_no_try():
    text, _ = card("0", "0%")
    assert "You have already tried that answer. This did not count as one of your tries." in text
    assert "Correct on the second try" in card("0", "0%", "no answer")[0]


def test_a_missed_matrix_is_corrected_cell_by_cell():
    step = COURSE.step("confusion-matrix/check-fill-from-story")
    m = step.question.matrix
    text = visit(f"{step.link}&answer={m.tn};{m.fp};0;{m.tp}&reveal=1").text("card")
    assert f"TN {m.tn} FP {m.fp} Thief FN {m.fn} , not 0 TP {m.tp}" in text


def test_the_example_of_how_to_type_a_proportion_is_no_steps_answer():
    example = re.search(r"\d+%", say("proportion"))[0]
    questions = [
        part for step in COURSE.steps for part in getattr(step.question, "parts", [step.question])
    ]
    typed = [
        each for each in questions if each and each.kind == "number" and each.unit == "proportion"
    ]
    assert typed
    assert [each.prompt for each in typed if each.mark(example).right] == []
