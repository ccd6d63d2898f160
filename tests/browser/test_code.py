"""A learner's code, run by Pyodide in their own browser."""

import json

import pytest
from playwright.sync_api import expect

from harness.browser import sent_messages
from harness.server import Server
from threshold_lab.hosts.site.runtime import fetch
from threshold_lab.screens.code.tasks import tasks

from .room import press
from .test_progress import SAVED, upload
from .widget import metric, slider

pytestmark = pytest.mark.walk
SLOW = 90_000


def run(page, source, said):
    page.get_by_label("Your Python code").fill(source)
    page.keyboard.press("Control+Enter")
    expect(page.locator("[data-verdict]")).to_contain_text(said, timeout=SLOW)


def test_code_is_diagnosed_stopped_kept_and_drives_the_picture(page):
    fetch()
    sent = sent_messages(page)
    page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    page.goto("/code?step=5")
    yours, editor = (
        page.get_by_role("group", name="Your function"),
        page.get_by_label("Your Python code"),
    )
    expect(metric(yours, "tp")).to_have_text("?")

    editor.fill("")
    page.keyboard.type("def flag(scores, line):\nreturn [secret > line for secret in scores]")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_text("A score equal to the threshold is predicted positive")).to_be_visible(
        timeout=SLOW
    )
    run(page, "def flag(s, t):\n    x = 1\n    return y", "Line 3: NameError")
    expect(page.locator(".faulty")).to_have_text("3")
    run(page, "def flag(s, t):\n    while True:\n        pass", "Does this loop ever end?")
    run(page, "import itertools\nsum(itertools.repeat(0))", "did not finish")
    run(page, tasks()["flag"].solution, "is correct on all")
    slider(page).press("Home")
    expect(metric(yours, "tp")).to_have_text("16")
    expect(page.get_by_text("With a library")).to_be_visible()

    press(page, "Start over")
    page.keyboard.press("Control+z")
    page.reload()
    expect(editor).to_have_value(tasks()["flag"].solution)
    expect(page.get_by_text("You have passed this exercise")).to_be_visible()
    page.goto("/")
    with page.expect_download() as saved:
        press(page, "Export progress")
    assert json.loads(saved.value.path().read_text())["code"]["flag"]["passed"]
    assert [text for text in sent if "secret" in str(text)] == []


def test_neither_an_import_nor_starting_over_loses_a_solution(page):
    editor, solution = page.get_by_label("Your Python code"), tasks()["accuracy"].solution
    page.goto("/code?step=2")
    editor.fill("an attempt")
    page.goto("/")
    passed = {"accuracy": {"at": 1, "source": solution, "passed": True}}
    upload(page, json.dumps(SAVED | {"version": 2, "answers": {}, "skills": {}, "code": passed}))
    expect(page.locator("[data-message]")).to_contain_text("added")
    page.goto("/code?step=2")
    expect(editor).to_have_value(solution)

    for restore in ("#undo", "[data-versions] li:last-child button"):
        page.locator("#restart").press("Enter")
        expect(editor).to_have_value(tasks()["accuracy"].starter)
        if restore != "#undo":
            page.reload()
            page.locator("[data-versions] summary").click()
        page.locator(restore).press("Enter")
        expect(editor).to_have_value(solution)
    page.locator("[data-versions] li:first-child button").press("Enter")
    expect(editor).to_have_value("an attempt")


def test_a_run_that_was_left_behind_does_not_hold_up_or_fail_the_next(page):
    fetch()
    page.goto("/code?step=1")
    run(page, "x = input()", "no keyboard")
    run(page, "import itertools\nsum(itertools.repeat(0))", "Running")
    page.get_by_role("link", name="Next").click()
    editor = page.get_by_label("Your Python code")
    expect(editor).to_have_value(tasks()["accuracy"].starter)
    run(page, "first = wrong", "")
    run(page, tasks()["accuracy"].solution, "is correct on all")


def test_backspace_takes_an_indent_and_a_draft_follows_another_tab(page):
    page.goto("/code?step=2")
    editor = page.get_by_label("Your Python code")
    editor.fill("")
    page.keyboard.type("if a:\nb\n")
    page.keyboard.press("Backspace")
    expect(editor).to_have_value("if a:\n    b\n")
    with page.context.new_page() as other:
        other.goto(page.url)
        expect(other.get_by_label("Your Python code")).to_have_value("if a:\n    b\n", timeout=SLOW)
        other.get_by_label("Your Python code").fill("newer")
        expect(editor).to_have_value("newer")


@pytest.mark.app_only
def test_without_pyodide_the_page_names_the_command_and_still_gives_its_files(page, tmp_path):
    with Server(env={"THRESHOLD_LAB_CACHE": str(tmp_path)}) as bare:
        page.goto(f"{bare.url}/code")
        expect(page.get_by_text("threshold-lab fetch")).to_be_visible()
        page.get_by_text("Work in a notebook instead").click()
        for button, start in (
            ("Download all the exercises (.ipynb)", "{"),
            ("Download its cases (CSV)", "truth"),
        ):
            with page.expect_download() as saved:
                press(page, button)
            assert saved.value.path().read_text().startswith(start)
        page.goto("about:blank")
    assert list(tmp_path.iterdir()) == []
