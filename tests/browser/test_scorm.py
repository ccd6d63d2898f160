"""The package of a course file, in a frame, against the `scorm-again` run-time."""

import json
import shutil
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlencode
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from harness.browser import LAPTOP
from harness.server import ROOT
from harness.static_host import StaticServer
from threshold_lab.classroom.presenting.plans import plans
from threshold_lab.hosts.scorm.package import build
from threshold_lab.hosts.served_course import course_from
from threshold_lab.screens.exam.paper import paper

from ..needs import needs
from ..own import MEDICINE
from .answering import give, right_answer
from .test_progress import SAVED, upload
from .widget import button

pytestmark = pytest.mark.walk
RUN_TIME = ROOT / "node_modules/scorm-again/dist/scorm12.js"
COURSE = course_from(MEDICINE)
CHECKS = [step for lesson in COURSE.core for step in lesson.checks]
TASKS = paper(COURSE, 7, ())


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    needs(RUN_TIME.exists(), "run `npm ci`")
    folder = tmp_path_factory.mktemp("scorm")
    build(folder / "course.zip", COURSE)
    with ZipFile(folder / "course.zip") as archive:
        archive.extractall(folder)
    for file in (RUN_TIME, Path(__file__).with_name("lms.html")):
        shutil.copy(file, folder)
    with StaticServer(folder) as host:
        yield host


@pytest.fixture
def computer(tabs, host, problems):
    """Each call gives a tab in a fresh browser."""

    def computer():
        context = opened.enter_context(
            tabs.browser.new_context(base_url=host.site, viewport=LAPTOP)
        )
        context.on("weberror", lambda error: problems.append(error.error.stack))
        context.on("request", lambda r: r.url.startswith(host.url) or problems.append(r.url))
        return context.new_page()

    with ExitStack() as opened:
        yield computer


class Visit:
    """A student's session, from what the LMS has saved of them."""

    def __init__(self, page, saved=None, student="ana", broken=()):
        saved = saved or {"core": {}}
        core = {
            key: saved["core"][key] for key in saved["core"].keys() & {"lesson_status", "score"}
        }
        core |= {"student_id": student, "entry": "resume" if core else "ab-initio"}
        cmi = {"core": core, "suspend_data": saved.get("suspend_data", "")}
        page.goto("lms.html")
        page.evaluate("(given) => { enter(...given); frame(); }", [cmi, list(broken)])
        self.page, self.launch = page, page.frame_locator("#sco")
        self.site = self.launch.frame_locator("iframe")
        self.problem = self.launch.locator("[data-problem]")
        self.standing = self.launch.locator("[data-standing]")
        self.site.locator("body[data-request=idle]").wait_for()

    def go(self, link):
        """As one of the site's own links does."""
        self.site.locator("body").evaluate(
            """(_, link) => {
              history.pushState(null, "", link);
              dispatchEvent(new PopStateEvent("popstate"));
            }""",
            link.replace("?", ".html?") if "?" in link else f"{link}.html",
        )
        self.site.locator("body[data-request=idle]").wait_for()

    def pass_check(self, step):
        self.go(step.link)
        give(self.site, step.question, right_answer(step.question))
        expect(self.site.locator(".outcome")).to_be_visible()

    def finish(self, *lessons):
        """By an import, with every check missed."""
        missed = {"at": 4 * 10**12, "given": "1", "right": False, "misconception": None}
        work = {
            "seen": {step.name: {"at": 1} for lesson in lessons for step in lesson.steps},
            "answers": {step.name: missed for lesson in lessons for step in lesson.checks},
        }
        self.go("index")
        upload(self.site, json.dumps(SAVED | {"skills": {}} | work))
        expect(self.site.locator("[data-message]")).to_contain_text("added")

    def expect_counts(self, seen, answered):
        self.go("index")
        counts = f"Steps seen: {seen}. Lesson questions answered: {answered}. Progress goes to"
        expect(self.site.locator("[data-summary]")).to_contain_text(counts)

    def reset(self):
        self.go("index")
        button(self.site, "Reset progress").click()
        button(self.site, "Erase it").click()
        expect(self.site.get_by_text("Your progress was erased.")).to_be_visible()

    def leave(self):
        self.page.evaluate(
            "new Promise((done) => { sco.onload = () => done(); sco.src = 'about:blank'; })"
        )
        assert self.page.evaluate("errors") == []
        return self.page.evaluate("saved")


def score(right):
    return str(int(100 * right / (len(CHECKS) + len(TASKS)) + 0.5))


