"""Progress lives in the learner's browser, and outlasts servers, tabs and bad files."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from threshold_lab.teaching.practice import turn

from ..visit import COURSE
from .answering import give, right_answer
from .tour import settle
from .widget import button, slider, wait_for_script

KEY = "threshold-lab-progress"
VERSION_1 = Path(__file__).with_name("progress-v1.json")  # learners hold such files: never edit it
SAVED = json.loads(VERSION_1.read_text(encoding="utf-8"))
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; n++) {
    try { localStorage.setItem(`filler ${n}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def stored(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def answer(page, text):
    page.get_by_role("textbox").fill(text)
    button(page, "Check").click()


def guess(page, step, answer):
    give(page, COURSE.step(step).question, answer)


def expect_counts(page, steps, answers):
    summary = f"Steps seen: {steps}. Lesson questions answered: {answers}."
    expect(page.locator("[data-summary]")).to_contain_text(summary)


def upload(page, text):
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": text.encode()}
    wait_for_script(page)
    page.get_by_label("Progress file").set_input_files(file)


def home_with_progress(page):
    page.goto("/")
    expect_counts(page, 0, 0)
    upload(page, VERSION_1.read_text(encoding="utf-8"))
    expect_counts(page, 3, 2)


@pytest.mark.app_only
@pytest.mark.walk
def test_a_wrong_answer_is_diagnosed_and_outlasts_a_restart(page, server):
    check = COURSE.step("precision-recall/check-precision")
    recall = next(t for t in check.question.traps() if "swapped" in t.slip.misconception)
    page.goto(f"/{check.link}")
    answer(page, "no idea")
    expect(page.get_by_text("This did not count as one of your tries.")).to_be_visible()
    answer(page, recall.given)
    why = page.locator(".why")
    expect(why).to_contain_text("You divided by all the thieves, which gives recall.")
    expect(why.get_by_role("link")).to_have_attribute(
        "href", COURSE.step("precision-recall/both-guards").link
    )
    page.reload()
    expect(why).to_be_visible()

    server.restart()
    page.goto("/")
    expect_counts(page, 1, 1)
    expect(page.get_by_text("Precision: 0 of 1 correct, due for review tomorrow")).to_be_visible()
    expect(page.locator("[data-misconception=precision-recall-swapped]")).to_be_visible()
    link(page, "Continue").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(check.heading)
    expect(page.get_by_text("Last time, your first answer was not correct.")).to_be_visible()


@pytest.mark.walk
def test_two_tabs_add_up_and_another_learner_sees_nothing(page, new_page):
    page.goto(f"/{COURSE.step('accuracy/share-right').link}")
    expect(slider(page, "Your guess")).to_be_attached()
    tab = page.context.new_page()
    tab.goto(f"/{COURSE.step('curves/specificity').link}")
    guess(tab, "curves/specificity", "50%")
    expect(tab.get_by_text("That is not correct yet.")).to_be_visible()
    tab.goto("/")
    expect_counts(tab, 2, 1)
    guess(page, "accuracy/share-right", "75%")
    expect_counts(tab, 2, 2)

    stranger = new_page()
    stranger.goto("/")
    expect_counts(stranger, 0, 0)
    expect(link(stranger, "Start your shift")).to_be_visible()


def test_the_home_page_says_where_you_are(page):
    where, current = page.locator("[data-where]"), page.locator("[data-tile][aria-current=step]")
    page.goto("/")
    expect(where).to_contain_text("two-minute game")
    expect(current).to_have_count(0)
    this = COURSE.lessons["threshold"]
    for step, said, lesson in [
        (this.steps[2], f"step 3 of {len(this.steps)} in “{this.title}”", this),
        (this.steps[-1], "The first of them is step 1.", this),
    ]:
        page.goto(f"/{step.link}")
        page.wait_for_function(
            "([key, step]) => localStorage[key]?.includes(step)", arg=[KEY, step.name]
        )
        page.goto("/")
        expect(where).to_contain_text(said)
        expect(current).to_contain_text(lesson.title)
        expect(link(page, "Continue")).to_have_attribute("href", re.compile(f"^{lesson.path}"))

    answer = SAVED["answers"]["accuracy/check-baseline"]
    seen = {step.name: {"at": 1} for step in this.steps}
    for answers, said in [([], "some of its steps are not done"), (this.checks, "have finished")]:
        done = {"seen": seen, "answers": {step.name: answer for step in answers}}
        upload(page, json.dumps(SAVED | done))
        expect(where).to_contain_text(said)
    expect(current).to_contain_text(this.following.title)
    expect(page.locator("[data-lesson=threshold]")).to_contain_text("Finished")


def test_a_missed_skill_comes_back(page):
    missed, usual = turn(COURSE, 7, 2).skill, turn(COURSE, 7, 3).skill
    assert missed is not usual
    page.goto("/practice?seed=7&n=2")
    button(page, "Show the solution").click()
    expect(page.get_by_role("term")).to_have_text("Answer")
    button(page, "Next exercise").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Again: {missed.name}")


@pytest.mark.walk
@pytest.mark.parametrize("is_skipped", [True, False])
def test_missed_skills_take_turns(page, is_skipped):
    for skill in ("precision", "recall"):
        page.goto(f"/practice?seed=7&topic=precision-recall&skill={skill}")
        button(page, "Show the solution").click()
        expect(page.get_by_role("term")).to_have_text("Answer")
    page.goto("/practice?seed=7&topic=accuracy&n=2")
    reviews = {3: "Precision", 6: "Recall", 9: "Precision"}
    for number in range(3, 10):
        button(page, "Next exercise").click()
        expect(page.get_by_text(f"Exercise {number}")).to_be_visible()
        if number in reviews:
            expect(page.get_by_role("heading", level=1)).to_have_text(f"Again: {reviews[number]}")
            if not is_skipped:
                button(page, "Show the solution").click()
                expect(page.get_by_role("term")).to_have_text("Answer")


def test_a_version_1_file_opens_whole_and_survives_export_reset_and_import(page):
    home_with_progress(page)
    expect(link(page, "Continue")).to_have_attribute("href", COURSE.step("threshold/dip").link)
    expect(page.locator("[data-skill]:visible span")).to_have_text(
        ["2 of 3 correct, due for review now", "0 of 1 correct, due for review now"]
    )
    expect(page.locator("[data-misconception]:visible")).to_contain_text(
        [COURSE.misconceptions[id].belief for id in ("higher-is-more-precise", "f1-is-the-mean")]
    )
    with page.expect_download() as download:
        button(page, "Export progress").click()
    exported = download.value.path().read_text(encoding="utf-8")
    saved = json.loads(exported)
    assert saved["seen"] == SAVED["seen"]
    assert {step: each["first"] for step, each in saved["answers"].items()} == SAVED["answers"]
    assert {id: [*each.values()] for id, each in saved["skills"].items()} == {
        id: [tally] for id, tally in SAVED["skills"].items()
    }

    button(page, "Reset progress").click()
    button(page, "Keep it").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    button(page, "Reset progress").click()
    expect(page.get_by_role("dialog")).to_contain_text("Erase all your progress?")
    assert json.loads(stored(page)) == saved
    button(page, "Erase it").click()
    expect_counts(page, 0, 0)
    assert stored(page) is None

    upload(page, exported)
    expect_counts(page, 3, 2)
    assert json.loads(stored(page)) == saved


def test_bad_files_are_explained_and_change_nothing(page):
    home_with_progress(page)
    before = stored(page)
    other = SAVED | {"seen": {"curves/roc": {"at": 1}}}
    impossible = {"f1": SAVED["skills"]["f1"] | {"rights": 2}}
    for text, reason in [
        (json.dumps(other)[:-20], "is damaged, or is not a progress file"),
        (json.dumps(other | {"skills": impossible}), "is damaged."),
        (json.dumps(other) + " " * 5_000_000, "is over 5 MB"),
        (json.dumps(other | {"version": 4}), "comes from a newer version"),
        ("null", "is not a Threshold Lab progress file"),
    ]:
        upload(page, text)
        expect(page.locator("[data-message]")).to_contain_text(f"That file {reason}")
        assert stored(page) == before


def test_with_storage_blocked_a_lesson_works_and_says_so(page):
    page.add_init_script("""Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("Access is denied", "SecurityError"); },
    });""")
    page.goto(f"/{COURSE.step('accuracy/share-right').link}")
    guess(page, "accuracy/share-right", "75%")
    expect(page.get_by_text("Your answer is correct")).to_be_visible()
    expect(page.get_by_text("progress is not being saved")).to_be_visible()
    page.goto("/")
    expect(page.locator("[data-summary]")).to_contain_text("storage is blocked")


def test_a_stored_version_1_record_carries_on(page):
    page.goto("/_stcore/health")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, json.dumps(SAVED)])
    page.goto("/practice?seed=1&skill=baseline")
    button(page, "Show the solution").click()
    expect(page.get_by_role("term")).to_have_text("Answer")
    page.goto("/")
    expect_counts(page, 3, 2)
    expect(page.locator("[data-skill=baseline]")).to_contain_text("2 of 4 correct")


@pytest.mark.walk
def test_the_first_time_stays_the_first_and_each_exercise_counts_once(page):
    check = COURSE.step("accuracy/check-accuracy")
    for typed in ("1%", check.question.key):
        page.goto(f"/{check.link}")
        answer(page, typed)
        expect(page.locator(".feedback")).to_be_visible()
    for _ in range(2):
        page.goto("/practice?seed=1&skill=f1")
        answer(page, "1%")
        expect(page.locator(".feedback")).to_be_visible()
    page.goto("/")
    expect(page.get_by_text("0 of 3 checks correct on the first try")).to_be_visible()
    expect(page.locator("[data-skill]:visible span")).to_contain_text(["0 of 1", "0 of 1"])


def test_nobody_is_asked_for_a_name_until_they_want_a_hand_in_file(page):
    home_with_progress(page)
    expect(page.get_by_label("Your name")).to_be_hidden()
    button(page, "Download a hand-in file").click()
    expect(page.get_by_label("Your name")).to_be_focused()


def test_practice_is_new_on_each_visit_and_its_box_starts_empty(page):
    page.goto("/")
    link(page, "Practise").click()
    expect(page).to_have_url(re.compile(r"topic=accuracy&edition=\d&seed=\d+$"))
    first = page.url
    page.go_back()
    link(page, "Practise").click()
    # The site goes on to the next exercise of a seed that it was built with.
    expect(page).to_have_url(re.compile(r"seed=\d+(&n=2)?$"))
    assert page.url != first

    page.goto("/practice?seed=1&skill=precision")
    page.get_by_role("textbox").fill("12")
    button(page, "Next exercise").click()
    expect(page.get_by_text("Exercise 2")).to_be_visible()
    expect(page.get_by_role("textbox")).to_be_empty()


def test_a_full_storage_is_reported_and_what_it_holds_can_be_exported(page):
    home_with_progress(page)
    page.evaluate(FILL_STORAGE)
    page.reload()
    expect(page.locator("[data-summary]")).to_contain_text("progress is not being saved")
    expect(button(page, "Export progress")).to_be_enabled()


@pytest.mark.walk
@pytest.mark.parametrize("kind", ["number", "matrix", "estimate", "dot", "sort"])
def test_an_answer_that_was_not_sent_outlasts_a_reload(page, kind):
    step = next(s for s in COURSE.steps if s.question and s.question.kind == kind)
    entered = """card => [...card.querySelectorAll("input, select")]
        .map((field) => `${field.value} ${field.checked}`)"""
    page.goto(f"/{step.link}")
    settle(page)  # on the site, the script replaces the card that came with the document
    card = page.locator(".card")
    blank = card.evaluate(entered)
    card.locator("#submit").evaluate("button => { button.type = 'button'; }")
    give(page, step.question, right_answer(step.question))
    given = card.evaluate(entered)
    page.reload()
    settle(page)
    assert card.evaluate(entered) == given != blank

    card.locator("#submit").click()
    expect(page.locator(".outcome")).to_be_visible()
    page.goto(f"/{step.link}")
    settle(page)
    assert card.evaluate(entered) == blank


@pytest.mark.walk
def test_coming_back_to_a_topic_brings_new_exercises_that_count(page):
    page.goto("/practice?seed=7&topic=accuracy")
    for topic in ("curves", "accuracy"):
        button(page, "Show the solution").click()
        expect(page.get_by_role("term")).to_have_text("Answer")
        page.get_by_label("Topic").select_option(topic)
    button(page, "Show the solution").click()
    expect(page.get_by_role("term")).to_have_text("Answer")
    assert sum(map(len, json.loads(stored(page))["skills"].values())) == 3


@pytest.mark.walk
def test_a_review_asks_what_is_due_and_then_nothing_is(page):
    home_with_progress(page)
    review, skills = page.locator("[data-review]"), [COURSE.skills[id] for id in ("f1", "baseline")]
    expect(review).to_contain_text("; ".join(skill.name for skill in skills))
    review.get_by_role("link").click()
    for number, skill in enumerate(skills, 1):
        expect(page.locator(".eyebrow")).to_contain_text(f"{number} of 2")
        expect(page.get_by_role("heading", level=1)).to_have_text(skill.name)
        expect(page).to_have_url(re.compile("seed="))
        settle(page)
        button(page, "Show the solution").click()
        expect(page.get_by_role("term")).to_have_text("Answer")
        page.locator("#next").press("Enter")
    expect(page.locator("[data-skill=f1]")).to_contain_text("tomorrow")
    expect(review).to_be_hidden()
