"""What only the static site does. `make walk` also runs the lessons' tests and the walk on it."""

import json
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from harness.browser import LAPTOP, PHONE
from harness.static_host import StaticServer
from threshold_lab.classroom.homework import homework_file
from threshold_lab.screens import render
from threshold_lab.screens.exam.paper import paper
from threshold_lab.teaching.editions import NEWEST
from threshold_lab.teaching.query import Query

from ..visit import COURSE
from .answering import give, right_answer
from .widget import button, expect_threshold, metric, slider, upload

pytestmark = pytest.mark.walk
TYPED = "accuracy.7.html"
PYTHON = r"release-\w+/(worker\.js|\w+\.bin)$"
BY_PYTHON = "practice.html?skill=kappa-from-labels"  # only Python marks several parts
PRACTISED = 'Object.keys(JSON.parse(localStorage["threshold-lab-progress"]).skills)'
FIRST_ANSWERS = """Object.values(JSON.parse(localStorage["threshold-lab-progress"]).answers)
  .map(({ first }) => first.given)"""
# The rules of the whole stylesheet that apply to the page, but are not among its first styles.
MISSING_RULES = """(css) => {
  const selectors = ({ cssRules }) => [...(cssRules ?? [])]
    .flatMap((rule) => rule.selectorText ?? selectors(rule));
  const whole = new CSSStyleSheet();
  whole.replaceSync(css);
  const first = new Set(selectors(document.querySelector("#first-styles").sheet));
  const applies = (selector) => document.querySelector(selector.replace(/::[\\w-]+/g, ":is(*)"));
  return selectors(whole).filter((selector) => !first.has(selector) && applies(selector));
}"""
ASK_PYTHON = """async (links) => {
  const { release } = JSON.parse(document.querySelector("#site").textContent);
  const { modules } = await import(`./${release}/site.js`);
  const python = new modules["widgets/python/python.js"].Python(release, () => {});
  return JSON.stringify(await Promise.all(links.map((link) => python.ask("page", link))));
}"""


@pytest.fixture
def host(site_folder):
    with StaticServer(site_folder) as host:
        yield host


@pytest.fixture
def page(tabs, host, problems):
    """A fresh browser. It keeps no files, so that a test can hold any of them back."""
    options = {"base_url": host.site, "viewport": LAPTOP, "service_workers": "block"}
    with tabs.browser.new_context(**options) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error.stack))
        context.on("request", lambda r: r.url.startswith(host.site) or problems.append(r.url))
        yield page


def without_python(page):
    """Holds its download. Gives the function that lets it go on."""
    return hold(page, "**/wasm.bin")


def hold(page, files):
    held = []
    page.context.route(files, lambda route: held.append(route))

    def release():
        while not held:
            page.wait_for_timeout(50)
        held.pop().continue_()

    return release


def right_and_wrong(question):
    """The second may be no answer at all to some kinds."""
    return right_answer(question), {"matrix": "1;2;3;4", "dot": "5%;5%", "cells": "tn"}.get(
        question.kind, "1"
    )


def rounded(value):
    """Frames travel as JSON in a text, and a float's last digits depend on the processor."""
    return re.sub(r"-?\d+\.\d{10,}(e-?\d+)?", lambda n: f"{float(n[0]):.9g}", json.dumps(value))


def test_pyodide_gives_the_same_parts_as_the_server(page):
    links = ["?", "reference?"]
    for step in COURSE.steps:
        answers = right_and_wrong(step.question) if step.question else ()
        links += [step.link, *(f"{step.link}&{urlencode({'answer': a})}" for a in answers)]
    links += [f"practice?seed={seed}&n={n}&reveal=1" for seed in (7, 10**17) for n in range(1, 31)]
    views = "more=1&show=metrics,curves,costs,population&separation=1.5"
    links += [f"lab?scenario={name}&{views}" for name in COURSE.scenarios]
    page.goto("join.html?alone=1")
    differing = []
    for link, got in zip(links, json.loads(page.evaluate(ASK_PYTHON, links)), strict=True):
        path, _, search = link.partition("?")
        wanted = render(COURSE, path, Query.parse(search)).parts
        for ours, theirs in zip(got["parts"], wanted, strict=True):
            same = page.evaluate(
                "text => JSON.stringify(JSON.parse(text))", json.dumps(vars(theirs))
            )
            if rounded(ours) != rounded(json.loads(same)):
                differing.append(f"{link} {theirs.name}")
    assert differing == []


