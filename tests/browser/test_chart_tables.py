"""A chart's table is built in the browser, and has the numbers that Python drew."""

import pytest
from playwright.sync_api import expect

from threshold_lab.teaching.text import display

from ..visit import COURSE, visit
from .tour import BROKEN, probe, serious_findings, settle, turn_to

pytestmark = pytest.mark.walk
CELLS = "rows => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"


def read(page, opener):
    """The headings and the rows of the first table. Closing it gives the focus back."""
    opener.press("Enter")
    table = page.get_by_role("dialog").get_by_role("table").first
    expect(table).to_be_visible()
    rows = table.locator("tr").evaluate_all(CELLS)
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()
    return rows


def test_the_labs_tables_have_the_numbers_of_metrics(page):
    cases = COURSE.scenarios["guard-you"].cases()
    page.goto("/lab?scenario=guard-you&show=curves")
    settle(page)
    headings, *rows = read(page, page.get_by_role("button", name="data: Precision, Recall"))
    assert headings == ["Threshold", "Precision", "Recall"]
    assert rows == [
        [str(at), display.percent(cases.at(at).precision), display.percent(cases.at(at).recall)]
        for at in range(101)
    ]
    opener = page.get_by_role("button", name="against False positive rate")
    points = [[float(cell[:-1]) / 100 for cell in row] for row in read(page, opener)[1:]]
    matrix = cases.at(50)
    assert pytest.approx([matrix.false_positive_rate, matrix.recall], abs=0.0005) in points
    opener.click()
    assert serious_findings(page) + probe(page, "dialogFaults") == []


def test_every_chart_of_the_lessons_has_a_table_with_a_value_in_each_cell(page):
    links = {f"{step.link}&reveal=1": step for step in COURSE.steps if not step.skill}
    page.goto("/join")
    settle(page)
    opened = 0
    for link, step in links.items():
        if not any("data-chart-table" in part.html for part in visit(link).parts.values()):
            continue
        turn_to(page, link, step.heading)
        for opener in page.locator("[data-chart-table]:visible").all():
            cells = [cell for row in read(page, opener) for cell in row]
            assert all(cells) and not BROKEN.search(" ".join(cells)), link
            opened += 1
    assert opened > 20


def test_no_table_gives_an_answer_away(page):
    page.goto(f"/{COURSE.step('which-mistake/cheapest').link}")
    settle(page)
    expect(page.locator("[data-chart-table]")).to_have_count(1)
    expect(page.locator("[data-chart-table]")).to_be_hidden()


def test_the_crowds_table_opens_by_touch_and_has_the_four_counts(new_page):
    page, cases = new_page("phone"), COURSE.scenarios["guard-you"].cases()
    page.goto("/lab?scenario=guard-you")
    settle(page)
    page.locator(".crowd [data-chart-table]").tap()
    rows = page.get_by_role("dialog").locator("tbody tr").evaluate_all(CELLS)
    matrices = map(cases.at, range(101))
    assert [row[1:] for row in rows] == [list(map(str, (m.tn, m.fp, m.fn, m.tp))) for m in matrices]


def test_a_crowds_marks_say_how_many_cases_they_stand_for(page):
    notes = page.locator(".crowd .who small")
    page.goto("/lab?scenario=guard-you")
    settle(page)
    expect(notes).to_have_text(["", ""])
    page.set_viewport_size({"width": 390, "height": 844})
    expect(notes).to_have_text(["(up to 30 cases per symbol)", "(up to 10 cases per symbol)"])
    # A rare class is not grouped out of sight.
    page.goto("/lab?scenario=fraud")
    expect(notes).to_have_text(["(up to 10,000 cases per symbol)", "(up to 2 cases per symbol)"])
