"""Students hand in files, and the instructor gets a gradebook. Also the Canvas download."""

import csv
import io
import json
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from threshold_lab.classroom.homework.qti import package
from threshold_lab.classroom.homework.worksheets import Homework

from ..visit import COURSE
from .widget import button

pytestmark = pytest.mark.walk
CHECK, OTHER = (step.name for step in COURSE.core[0].checks[:2])
DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def progress(at, right=(), slip=None):
    def answer(is_right):
        result = {"at": at, "right": is_right, "given": "1"}
        return dict.fromkeys(
            ("first", "last"), result | {"misconception": None if is_right else slip}
        )

    answers = {step: answer(True) for step in right} | {"accuracy/rare": answer(False)}
    record = {"seen": {step: {"at": at} for step in answers}, "answers": answers, "skills": {}}
    return {"format": "threshold-lab-progress", "version": 2, **record}


def hand_in(name, work, at=1_800_000_000_000, **changes):
    file = {"format": "threshold-lab-hand-in", "version": 1, "name": name, "at": at}
    return json.dumps(file | {"progress": work} | changes)


def drop(page, files):
    expect(button(page, "Choose hand-in files")).to_be_visible(timeout=60_000)
    page.evaluate(DROP, [list(file) for file in files.items()])


def saved(page, name):
    with page.expect_download(timeout=90_000) as started:
        button(page, name).click()
    return started.value.path().read_bytes()


def gradebook(page):
    return list(csv.reader(io.StringIO(saved(page, "Download the gradebook").decode("utf-8-sig"))))


def test_a_students_file_becomes_a_row_and_is_stored_nowhere(page, new_page):
    page.goto("/")
    button(page, "Download a hand-in file").click(timeout=60_000)
    expect(page.get_by_text("nothing to hand in yet")).to_be_visible()
    work = progress(5, [CHECK], "fp-fn-swapped") | {
        "exams": {"1": {"at": 1, "right": 9, "total": 12}, "2": {"at": 2, "right": 4, "total": 12}},
        "code": {"recall": {"at": 1, "source": "my draft", "passed": False}},
    }
    page.evaluate("text => localStorage.setItem('threshold-lab-progress', text)", json.dumps(work))
    button(page, "Download a hand-in file").click()
    expect(page.get_by_text("Type your name first")).to_be_visible()
    page.get_by_label("Your name").fill(" Zoë  <b> ")
    file = saved(page, "Download a hand-in file")
    assert b"my draft" not in file

    teacher = new_page()
    teacher.goto("/teach?view=hand-ins")
    picked = {"name": "z.json", "mimeType": "application/json", "buffer": file}
    teacher.get_by_label("Hand-in files").set_input_files(picked, timeout=60_000)
    expect(teacher.get_by_role("rowheader")).to_have_text("Zoë <b>")
    head, row = gradebook(teacher)
    assert row[:9] == ["Zoë <b>", "0", "1", "9", "12", "0", "0", "1", "2"]
    assert [text.rpartition(": checks")[0] for text in head[7:-3:2]] == [
        e.title for e in COURSE.core
    ]
    with teacher.context.expect_page() as opened:
        teacher.get_by_role("link", name="Teach again").click()
    heading = COURSE.misconceptions["fp-fn-swapped"].step.heading
    expect(opened.value.get_by_role("heading", level=1)).to_have_text(heading, timeout=60_000)
    opened.value.close()
    assert "Zo" not in teacher.evaluate("JSON.stringify([localStorage, sessionStorage])")
    teacher.get_by_role("link", name="Course file").click()
    expect(button(teacher, "Save the course file")).to_be_visible()
    teacher.get_by_role("link", name="See results").click()
    expect(teacher.get_by_role("rowheader")).to_have_count(1)
    button(teacher, "Clear").click()
    expect(teacher.get_by_role("rowheader")).to_have_count(0)


def test_damaged_and_repeated_files_are_listed_and_namesakes_are_kept(page):
    page.goto("/teach?view=hand-ins")
    later = hand_in("Ana", progress(1, [CHECK, OTHER], "tp-top-left"), at=9000)
    first = {
        "later": later,
        "cut": later[:90],
        "export": json.dumps(progress(1)),
        "<i>null": "null",
        "archive": "PK\x03\x04",
        "future": hand_in("Bo", progress(2), version=2),
        "nameless": hand_in(" ", progress(3)),
        "undated": hand_in("Bo", progress(3), at=9e15),
        "hollow": hand_in("Bo", progress(3) | {"answers": {"a": 1}}),
    }
    drop(page, first)
    second = {
        "again": later,
        "early": hand_in("ana", progress(1, [CHECK], "tp-top-left"), at=8000),
        "other": hand_in("Ana", progress(4, [], "fp-fn-swapped"), at=9500),
        "=x": hand_in("=1+1", progress(5, [], "tp-top-left")),
        "copy": hand_in('x;@y,"z"', progress(5, [], "unknown")),
    }
    drop(page, second)
    expect(page.locator(".aside li")).to_contain_text(
        [
            "cut is damaged",
            "export is a progress export, which has no name",
            "<i>null is not a Threshold Lab hand-in",
            "archive is a zip",
            "future comes from a newer version",
            "nameless is damaged",
            "undated is damaged",
            "hollow is damaged",
            "again repeats a hand-in of Ana",
            "early is an earlier hand-in of Ana",
        ]
    )
    expect(page.locator("[data-misconception]:visible b")).to_have_text(["2 of 4", "1 of 4"])
    assert [(row[0], row[2], row[-2], row[-1][:11]) for row in gradebook(page)[1:]] == [
        ("'=1+1", "0", "'=x", "Some of thi"),
        ("Ana", "2", "later", "Another row"),
        ("Ana", "0", "other", "Another row"),
        ('x;\'@y,"z"', "0", "copy", "Some of thi"),
    ]


def test_a_lesson_is_finished_only_when_its_steps_were_done(page):
    page.goto("/teach?view=hand-ins")
    steps, checks = (
        [s.name for s in each] for each in (COURSE.core[0].steps, COURSE.core[0].checks)
    )
    done = {"A": (steps[-1:], []), "B": (steps, checks[1:]), "C": (steps, checks)}
    files = {
        name: hand_in(name, progress(at, right) | {"seen": {step: {"at": at} for step in seen}})
        for at, (name, (seen, right)) in enumerate(done.items())
    }
    drop(page, files)
    assert [row[1] for row in gradebook(page)[1:]] == ["0", "0", "1"]


def test_five_hundred_files_are_read_and_one_more_is_refused(page):
    page.goto("/teach?view=hand-ins")
    files = {f"{n}.json": hand_in(f"Student {n}", progress(n)) for n in range(500)}
    drop(page, files | {"more": ""})
    expect(page.get_by_text("You chose 501 files")).to_be_visible()
    drop(page, files)
    expect(page.locator(".gradebook tbody tr")).to_have_count(500)
    assert len(gradebook(page)) == 501


def test_the_canvas_package_arrives_whole(page):
    def contents(zipped):
        archive = ZipFile(io.BytesIO(zipped))
        return {name: archive.read(name) for name in archive.namelist()}

    page.goto("/teach?topics=accuracy&seed=7")
    expect(page.get_by_label("Seed")).to_have_value("7", timeout=60_000)
    wanted = package(Homework(COURSE, ("accuracy",), 8, 2, 7))
    assert contents(saved(page, "Canvas quiz")) == contents(wanted)