def test_steps_choices_drags_reload_and_back_need_no_python(page):
    without_python(page)
    page.goto("accuracy.html?step=2")
    page.locator("#option-1").click()
    expect(page.get_by_text("That is not correct yet.")).to_be_visible()
    page.locator("#option-3").press("Enter")
    expect(page.locator(".outcome")).to_be_visible()
    page.get_by_role("link", name="Next", exact=True).click()
    expect(page).to_have_title(re.compile(re.escape(COURSE.steps[2].heading)))
    page.go_back()
    page.reload()
    expect(page.locator(".outcome")).to_be_visible()
    page.get_by_role("link", name="Lab", exact=True).click()
    slider(page).press("ArrowRight")
    page.reload()
    expect_threshold(page, 51)
    expect(page.locator(".waiting")).to_be_hidden()


def python_files(page):
    """Grows by each of Python's files that is asked for."""
    asked = []
    page.context.on("request", lambda r: re.search(PYTHON, r.url) and asked.append(r.url))
    return asked


def type_answer(page, text):
    page.locator("#typed").fill(text)
    page.keyboard.press("Enter")


def answer_every_part(page, text):
    page.locator("#part-a").wait_for()
    for field in page.locator(".parts input").all():
        field.fill(text)
    page.locator("#submit").click()


def test_a_typed_answer_is_marked_without_python(page):
    asked = python_files(page)
    page.goto(TYPED)
    type_answer(page, "<b>many")
    expect(page.get_by_role("alert")).to_contain_text("could not be read")
    page.reload()
    expect(page.locator("#typed")).to_have_value("<b>many")
    type_answer(page, "\u0663/\u0662\u0665")  # 3/25 in Arabic digits
    expect(page.get_by_text("The answer is not 12%.")).to_be_visible()
    assert page.evaluate(FIRST_ANSWERS) == ["12%"]
    type_answer(page, right_answer(COURSE.steps[6].question))
    expect(page.get_by_text("Correct on the second try")).to_be_visible()
    assert asked == []


def test_a_missed_guess_keeps_its_place_and_two_sliders_move_without_python(page):
    asked = python_files(page)
    page.goto("accuracy.html?answer=5%25")
    expect(page.get_by_text("That is not correct yet.")).to_be_visible()
    expect(page.locator("#dial")).to_have_attribute("aria-valuetext", "5%")
    page.goto("prevalence.5.html?reveal=1")
    for each in ("threshold", "separation"):
        page.locator(f"[data-slider={each}] input").press("ArrowRight")
        expect(page).to_have_url(re.compile(f"{each}="))
    expect(page.locator("body")).to_have_attribute("data-request", "idle")
    expect(page.locator(".live:not(.stale)")).to_be_visible()
    assert asked == []


def test_practice_starts_without_python_and_never_with_the_same_exercise(page):
    asked = python_files(page)
    page.goto("practice.html")
    button(page, "Show the solution").click()
    expect(page.locator(".card .feedback")).to_be_visible()
    first = page.locator("[data-exercise]").get_attribute("data-exercise")
    assert asked == []
    release = without_python(page)
    page.goto(page.url + "&n=9")
    expect(page.get_by_text("Still loading")).to_be_visible()
    expect(page.locator("[data-exercise]")).to_have_count(0)
    release()
    page.context.unroute_all()
    page.goto("practice.html")
    expect(page.locator("[data-exercise]")).to_be_visible(timeout=90_000)
    assert page.locator("[data-exercise]").get_attribute("data-exercise") != first


