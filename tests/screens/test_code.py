"""The code exercises: their checks, their diagnoses, their pictures and their notebook."""

import ast
import csv
import json
from types import SimpleNamespace

import numpy as np
import pytest
from nbclient import NotebookClient

from threshold_lab.hosts.site import learner
from threshold_lab.metrics import confusion_matrix
from threshold_lab.screens.code.checker import check, plain, same
from threshold_lab.screens.code.download import cases_csv, notebook
from threshold_lab.screens.code.expected_results import SLIPS
from threshold_lab.screens.code.tasks import tasks

from ..visit import COURSE, visit

each_task = pytest.mark.parametrize("task", tasks().values(), ids=tasks())


def attempt(id, source):
    return json.loads(json.dumps(learner.attempt(COURSE, id, source), allow_nan=False))


def sides(reply):
    track = json.loads(reply["picture"]["data"]["tracks"][0])
    values = track["fixed"] | track["moving"]
    return [
        {k.split(".", 1)[1]: v for k, v in values.items() if k.startswith(s) and "size" not in k}
        for s in ("yours", "ours")
    ]


@each_task
def test_the_solution_passes_and_draws_our_picture_and_the_starter_does_neither(task):
    solved, begun = attempt(task.id, task.solution), attempt(task.id, task.starter)
    assert (solved["isRight"], begun["isRight"]) == (True, False)
    assert sides(solved)[0] == sides(solved)[1] != sides(begun)[0]


@each_task
def test_each_slip_gets_its_own_diagnosis(task):
    assert task.slips.keys() == SLIPS[task.id].keys()
    for name, why in task.slips.items():
        is_right, said = check(SLIPS[task.id][name], task.spec)
        assert (is_right, said.splitlines()[0]) == (False, why)


@each_task
def test_the_library_call_gives_the_same(task):
    actual, scores = [1, 0, 1, 0, 0, 1], [0.9, 0.6, 0.5, 0.2, 0.1, 0.3]
    predicted = [int(score >= 0.5) for score in scores]
    given = {"actual": actual, "scores": scores, "predicted": predicted, "threshold": 0.5}
    given |= {
        "thresholds": sorted(scores),
        "fp_cost": 1,
        "fn_cost": 5,
        "tn": 2,
        "fp": 1,
        "fn": 1,
        "tp": 2,
    }
    names = task.starter.split("(")[1].split(")")[0].split(", ")
    ours = task.ours(*(given[name] for name in names))
    *lines, last = ast.parse(task.library).body
    exec("\n".join(map(ast.unparse, lines)), given)
    theirs = eval(ast.unparse(last), given)
    assert same(plain(np.transpose(theirs[:4])[::-1] if task.id == "sweep" else theirs), ours)


@pytest.mark.parametrize(
    ("id", "body", "said", "line"),
    [
        (
            "flag",
            "def flag(s, t):\n  return [x > t for x in s]",
            "equal to the threshold is predicted positive",
            0,
        ),
        (
            "flag",
            "import numpy as np\ndef flag(s, t):\n  return np.array(s) >= t",
            "is correct on all",
            0,
        ),
        ("flag", "def flag(s, t):\n  x = 1\n  return [x", "Line 3: SyntaxError", 3),
        ("flag", "def flag(s, t):\n  return nope", "Line 2: NameError", 2),
        ("flag", "def flags(s, t): pass", "no function called flag", 0),
        ("flag", "def flag(s, t):\n  return flag(s, t)", "RecursionError", (1, 2)),
        ("flag", "def flag(s, t):\n  return (x >= t for x in s)", "is correct on all", 0),
        ("flag", "t = input('Threshold?')", "no keyboard", 1),
        ("flag", "import not_installed", "not_installed is not available", 1),
        ("accuracy", "def accuracy(a, b, c, d):\n  return round((a+d)/(a+b+c+d), 2)", "rounded", 0),
        ("f1", "def f1(*c):\n  return sum(precision_recall(*c)) / 2", "(arithmetic) mean", 0),
        ("flag", "raise SystemExit", "Line 1: SystemExit", 1),
        ("flag", "def flag(s, t):\n  while t:\n    t += 1", "Does this loop ever end?", (2, 3)),
        (
            "flag",
            "def flag(s, t):\n  return '<b>'",
            "returned '<b>', but it should return [0, 1, 1]",
            0,
        ),
        ("f1", "def f1(tn, fp, fn, tp):\n  return 2*tp/(2*tp+fp+fn)", "f1(10, 0, 0, 0), which", 2),
        (
            "precision_recall",
            "def precision_recall(a, b, c, d):\n  return d/(d+c), d/(d+b)",
            "which gives recall",
            0,
        ),
    ],
)
def test_what_learners_write(id, body, said, line, monkeypatch):
    monkeypatch.setattr(learner, "SECONDS", 0.05 if "while" in body else 60)
    reply = attempt(id, body)
    assert said in reply["said"]
    assert reply["line"] in np.ravel(line)


