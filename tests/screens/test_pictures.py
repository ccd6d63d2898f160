"""The home page's drawings, a lesson's last screen, and the marks that every picture shares."""

import re

import pytest

from threshold_lab.hosts.site.documents import document
from threshold_lab.hosts.site.first_paint import FirstStyles
from threshold_lab.hosts.site.states import HtmlFile
from threshold_lab.lessons import load
from threshold_lab.screens import render
from threshold_lab.teaching.query import Query
from threshold_lab.widgets.covers import cover
from threshold_lab.widgets.drawings import case_in, thing, visitor

from ..visit import COURSE, visit


def test_home_shows_every_cover_and_computes_no_lesson():
    course = load()
    markup = visit("", course).parts["course"].html
    for lesson in course.lessons.values():
        assert cover(lesson.folder) and cover(lesson.folder) in markup
        assert "figures" not in vars(lesson)
    assert set(re.findall(r"#(cast-[\w-]+)", markup)) == set(re.findall('id="(cast-.*?)"', markup))


@pytest.mark.parametrize("lesson", COURSE.lessons.values(), ids=COURSE.lessons)
def test_a_lesson_ends_with_its_abilities_and_the_ways_on(lesson):
    shown = visit(lesson.steps[-1].link)
    assert all(each in shown.text("finish") for each in lesson.read("abilities")["can"])
    links = {f"practice?topic={lesson.path}", f"notes?lesson={lesson.path}"}
    links |= {lesson.following.path} if lesson.following else set()
    assert links <= set(re.findall('href="(.*?)"', shown.parts["finish"].html))


def test_a_missed_sort_shows_the_learners_last_choices():
    step = next(e for e in COURSE.lessons["confusion-matrix"].steps if "sort" in e.written)
    text = visit(f"{step.link}&answer=1;1;1&answer=2;2;2").text("card")
    chosen = step.question.bins[1]
    for item in step.question.items:
        verdict = "which is correct" if item.bin == chosen else f"but the answer is “{item.bin}”"
        assert f"{item.text} You chose “{chosen}”, {verdict}." in text


def test_only_a_known_thief_has_a_mask():
    store, clinic = (COURSE.scenarios[id].story for id in ("guard-you", "clinic"))
    masked = [visitor(1, True), case_in(store, "tp"), case_in(store, "fn")]
    bare = [visitor(1), visitor(1, False), case_in(store, "fp"), case_in(clinic, "tp")]
    assert ['"mask"' in each for each in masked + bare] == [True] * 3 + [False] * 4


def test_a_thief_keeps_the_mask_in_a_large_crowd():
    store, clinic = (COURSE.scenarios[id].story for id in ("guard-you", "clinic"))
    cases = [(store, "fn"), (store.swapped(), "fp"), (store, "tn"), (clinic, "tp")]
    marks = [case_in(story, cell, as_mark=True) for story, cell in cases]
    assert ['"mask"' in each for each in marks] == [True, True, False, False]
    assert marks[0] in visit("threshold?step=2").parts["live"].html
    assert thing("shopper", True, as_mark=True) in visit("lab").parts["live"].html
    assert '"mask"' not in visit("lab?scenario=clinic").parts["live"].html


@pytest.mark.parametrize("address", ["https://a.example/ml", "https://a.example/ml/index.html"])
def test_a_sites_page_names_its_preview_in_full(monkeypatch, address):
    monkeypatch.setenv("THRESHOLD_LAB_URL", address)
    html_file, first = HtmlFile(""), (render(COURSE, "", Query.parse("")), False)
    page = document(COURSE, html_file, first, [html_file], "release", FirstStyles("", ""))
    assert 'property="og:image" content="https://a.example/ml/preview.png"' in page
    assert 'name="description" content="Learn how to evaluate a classifier' in page
    assert "og:image" not in document(
        COURSE, html_file, first, [html_file], "release", FirstStyles("", ""), is_packaged=True
    )


def test_the_summary_of_the_confusion_matrix_has_the_outcomes_colours():
    page = visit(COURSE.step("confusion-matrix/takeaways").link)
    html = "".join(part.html for part in page.parts.values())
    assert all(f'<td data-outcome="{cell}">' in html for cell in ("tn", "fp", "fn", "tp"))
