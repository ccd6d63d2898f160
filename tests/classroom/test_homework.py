"""The worksheet, its key and the Moodle quiz."""

import json
import math
import re
import shutil
import subprocess
import sys
from base64 import b64decode
from dataclasses import replace
from html import unescape
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from harness.server import ROOT
from threshold_lab.classroom.homework import homework_file
from threshold_lab.classroom.homework.gift import quiz
from threshold_lab.classroom.homework.worksheets import Homework
from threshold_lab.teaching.editions import NEWEST
from threshold_lab.teaching.query import Query
from threshold_lab.teaching.questions.fill_matrix import FillMatrix
from threshold_lab.teaching.questions.question import Choose, Option, Slip
from threshold_lab.teaching.questions.type_number import TypeNumber
from threshold_lab.teaching.scenarios.story import CELLS
from threshold_lab.widgets.exhibit import exhibits
from threshold_lab.widgets.formula import typeset
from threshold_lab.widgets.markup import markdown

from ..needs import needs
from ..visit import COURSE, visit, words

HOMEWORK = Homework(
    COURSE, tuple(COURSE.topics), length=len(COURSE.skills), variants=2, seed=864213, edition=NEWEST
)
PARSE = """const text = require("fs").readFileSync(0, "utf8");
console.log(JSON.stringify(require("gift-pegjs").parse(text)))"""


def questions(homework):
    return [each.question for turns in homework.worksheets.values() for each in turns]