def test_a_skill_a_change_of_topic_and_a_review_start_without_python(page):
    asked, heading = python_files(page), page.get_by_role("heading", level=1)
    page.goto("practice.html?skill=f1")
    expect(heading).to_have_text(COURSE.skills["f1"].name)
    review = ("precision", "baseline", "from-a-table")
    page.goto(f"practice.html?skill=precision&review={','.join(review)}&topic=real-model")
    for number, skill in enumerate(review[:2], 1):
        expect(heading).to_have_text(COURSE.skills[skill].name)
        expect(page.locator(".eyebrow")).to_contain_text(f"{number} of 3")
        button(page, "Show the solution").click()
        expect(page.locator(".card .feedback")).to_be_visible()
        assert asked == []
        without_python(page)
        page.locator("#next").press("Enter")
    # It grows with the course, so it is asked as far as the learner has come.
    expect(heading).to_have_text(COURSE.skills["from-a-table"].name)
    assert f"topic={COURSE.skills['from-a-table'].topics[-1]}" in page.url
    page.goto("practice.html?topic=accuracy")
    for topic in ("curves", ""):
        before = page.locator("[data-exercise]").get_attribute("data-exercise")
        page.locator("#topic").select_option(topic)
        expect(page.locator("[data-exercise]")).not_to_have_attribute("data-exercise", before)


def test_an_exam_with_electives_starts_without_python(page):
    without_python(page)
    page.goto("exam.html")
    for place in (0, 3):
        page.locator("[name=electives]").nth(place).check()
    page.locator("#submit").click()
    page.locator("#skip").click()
    expect(page.locator("#question-2")).to_have_attribute("aria-current", "step")
    wanted = render(COURSE, "exam", Query.parse(page.url.partition("?")[2]))
    (heading,) = (part.html.striptags() for part in wanted.parts if part.name == "heading")
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)


@pytest.mark.parametrize("path", COURSE.lessons)
def test_a_lessons_first_paint_lacks_no_rule_and_no_script(page, site_folder, path):
    (styles,) = site_folder.glob("release-*/styles.css")
    page.context.route(re.compile(r"styles\.css|more\.js|plotly"), lambda route: None)
    page.goto(f"{path}.html", wait_until="commit")
    expect(page.locator(".live")).to_be_visible()
    assert page.evaluate(MISSING_RULES, styles.read_text(encoding="utf-8")) == []


def test_a_lost_remainder_is_named_and_fetched_again(page):
    page.context.route("**/more.js", lambda route: route.abort())
    page.goto("accuracy.2.html")
    page.get_by_role("link", name="Lab", exact=True).click()
    expect(page.get_by_text("That page did not load")).to_be_visible()
    page.context.unroute_all()
    page.get_by_role("link", name="Lab", exact=True).click()
    expect_threshold(page, 50)


def test_a_late_typeface_is_not_used_until_the_next_step(page):
    release = hold(page, "**/font.woff2")
    page.goto("accuracy.2.html", wait_until="commit")
    expect(page.locator("#option-1")).to_be_visible()
    with page.expect_request_finished(lambda request: request.url.endswith(".woff2")):
        release()
    page.locator("#option-1").click()
    expect(page.locator(".card .why")).to_be_visible()
    assert page.evaluate("document.fonts.size") == 0
    page.get_by_role("link", name="Next", exact=True).click()
    page.wait_for_function("document.fonts.size === 1")


def test_an_exam_goes_on_while_python_is_on_its_way(page):
    release = without_python(page)
    page.goto("exam.html")
    page.locator("#submit").click()
    for number in (1, 2):
        expect(page.locator(f"#question-{number}")).to_have_attribute("aria-current", "step")
        page.locator("#skip").click()
    expect(page.locator("#question-3")).to_have_attribute("aria-current", "step")
    expect(page.locator(".waiting")).to_be_hidden()
    page.locator("#to-end").click()
    expect(page.locator(".waiting")).to_contain_text(re.compile(r"download of \d+ MB"))
    release()
    expect(page.locator("[data-id=open-1]")).to_be_visible(timeout=90_000)


