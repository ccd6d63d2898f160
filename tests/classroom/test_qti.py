"""The Canvas package, read by the rules of Canvas's importer (gems/plugins/qti_exporter)."""

import base64
import io
import json
import re
from dataclasses import replace
from functools import cache
from html import unescape
from xml.etree import ElementTree
from zipfile import ZipFile

from threshold_lab.classroom.homework import homework_file
from threshold_lab.classroom.homework.items import quiz_items
from threshold_lab.classroom.homework.qti import package
from threshold_lab.classroom.homework.worksheets import Homework
from threshold_lab.hosts.site.requests import answer
from threshold_lab.teaching.query import Query
from threshold_lab.teaching.questions.question import Choose, Option, Slip

from ..own import LOANS, linked
from ..visit import COURSE, words
from .test_homework import HOMEWORK

SMALL = Homework(COURSE, ("accuracy",), length=2, variants=2, seed=864213)


def quizzes(zipped):
    archive = ZipFile(io.BytesIO(zipped))
    manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
    files = manifest.findall(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file")
    assert len(files) == len(archive.namelist()) - 1
    return [ElementTree.fromstring(archive.read(file.get("href")))[0] for file in files]


def elements(zipped):
    return [item for quiz in quizzes(zipped) for item in quiz.findall(".//{*}item")]


@cache
def pairs(kind):
    items = [item for variant in quiz_items(HOMEWORK).values() for item in variant]
    both = zip(elements(package(HOMEWORK)), items, strict=True)
    return [pair for pair in both if pair[0].findtext(".//{*}fieldentry") == kind]


def feedback(element):
    boxes = element.findall("{*}itemfeedback")
    return {box.get("ident"): unescape(re.sub("<[^>]*>", "", box[0][0][0].text)) for box in boxes}


def rules(element):
    """Each rule that names an answer: the rule, whether it scores, and its feedback."""
    return [
        (rule, rule.findtext("{*}setvar") == "100", feedback(element)[rule[-1].get("linkrefid")])
        for rule in element.findall(".//{*}respcondition")
        if rule.find(".//{*}other") is None
    ]


def test_every_item_has_a_known_type_its_stem_and_its_solution():
    both = pairs("numerical_question") + pairs("multiple_choice_question")
    assert len(both) == sum(map(len, quiz_items(HOMEWORK).values()))
    for element, item in both:
        assert (
            element.findtext("{*}presentation/{*}material/{*}mattext") == f"<div>{item.stem}</div>"
        )
        assert feedback(element)["general_fb"] == item.solution


def test_each_option_has_its_mark_and_its_feedback():
    assert pairs("multiple_choice_question")
    for element, item in pairs("multiple_choice_question"):
        marks = {rule.findtext(".//{*}varequal"): rest for rule, *rest in rules(element)}
        options = element.findall(".//{*}response_label")
        assert [(o[0][0].text, *marks[o.get("ident")]) for o in options] == list(item.answers)
        assert sum(is_right for is_right, _ in marks.values()) == 1


def test_only_right_numbers_are_listed_since_canvas_scores_every_listed_one():
    assert {item.tolerance for _, item in pairs("numerical_question")} == {0, 0.005, 0.5}
    for element, item in pairs("numerical_question"):
        listed = [(rule.findtext(".//{*}or/{*}varequal"), *rest) for rule, *rest in rules(element)]
        assert listed == [each for each in item.answers if each.is_right]
        for rule, *_ in rules(element):
            exact, low, high = (float(e.text) for e in rule.findall(".//*[@respident]"))
            assert round(exact - low, 9) == round(high - exact, 9) == item.tolerance
        for wrong in (each for each in item.answers if not each.is_right):
            told = rf" {re.escape(wrong.text)}( or [-\d.]+)*: {re.escape(wrong.feedback)}"
            assert re.search(told, feedback(element)["general_incorrect_fb"])


def test_titles_hide_the_seed_and_only_the_same_homework_has_the_same_ids():
    assert package(SMALL) == package(replace(SMALL))
    titles = [quiz.get("title") for quiz in quizzes(package(SMALL))]
    assert titles == [f"Judging a classifier: {SMALL.code}, variant {letter}" for letter in "AB"]
    ids = [e.get("ident") for h in (SMALL, replace(SMALL, seed=1)) for e in elements(package(h))]
    assert len(ids) == len(set(ids))


def test_an_instructors_words_stay_text():
    odd = "<b>*é*&amp;]]>\"'"
    story = linked(LOANS | {key: [f"{key[0]}{odd}", f"{key[0]}s{odd}"] for key in ("positive",)})
    file = homework_file(COURSE, "qti", Query.parse(f"story={story}&seed=1&variants=1"))
    found = [e for item in elements(file.binary) for e in item.findall(".//*[@texttype]")]
    html = "".join(each.text for each in found if each.get("texttype") == "text/html")
    assert odd in words(html)
    assert not re.search("<b>|<em>é", html)


def test_a_character_that_xml_cannot_hold_does_not_break_the_package():
    odd = "a\x01b\uffff"
    homework = replace(SMALL)
    question = Choose(prompt=odd, solution=odd, options=(Option(odd), Option("no", Slip(odd))))
    homework.worksheets["A"][0] = replace(homework.worksheets["A"][0], question=question)
    assert feedback(elements(package(homework))[0])["general_fb"] == "a\ufffdb\ufffd"


def test_the_sites_worker_carries_the_bytes():
    link = "homework/qti?topics=accuracy&questions=2&seed=864213"
    assert base64.b64decode(json.loads(answer("file", link, 0))["binary"]) == package(SMALL)
