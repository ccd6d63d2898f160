"""Every chart has a text that states what it shows, and a table of its data."""

import pytest
from lxml import html

from threshold_lab.screens.lab import LAB_VIEWS
from threshold_lab.teaching.authoring.exercises import exercise
from threshold_lab.widgets.exhibit import exhibits

from ..visit import COURSE, visit

# A Plotly figure, a histogram's row, a drawn line, or points that are placed by their values.
DATA_MARKS = "//*[@data-figure or @data-row or @data-at or @data-height] | //polyline"
COVER = "ancestor::svg[contains(@class, 'cover')]"
# One bar or dot that stands beside its own number needs nothing more.
BAR_OR_DOT = "self::*[@data-at or @data-height]"
ITS_NUMBER = "ancestor::*[position() <= 3]//*[@data-text]"
TABLES = ".//table | .//*[@data-chart-table]"
FEWEST_WORDS = 8
OTHER_LINKS = [
    "",
    "cheat-sheet",
    "lab?show=metrics,curves,costs,population",
    *(f"lab?view={view}" for view in LAB_VIEWS),
]


def faults(markup):
    found = set()
    for mark in html.fromstring(f"<div>{markup}</div>").xpath(DATA_MARKS):
        if mark.xpath(COVER) or (mark.xpath(BAR_OR_DOT) and mark.xpath(ITS_NUMBER)):
            continue
        boxes = mark.xpath("ancestor::figure | ancestor::*[contains(@class, 'has-table')]")
        chart = (boxes or mark.xpath("ancestor::*[@class='exhibit']") or [mark.getparent()])[-1]
        name = chart.get("class") or chart.tag
        labels = chart.xpath("descendant-or-self::*[@role='img']/@aria-label")
        if not any(len(label.split()) >= FEWEST_WORDS for label in labels):
            found.add(f"{name}: no text")
        if not chart.xpath(TABLES):
            found.add(f"{name}: no table")
    return found


def faults_at(links):
    pages = {link: "".join(part.html for part in visit(link).parts.values()) for link in links}
    return {link: found for link, markup in pages.items() if (found := faults(markup))}


@pytest.mark.parametrize("path", COURSE.lessons)
def test_a_lessons_charts(path):
    assert faults_at(f"{step.link}&reveal=1" for step in COURSE.lessons[path].steps) == {}


def test_the_lab_and_the_other_pages():
    assert faults_at(OTHER_LINKS) == {}


def test_every_exercise_type():
    scenario = COURSE.scenarios["guard-you"]
    questions = [exercise(skill, scenario, "1") for skill in COURSE.skills.values()]
    markup = "".join(exhibits([*each.exhibits, *each.solution_exhibits]) for each in questions)
    assert "<polyline" in markup
    assert faults(markup) == set()


def test_a_chart_that_lacks_either_is_found():
    bare = '<figure class="plot"><svg role="img" aria-label="A chart"><polyline/></svg></figure>'
    assert faults(bare) == {"plot: no text", "plot: no table"}