def test_an_exams_bar_shows_the_saved_answers_before_python_has_loaded(page):
    without_python(page)
    page.goto("exam.html")
    page.locator("#submit").click()
    expect(page.locator("#question-1")).to_have_attribute("aria-current", "step")
    seed = Query.parse(page.url.partition("?")[2]).integer("seed", 0, 10**18, default=0)
    question = paper(COURSE, seed, (), NEWEST)[0].question
    give(page, question, right_answer(question))
    for _ in ("saved", "reloaded"):
        expect(page.locator("#question-2")).to_have_attribute("aria-current", "step")
        expect(page.locator("#question-1")).to_have_class("seen")
        expect(page.locator("#question-1")).to_have_accessible_name(re.compile("saved"))
        expect(page.locator(".steps .seen")).to_have_count(1)
        page.reload()


def test_an_answer_that_only_python_can_read_waits_in_sight_and_counts_later(page):
    release = without_python(page)
    page.goto(BY_PYTHON)
    answer_every_part(page, "0")
    expect(page.get_by_text("Still loading")).to_be_visible()
    expect(page.locator("#part-a")).to_have_value("0")
    page.reload()
    expect(page.locator("#part-a")).to_have_value("0")
    expect(page.locator("#part-a")).not_to_be_editable()
    page.get_by_role("link", name="Lab", exact=True).click()
    expect_threshold(page, 50)
    expect(page.locator(".waiting")).to_be_hidden()
    release()
    page.wait_for_function(PRACTISED + ".includes('kappa-from-labels')", timeout=90_000)
    page.go_back()
    expect(page.get_by_text("You have one more try.")).to_be_visible()


@pytest.mark.parametrize("mishap", ["reload", "lost link"])
def test_an_answer_given_while_python_starts_is_kept_and_marked_later(page, mishap):
    page.context.route("**/wasm.bin", lambda route: mishap == "reload" or route.abort())
    page.goto(BY_PYTHON)
    answer_every_part(page, "0")
    page.get_by_role("link", name="Lab", exact=True).click()
    expect_threshold(page, 50)
    assert page.evaluate(PRACTISED) == []
    if mishap == "reload":
        page.goto("about:blank")
        page.context.unroute_all(behavior="ignoreErrors")
        page.goto("index.html")
    else:
        expect(page.locator("body")).to_have_attribute("data-python", "failed")
        page.context.set_offline(True)
        page.context.unroute_all()
        page.context.set_offline(False)
    page.wait_for_function(PRACTISED + ".includes('kappa-from-labels')", timeout=90_000)


def test_pythons_download_goes_on_after_it_is_cut(page, host):
    host.cut_once = {"wasm.bin", "packages.bin"}
    page.goto("practice.html?seed=7")
    expect(button(page, "Next exercise")).to_be_visible(timeout=90_000)
    assert not host.cut_once


def test_a_tap_on_a_step_that_is_being_left_answers_nothing(page):
    release = hold(page, "**/accuracy.3.bin")
    page.goto("accuracy.2.html")
    page.get_by_role("link", name="Next", exact=True).click()
    expect(page.locator(".waiting")).to_contain_text("Loading…")
    page.locator("#option-1").click()
    release()
    expect(page.get_by_role("heading", level=1)).to_have_text(COURSE.steps[2].heading)
    expect(page.locator(".card :is(.outcome, .why, .problem)")).to_have_count(0)
    assert "answer" not in page.url


def test_a_link_that_needs_python_shows_no_numbers_of_another_state(page):
    release = without_python(page)
    page.goto("lab.html?threshold=80&prevalence=5&positive=other&show=population,costs")
    expect(page.get_by_text("Still loading")).to_be_visible()
    expect(metric(page, "tp")).to_be_hidden()
    release()
    expect(metric(page, "tp")).to_be_visible()
    expect(metric(page, "tp")).to_have_text("950")