def test_a_course_is_begun_on_one_computer_and_completed_on_another(computer):
    first = Visit(computer())
    expect(first.standing).to_have_text(
        "No score yet · Lessons finished: 0 of 6 · Exam not handed in yet"
    )
    assert first.page.evaluate("saved.core.score.raw") == ""
    first.pass_check(CHECKS[0])
    first.page.wait_for_function("(score) => saved.core.score.raw === score", arg=score(1))
    first.go(COURSE.core[0].steps[-1].link)
    first.expect_counts(2, 1)
    expect(first.standing).to_contain_text("Lessons finished: 0 of 6")
    first.finish(*COURSE.core)
    answers = {f"a{n}": right_answer(task.question) for n, task in enumerate(TASKS[:4], 1)}
    first.go(f"exam?{urlencode({'seed': 7, 'n': 5} | answers)}")
    give(first.site, TASKS[4].question, right_answer(TASKS[4].question))
    expect(first.site.get_by_role("heading", level=1)).to_contain_text("6")
    first.go("index")
    assert first.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    saved = first.leave()
    calls = first.page.evaluate("calls")
    assert (calls.count("Initialize"), calls.count("Finish"), calls[-1]) == (1, 1, "Finish")
    assert (saved["core"]["lesson_status"], saved["core"]["exit"]) == ("incomplete", "suspend")
    first.page.close()

    second = Visit(computer(), saved)
    second.go("exam")
    second.site.locator("#go-on").click()
    second.site.locator("#to-end").click()
    expect(second.site.get_by_text("You have answered 5 of")).to_be_visible()
    button(second.site, "Show my result").click()
    expect(second.standing).to_have_text(f"Completed · Score {score(6)}%")
    expect(second.site.locator(".when-graded")).to_be_visible()
    expect(second.site.get_by_text("may be able to skip")).to_be_hidden()
    second.expect_counts(sum(len(lesson.steps) for lesson in COURSE.core), len(CHECKS))
    expect(second.problem).to_be_empty()
    second.reset()
    third = Visit(second.page, second.leave())
    third.expect_counts(0, 0)
    core = third.leave()["core"]
    assert (core["lesson_status"], core["score"]["raw"]) == ("completed", score(6))


def test_students_and_attempts_on_one_computer_share_nothing(computer):
    ana = Visit(page := computer())
    ana.pass_check(CHECKS[0])
    saved = ana.leave()
    for student in ("ben", "ana"):
        fresh = Visit(page, student=student)
        fresh.expect_counts(0, 0)
        assert fresh.leave()["core"]["score"]["raw"] == ""
    again = Visit(page, saved)
    again.expect_counts(1, 1)
    again.go(CHECKS[0].link)
    again.go("index")
    assert again.leave()["suspend_data"].split("|")[:6] == saved["suspend_data"].split("|")[:6]
    assert page.evaluate("localStorage.getItem('threshold-lab-progress')") is None


def test_a_failed_save_is_told_and_its_work_is_not_lost(computer):
    visit = Visit(page := computer())
    page.evaluate("broken = ['Commit']")
    visit.go(COURSE.core[0].steps[-1].link)
    expect(visit.problem).to_contain_text("has not saved")
    page.evaluate("broken = []")
    expect(visit.problem).to_be_empty()  # by itself
    page.evaluate("broken = ['Commit']")
    visit.finish(*COURSE.core[:2])
    expect(Visit(page, visit.leave()).standing).to_contain_text("2 of 6")


@pytest.mark.parametrize("call", ["Initialize", "GetValue"])
def test_an_lms_that_does_not_answer_is_not_written_to(computer, call):
    visit = Visit(computer(), broken=[call])
    expect(visit.problem).to_contain_text("did not answer")
    visit.finish(COURSE.core[0])
    expect(visit.standing).to_contain_text("1 of 6")
    visit.leave()
    assert "SetValue" not in visit.page.evaluate("calls")


@pytest.mark.parametrize("record", ["3|newer", "1|abc.0||||7.99.15|"])
def test_an_unreadable_record_is_left_until_a_reset(computer, record):
    visit = Visit(computer(), {"core": {"score": {"raw": "40"}}, "suspend_data": record})
    expect(visit.problem).to_contain_text("left as it is")
    visit.go("accuracy")
    saved = visit.leave()
    assert (saved["suspend_data"], saved["core"]["score"]["raw"]) == (record, "40")
    visit = Visit(visit.page, saved)
    visit.reset()
    expect(visit.problem).to_be_empty()
    assert visit.leave()["suspend_data"] != record


def test_the_lms_is_found_through_the_opener(computer):
    (page := computer()).goto("lms.html")
    with page.expect_popup():
        page.evaluate("enter({ core: {} }, []); void open('launch.html')")
    page.wait_for_function("saved.core.lesson_status === 'incomplete'")


def test_without_an_lms_the_course_works_and_says_that_it_does_not_count(computer):
    (page := computer()).goto("launch.html")
    expect(page.get_by_role("alert")).to_contain_text("No learning platform was found")
    site = page.frame_locator("iframe")
    site.locator("[data-tile=accuracy] a, a[data-tile=accuracy]").first.click()
    site.locator("[data-step].seen").wait_for()
    page.reload()
    expect(site.locator("[data-summary]")).to_contain_text("Steps seen: 1.")
    page.goto("accuracy.html")
    expect(page.get_by_text("Work in this tab does not count")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0


def test_the_course_files_lecture_is_presented_with_its_own_items(computer):
    site, plan = (visit := Visit(computer())).site, plans(COURSE)["seminar"]
    visit.go("teach?view=lecture")
    site.get_by_role("link", name="Present this plan").click()
    expect(site.get_by_role("heading", level=1)).to_have_text(plan.title)
    for item in plan.items:
        site.locator("#next").press("Enter")
        shown = site.locator("#prompt" if item.kind == "question" else "h1")
        expect(shown).to_have_text(item.heading, timeout=60_000)
        if item.kind == "question":
            site.locator("#next").press("h")
            expect(site.locator(".outcome")).to_contain_text(item.question.key)