def parse(gift):
    needs(shutil.which("node") and (ROOT / "node_modules").is_dir(), "needs Node.js and `npm ci`")
    done = subprocess.run(
        ["node", "-e", PARSE], input=gift, capture_output=True, encoding="utf-8", cwd=ROOT
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_seed_gives_the_same_homework_in_another_process():
    settings = HOMEWORK.topics, HOMEWORK.length, 2, HOMEWORK.seed, None, NEWEST
    code = f"""from threshold_lab.classroom.homework.worksheets import Homework
from threshold_lab.lessons import load
print(ascii(Homework(load(), *{settings}).key()))"""
    again = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert again.strip() == ascii(HOMEWORK.key())
    assert replace(HOMEWORK, seed=1).worksheet() != HOMEWORK.worksheet()


@pytest.mark.parametrize("seed", range(2))
def test_variants_ask_the_same_skills_in_other_words(seed):
    first, second = replace(HOMEWORK, seed=seed).worksheets.values()
    assert {each.skill.id for each in first} == set(COURSE.skills)
    for a, b in zip(first, second, strict=True):
        assert a.skill is b.skill
        assert a.question.wording != b.question.wording
        assert a.question.marks == b.question.marks


def test_topics_length_and_variants_are_kept_to():
    sheets = Homework(COURSE, ("accuracy",), length=5, variants=3, seed=0).worksheets
    topics = {letter: [each.skill.topic for each in turns] for letter, turns in sheets.items()}
    assert topics == dict.fromkeys("ABC", ["accuracy"] * 5)


def test_the_worksheet_holds_no_seed_link_or_answer():
    sheet = HOMEWORK.worksheet()
    assert not re.search(rf"{HOMEWORK.seed}|seed|href|http|practice", sheet, re.I)
    rest = words(sheet)
    for question in questions(HOMEWORK):
        texts = [markdown(question.given), exhibits(question.exhibits)]
        for each in [question, *getattr(question, "parts", ())]:
            texts += [each.prompt, *(option.text for option in getattr(each, "options", ()))]
        asked = words(" ".join(texts))
        assert asked in rest
        rest = rest.replace(asked, "", 1)
    # What is left is headings and blanks.
    assert not re.search(r"\d", rest.replace("a multiple of 5", ""))
    assert not any(question.solution in words(sheet) for question in questions(HOMEWORK))


def test_the_key_holds_each_solution_and_what_is_needed_to_make_it_again():
    key = words(HOMEWORK.key())
    assert f"Seed {HOMEWORK.seed}, topics: Accuracy; The confusion matrix;" in key
    for question in questions(HOMEWORK):
        assert words(exhibits(question.solution_exhibits)) in key
        for each in getattr(question, "parts", [question]):
            working = typeset(each.working)
            assert words(f"{each.prompt} {each.key}. {each.solution} {working}") in key


def test_each_variant_of_the_key_begins_with_its_own_short_answers():
    lists = re.findall(r'<ol class="short-answers">(.*?)</ol>', HOMEWORK.key(), re.DOTALL)
    for letter, listed in zip(HOMEWORK.worksheets, lists, strict=True):
        rows = re.findall(r"<li>(.*?)</li>", listed, re.DOTALL)
        for (_, question), row in zip(HOMEWORK.questions(letter), rows, strict=True):
            for each in getattr(question, "parts", [question]):
                assert words(each.key) in words(row)


def test_the_worksheet_draws_its_curves_and_titles_the_axes_of_every_matrix():
    sheet = HOMEWORK.worksheet()
    plots = [each for q in questions(HOMEWORK) for each in q.exhibits if "plot" in each]
    assert sheet.count("<svg") == len(plots) > 0
    assert "<script" not in sheet
    matrices = re.findall(r'<table class="counts".*?</table>', sheet, re.S)
    assert len(matrices) > sum(question.kind == "matrix" for question in questions(HOMEWORK)) > 0
    assert all("Actual" in matrix and "Predicted" in matrix for matrix in matrices)


def test_a_quiz_carries_a_curve_as_an_image_and_as_text():
    text = quiz(Homework(COURSE, ("curves",), 9, 1, 5, edition=NEWEST)).replace("\\", "")
    assert "<svg" not in text
    data, described = re.search(r'base64,([^"]*)"[^>]*></p> <p>(.*?)</p>', text).groups()
    drawing = ElementTree.fromstring(b64decode(data))
    assert len(drawing.findall(".//{http://www.w3.org/2000/svg}polyline")) == 3
    assert described.count("joins the points") == 3


def test_the_page_says_that_keys_are_not_secret():
    assert "keys are not secret" in visit("teach?view=homework").text("homework")


def feedback(choice):
    return unescape(choice["feedback"]["text"])


def check_choices(entry, question):
    assert entry["type"] == "MC"
    found = {unescape(c["text"]["text"]): (c["isCorrect"], feedback(c)) for c in entry["choices"]}
    wrong = {trap.given: (False, trap.slip.why) for trap in question.traps()}
    expected = {question.key: (True, "Correct.")} | wrong
    assert {text: found.pop(text) for text in expected} == expected
    for text, (is_right, why) in found.items():  # what fills a typed question's options
        assert isinstance(question, TypeNumber)
        assert why
        assert not is_right
        assert not question.mark(text).right


def check_numbers(entry, question, unit="", tolerance=0):
    """Moodle must mark each listed number as the app does."""
    assert entry["type"] == "Numerical"
    assert entry["choices"][0]["weight"] == 100
    for choice in entry["choices"]:
        verdict = question.mark(f"{choice['text']['number']}{unit}")
        assert choice["text"]["range"] == tolerance
        assert choice["weight"] == 100 * verdict.right
        assert feedback(choice) == ("Correct." if verdict.right else verdict.slip.why)


def check_cell(entry, question, cell):
    assert f"Give only {cell.upper()}." in entry["stem"]["text"]
    right, *wrong = entry["choices"]
    assert right["weight"] == 100
    assert (right["text"]["number"], right["text"]["range"]) == (getattr(question.matrix, cell), 0)
    slips = {(getattr(matrix, cell), slip.why) for matrix, slip in question.routes().items()}
    assert wrong
    for choice in wrong:
        assert choice["weight"] == 0
        assert choice["text"]["number"] != right["text"]["number"]
        assert (choice["text"]["number"], feedback(choice)) in slips


def test_an_independent_parser_reads_every_kind_of_exercise_as_the_app_marks_it():
    parsed = parse(quiz(HOMEWORK))
    categories = [entry["title"] for entry in parsed if entry["type"] == "Category"]
    assert categories == [f"Threshold Lab 864213/Variant {letter}" for letter in "AB"]
    entries, kinds = (entry for entry in parsed if entry["type"] != "Category"), set()
    wholes = questions(HOMEWORK)
    for whole, question in [(w, part) for w in wholes for part in getattr(w, "parts", [w])]:
        kind = question.kind
        facts = f"{markdown(whole.given)} {exhibits(whole.exhibits, exported=True)}"
        for cell in CELLS if isinstance(question, FillMatrix) else [None]:
            entry = next(entries)
            stem = words(entry["stem"]["text"])
            assert stem.startswith(words(f"{facts} {question.prompt}"))
            solution = unescape(entry["globalFeedback"]["text"])
            assert solution.startswith(whole.solution)
            assert all(
                text in solution for text in [question.solution, *question.working.splitlines()]
            )
            if cell:
                check_cell(entry, question, cell)
            elif isinstance(question, Choose):
                check_choices(entry, question)
            elif not isinstance(question, TypeNumber):
                check_numbers(entry, question)
                assert len(entry["choices"]) == len(question.slips)
            elif math.isnan(question.value) or entry["type"] == "MC":
                kind = "undefined"
                assert entry["choices"][-1]["text"]["text"] == "undefined"
                check_choices(entry, question)
            else:
                kind = question.unit
                precision = (
                    ("%", 0.5) if kind == "proportion" else ("", 0.005 * (not question.is_count))
                )
                check_numbers(entry, question, *precision)
                assert len(entry["choices"]) == 1 + len(question.routes)
        kinds.add(kind)
    assert next(entries, None) is None
    assert kinds == {"choose", "count", "proportion", "amount", "undefined", "matrix", "threshold"}


def test_the_characters_that_gift_reserves_survive():
    odd = "a ~ b = {c} # d: e < f & g"
    question = Choose(prompt=odd, solution=odd, options=(Option(odd), Option("no", Slip(odd))))
    sheets = {"A": [replace(HOMEWORK.worksheets["A"][0], question=question)]}
    _, entry = parse(
        quiz(SimpleNamespace(seed=1, worksheets=sheets, questions=lambda _: [("Odd", question)]))
    )
    assert words(entry["stem"]["text"]) == odd
    check_choices(entry, question)


def test_undefined_is_more_often_a_wrong_option_than_the_right_one():
    text = quiz(Homework(COURSE, ("precision-recall",), 9, 2, 5))
    assert 0 < text.count("\n=undefined#") < text.count("\n~undefined#")


@pytest.mark.parametrize("seed", [5, 6])
def test_the_options_look_alike_whether_or_not_undefined_is_right(seed):
    entries = quiz(Homework(COURSE, ("precision-recall",), 12, 8, seed)).split("\n\n")
    questions = [re.findall(r"\n[=~]([^#]*)#", entry) for entry in entries if "undefined#" in entry]
    assert len(questions) == 96
    for options in questions:
        assert len(options) == len(set(options)) == 7
        assert (options[0], *options[-2:]) == ("0%", "100%", "undefined")


def test_a_sheet_and_its_key_share_a_code_that_other_settings_do_not_have():
    others = [{"seed": 1}, {"length": 3}, {"variants": 5}, {"topics": ("curves",)}]
    assert HOMEWORK.code not in [replace(HOMEWORK, **change).code for change in others]
    for paper in (HOMEWORK.worksheet(), HOMEWORK.key()):
        heads = [words(head) for head in re.findall("<thead><tr><td>.*?</thead>", paper, re.S)]
        assert len(heads) == HOMEWORK.variants
        assert all(f"Sheet {HOMEWORK.code} · Variant" in head for head in heads)
    shorter = replace(HOMEWORK, length=12)
    query, *_ = re.findall(r"/teach\?(\S+)", words(shorter.key()))
    assert homework_file(COURSE, "key", Query.parse(query)).text == shorter.key()


def test_a_key_is_named_after_its_worksheet():
    query = Query({"seed": ["864213"]})
    worksheet, key = (homework_file(COURSE, paper, query).name for paper in ("worksheet", "key"))
    assert key == worksheet.replace("worksheet", "key")
