"""The exercises of several parts, solved by scikit-learn from only what the learner is shown."""

import re
from itertools import product

import numpy as np
import pytest
from sklearn import metrics as oracle

from threshold_lab.teaching.authoring.exercises import exercise
from threshold_lab.teaching.editions import NEWEST
from threshold_lab.teaching.practice import turn

from ..visit import COURSE

SEEDS = range(40)
POSITIVE = {"1", "+", "Thief", "Pass", "Yes", "Good", "R"}


def drawn(skill):
    story, everything = COURSE.scenarios["guard-you"], frozenset(COURSE.lessons)
    return [exercise(COURSE.skills[skill], story, str(seed), everything) for seed in SEEDS]


def cells_of(question):
    """Each cell's text, by its actual and its predicted class."""
    matrix = question.exhibits[-1]["matrix"]
    cells = np.array(matrix["cells"], dtype=str)
    cells = cells.T if matrix["transposed"] else cells
    return dict(zip(product(matrix["classes"], repeat=2), cells.flat, strict=True))


def labels(cells):
    pairs = [pair for pair, count in cells.items() for _ in range(int(count.replace(",", "")))]
    return np.array(pairs).T


def binary(names):
    return np.isin(names, list(POSITIVE))


def columns(question):
    return list(zip(*(entry["row"] for entry in question.exhibits[0]["table"][1:]), strict=True))


def numbers(text):
    return [float(found.replace(",", "")) for found in re.findall(r"\d[\d,]*(?:\.\d+)?", text)]


def values(question):
    return [part.value for part in question.parts]


def score(prompt, actual, predicted):
    """The metric that a text names."""
    recall = oracle.recall_score
    named = {
        "balanced accuracy": oracle.balanced_accuracy_score,
        "accuracy": oracle.accuracy_score,
        "error rate": oracle.zero_one_loss,
        "precision": oracle.precision_score,
        "recall|sensitivity": recall,
        "specificity": lambda a, p: recall(~a, ~p),
        "false positive rate|fpr": lambda a, p: recall(~a, p),
        "false negative rate": lambda a, p: recall(a, ~p),
        "tpr": recall,
        "f1": oracle.f1_score,
        "f-beta": lambda a, p: oracle.fbeta_score(a, p, beta=numbers(prompt)[0]),
        "mcc": oracle.matthews_corrcoef,
    }
    metric = next(metric for name, metric in named.items() if re.search(name, prompt.lower()))
    return metric(actual, predicted)


def test_from_a_table_in_every_layout():
    layouts, prompts = set(), set()
    for question in drawn("from-a-table"):
        actual, predicted = binary(labels(cells_of(question)))
        wanted = [score(part.prompt, actual, predicted) for part in question.parts]
        assert values(question) == pytest.approx(wanted)
        matrix = question.exhibits[0]["matrix"]
        layouts.add((matrix["transposed"], matrix["classes"][0]))
        prompts |= {part.prompt for part in question.parts}
    assert {(turned, first in POSITIVE) for turned, first in layouts} == set(
        product([True, False], repeat=2)
    )
    assert {first for _, first in layouts} == {"0", "1", "+", "−", "Thief", "Shopper"}
    for name in ("accuracy", "error rate", "specificity", "F1", "F-beta", "MCC"):
        assert any(name in prompt for prompt in prompts)


def test_tally_labels():
    for question in drawn("tally-labels"):
        _, actual, predicted = columns(question)
        pairs = list(zip(actual, predicted, strict=True))
        counted = {text: pairs.count(pair) for pair, text in cells_of(question).items()}
        _, fp, fn, _ = oracle.confusion_matrix(binary(actual), binary(predicted)).ravel()
        errors = fp if re.search("false pos|Type I ", question.parts[4].prompt) else fn
        wanted = [counted[f"({letter})"] for letter in "abcd"]
        wanted += [errors, oracle.accuracy_score(actual, predicted)]
        assert values(question) == pytest.approx(wanted)