def test_right_code_that_is_too_slow_for_the_picture_passes_within_one_limit(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(learner, "time", clock)
    source = """from threshold_lab.hosts.site.learner import time
def flag(scores, threshold):
    time.now += 2 * (len(scores) > 50)
    return [score >= threshold for score in scores]"""
    assert attempt("flag", source)["isRight"]
    assert clock.now < 2 * learner.SECONDS


@pytest.mark.parametrize("kind", ["fractions import Fraction", "decimal import Decimal"])
@pytest.mark.parametrize(("correct", "is_right"), [("tp + tn", True), ("tp", False)])
def test_an_exact_number_is_judged_and_drawn_like_a_float(kind, correct, is_right):
    source = f"from {kind} as Exact\ndef accuracy(tn, fp, fn, tp):\n"
    reply = attempt("accuracy", f"{source}  return Exact({correct}) / (tn + fp + fn + tp)")
    assert json.loads(json.dumps(reply))["isRight"] is is_right
    assert (sides(reply)[0] == sides(reply)[1]) is is_right


def test_printing_is_shown_and_bounded():
    reply = attempt("accuracy", "def accuracy(*counts):\n  print('x' * 900)")
    assert len(reply["printed"]) == learner.MOST_PRINTED
    assert reply["said"].startswith("Your function does not return anything")


@pytest.mark.parametrize("number", range(1, 9))
def test_the_page_renders_and_takes_no_code(number):
    page = visit(f"code?step={number}")
    assert page.text("heading") == list(tasks().values())[number - 1].title
    assert visit(f"code?step={number}&source=1/0").parts == page.parts


@pytest.mark.walk
@pytest.mark.parametrize("is_solved", [False, True])
def test_the_notebook_runs_and_checks_itself(is_solved, tmp_path):
    import nbformat  # here, because its two seconds would otherwise be spent by every worker

    book = nbformat.reads(notebook(), as_version=4)
    nbformat.validate(book)
    exercises = [cell for cell in book.cells if cell.id.startswith("exercise")]
    for cell, task in zip(exercises, tasks().values(), strict=True):
        cell.source = task.solution if is_solved else cell.source
    NotebookClient(book, resources={"metadata": {"path": tmp_path}}).execute()
    said = [cell.outputs[0].text for cell in book.cells if cell.id.startswith("check")]
    assert [text.startswith("Your function is correct") for text in said] == [is_solved] * len(
        tasks()
    )


@pytest.mark.parametrize("scenario", COURSE.scenarios.values(), ids=COURSE.scenarios)
def test_a_scenarios_csv_gives_the_labs_matrix(scenario):
    rows = list(csv.DictReader(cases_csv(scenario).splitlines()))
    flagged = [float(row["score"]) >= scenario.start for row in rows]
    actual = [int(row["truth"]) for row in rows]
    assert confusion_matrix(actual, flagged) == scenario.cases().at(scenario.start)