def test_on_a_phone_nothing_covers_the_menu(page):
    page.set_viewport_size(PHONE)
    page.context.route("**/stdlib.bin", lambda route: route.fulfill(status=404))
    page.goto("lab.html?show=population,costs")
    expect(page.get_by_text("Python could not start")).to_be_visible()
    for across in (3, 55):
        button(page, "Menu").click(position={"x": across, "y": 15}, trial=True)
    button(page, "Menu").click()
    page.get_by_role("link", name="Threshold Lab").click()
    expect(page.get_by_role("link", name="Start your shift")).to_be_visible()


def test_the_tools_scroll_away_with_the_menu(page):
    page.set_viewport_size(PHONE)
    page.goto("lab.html")
    expect(button(page, "Share")).to_be_in_viewport(ratio=1)
    page.mouse.wheel(0, 200)
    expect(button(page, "Share")).not_to_be_in_viewport()


def test_a_phones_menu_can_be_reached_to_its_end_and_has_no_dead_ends(page):
    page.set_viewport_size(PHONE)
    page.goto(TYPED)
    button(page, "Menu").click()
    for section in ("Lessons", "More"):
        page.locator(".menu summary", has_text=section).click()
    expect(page.locator(".menu [href='join.html']")).to_have_count(0)
    expect(page.locator(".menu [href='your-data.html']")).to_be_visible()


def test_only_an_opened_file_fetches_the_readers_and_nothing_is_sent(page):
    requests = []
    page.context.on("request", lambda request: requests.append((request.method, request.url)))
    page.goto("your-data.html")
    expect(page.get_by_text("never leaves your browser")).to_be_visible()
    assert not [url for _, url in requests if re.search(PYTHON, url)]
    upload(page, "PAR1\x15", "scores.parquet")
    expect(page.get_by_role("alert")).to_contain_text(
        "cannot be read inside a browser", timeout=60_000
    )
    upload(page, "y_true,y_score\n1,0.9\n1,0.3\n0,0.25\n0,0.6\n0,0.1\n")
    expect(page.locator("[data-metric=roc_auc]")).to_have_text("0.833")
    assert [url for _, url in requests if "readers" in url]
    assert {method for method, _ in requests} == {"GET"}


def test_python_that_cannot_load_is_named_and_can_be_tried_again(page):
    page.context.route("**/stdlib.bin", lambda route: route.fulfill(status=404))
    page.goto("practice.html?seed=7")
    expect(page.get_by_text("Python could not start")).to_be_visible()
    page.context.unroute("**/stdlib.bin")
    page.get_by_role("link", name="Try again").click()
    expect(button(page, "Next exercise")).to_be_visible()
    expect(page.locator(".waiting")).to_be_hidden()


def test_homework_and_the_saved_lab_are_made_in_the_browser(page):
    page.goto("teach.html?view=lecture")
    expect(page.get_by_text("Class votes need")).to_be_visible()
    page.goto("teach.html?seed=5")
    with page.expect_download() as download:
        page.locator("[data-paper=key]").click()
    wanted = homework_file(COURSE, "key", Query.parse("seed=5"))
    assert download.value.path().read_text(encoding="utf-8") == wanted.text
    page.get_by_role("link", name="Lab", exact=True).click()
    with page.expect_download() as download:
        button(page, "Save for offline use").click()
    page.goto("about:blank")
    page.set_content(download.value.path().read_text(encoding="utf-8"))
    expect(page.locator(".offline .js-line").first).to_be_attached()


def test_share_gives_a_link_a_qr_code_and_a_frame_of_the_step_alone(page, host):
    page.goto("threshold.2.html")
    button(page, "Share").click()
    expect(page.get_by_label("Link to this view")).to_have_value(
        f"{host.site}threshold.2.html?step=2"
    )
    page.wait_for_function("document.querySelector('dialog .qr').naturalWidth > 0")
    frame = page.get_by_label("HTML code for embedding").input_value()
    page.goto("threshold-lab-site.json")  # of the same origin, and with no script still loading
    page.set_content(frame)
    inner = page.frame_locator("iframe")
    inner.locator("#option-1").click()
    expect(inner.locator(".outcome")).to_be_visible()
    expect(inner.get_by_role("navigation")).to_have_count(0)