def test_missing_cells_give_exactly_the_stated_metrics():
    for question in drawn("missing-cells"):
        answers = {f"({letter})": part.key for letter, part in question.lettered.items()}
        assert all(f"({k})" in p.prompt for k, p in question.lettered.items() if "cell" in p.prompt)
        filled = {pair: answers.get(text, text) for pair, text in cells_of(question).items()}
        actual, predicted = binary(labels(filled))
        assert len(actual) == numbers(question.given)[0]
        stated = re.findall(r"its (\w+) is ([\d.]+)%", question.given, re.I)
        assert len(stated) == 2
        for name, percent in stated:
            assert 100 * score(name, actual, predicted) == pytest.approx(float(percent))
        told = re.search(r"of which (\d+)", question.given)
        assert actual.sum() == (int(told[1]) if told else question.parts[0].value)
        last = question.parts[-1]
        assert last.value == pytest.approx(score(last.prompt, actual, predicted))


def test_a_formula_is_matched_to_the_metric_that_it_calculates():
    counts = {"TP": 7, "FP": 2, "FN": 4, "TN": 18}
    cells = {("1", "1"): "7", ("0", "1"): "2", ("1", "0"): "4", ("0", "0"): "18"}
    actual, predicted = binary(labels(cells))
    parts = [part for question in drawn("match-the-term") for part in question.parts]
    formulas = {(m[1], p.key) for p in parts if (m := re.search(r"calculated as (.*)\?", p.prompt))}
    assert len(formulas) > 6
    for formula, name in formulas:
        wanted = actual.mean() if name == "Prevalence" else score(name, actual, predicted)
        assert eval(formula.replace("×", "*"), counts) == pytest.approx(wanted)


def test_which_metric_has_one_answer_that_fits_the_costly_error():
    found = set()
    for question in drawn("which-metric"):
        total, positives = map(int, numbers(question.given))
        actual = np.arange(total) < positives
        baseline, error, metric, _ = question.parts
        assert baseline.value == pytest.approx(oracle.accuracy_score(actual, actual & False))
        assert metric.key != "Accuracy" or 0.4 < actual.mean() < 0.6
        assert metric.key != "F1" or actual.mean() < 0.1
        found.add((metric.key, error.key))
    assert found == {
        ("Accuracy", "They cost about the same"),
        ("F1", "They cost about the same"),
        ("Precision", "A false positive"),
        ("Recall", "A false negative"),
        ("ROC AUC", "It is not known yet"),
    }


def test_roc_by_hand():
    for question in drawn("roc-by-hand"):
        _, scores, classes = columns(question)
        actual, scores = binary(classes), np.array(scores, dtype=float)
        *rates, auc = question.parts
        for part in rates:
            predicted = scores >= numbers(part.prompt)[0]
            assert part.value == pytest.approx(score(part.prompt, actual, predicted))
        assert auc.value == pytest.approx(oracle.roc_auc_score(actual, scores))
        fpr, tpr, _ = oracle.roc_curve(actual, scores, drop_intermediate=False)
        plot = question.solution_exhibits[0]["plot"]
        assert np.allclose(plot["curves"][0]["points"], np.column_stack([fpr, tpr]))
        marked = [value for mark in plot["marks"] for value in mark["at"][::-1]]
        assert marked == [part.value for part in rates]


def test_read_a_curve():
    kinds = set()
    for question in drawn("read-a-curve"):
        plot, (positives, negatives) = question.exhibits[0]["plot"], numbers(question.given)
        kinds.add(is_roc := "ROC" in question.given)
        best, guessing, area, extreme, allowed, false_positives = question.parts
        areas = {e["name"]: oracle.auc(*np.transpose(e["points"])) for e in plot["curves"]}
        assert best.key == max(areas, key=areas.get)
        chance = 0.5 if is_roc else positives / (positives + negatives)
        assert areas[guessing.key] == pytest.approx(chance) == area.value
        marks = {f"Point {mark['name']}": mark["at"] for mark in plot["marks"]}
        assert np.allclose(np.round(list(marks.values()), 1), list(marks.values()))
        recall = {name: y if is_roc else x for name, (x, y) in marks.items()}
        assert extreme.key == (min if "highest" in extreme.prompt else max)(marks, key=recall.get)
        (bound,) = numbers(allowed.prompt)
        meeting = [name for name, (x, y) in marks.items() if (x <= bound if is_roc else y >= bound)]
        assert allowed.key == max(meeting, key=recall.get)
        x, y = marks[f"Point {false_positives.prompt[-2]}"]
        wanted = x * negatives if is_roc else x * positives * (1 - y) / y
        assert false_positives.value == pytest.approx(wanted)
    assert kinds == {True, False}


def test_expected_value():
    for question in drawn("expected-value"):
        actual, predicted = binary(labels(cells_of(question)))
        gain, loss, miss, *_ = [*map(int, re.findall(r"(\d+) dollar", question.given)), 0]
        worth = np.array([[0, -loss], [-miss, gain]])
        total = (oracle.confusion_matrix(actual, predicted) * worth).sum()
        everyone = (oracle.confusion_matrix(actual, actual | True) * worth).sum()
        *amounts, even = values(question)
        assert amounts == pytest.approx([total, total / len(actual), everyone])
        assert even * gain == pytest.approx((1 - even) * loss)


def test_kappa_from_labels():
    questions = drawn("kappa-from-labels")
    assert {"table" in question.exhibits[0] for question in questions} == {True, False}
    for question in questions:
        is_listed = "table" in question.exhibits[0]
        first, second = np.array(columns(question)[1:]) if is_listed else labels(cells_of(question))
        chance = np.mean(first[:, None] == second)
        wanted = [np.mean(first == second), chance, oracle.cohen_kappa_score(first, second)]
        assert values(question) == pytest.approx(wanted)


def test_mean_average_precision():
    for question in drawn("mean-average-precision"):
        ranks, *lists = columns(question)
        totals = map(int, re.findall(r"(\d) pages are relevant", question.given))
        precisions = [
            oracle.average_precision_score(found, -np.array(ranks)) * found.sum() / total
            for found, total in zip(binary(lists), totals, strict=True)
        ]
        top = binary(lists[0])[: int(numbers(question.parts[0].prompt)[0])].mean()
        assert values(question) == pytest.approx([top, *precisions, np.mean(precisions)])


def test_multiclass_table():
    for question in drawn("multiclass-table"):
        actual, predicted = labels(cells_of(question))
        name = re.search("“(.*)”", question.parts[0].prompt)[1]
        *own, _ = oracle.precision_recall_fscore_support(actual, predicted, labels=[name])
        means = [oracle.recall_score(actual, predicted, average=how) for how in ("macro", "micro")]
        assert values(question) == pytest.approx([*np.ravel(own), *means])


@pytest.mark.parametrize(
    ("topic", "later"),
    [
        ("confusion-matrix", r"precision|recall|F1|specificity|\brate\b(?<!error rate)"),
        ("precision-recall", "F1|F-|MCC|balanced|specificity|(positive|negative) rate|prevalence"),
        ("which-mistake", "F1|F-beta|MCC|specificity|(positive|negative) rate|AUC"),
        ("f-score", "specificity|(positive|negative) rate|AUC"),
    ],
)
def test_a_lessons_own_practice_asks_for_nothing_that_a_later_lesson_teaches(topic, later):
    turns = [turn(COURSE, 3, number, [topic], edition=NEWEST) for number in range(1, 40)]
    parts = [part for each in turns for part in getattr(each.question, "parts", ())]
    assert parts
    for part in parts:
        options = [option.text for option in getattr(part, "options", ())]
        assert not re.search(later, " ".join([part.prompt, *options]), re.I)


@pytest.mark.parametrize("skill", [s.id for s in COURSE.skills.values() if "parts" in s.written])
def test_every_part_has_a_worked_solution_and_a_step_that_teaches_it(skill):
    for question in drawn(skill):
        assert question.marks == drawn(skill)[0].marks
        for part in question.parts:
            assert part.working or part.solution or part.kind == "choose"
            assert not COURSE.step_for(COURSE.skills[skill], None, part).skill
            assert part.kind == "choose" or len(part.key) < question.longest_field
