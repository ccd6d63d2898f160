"""A lecturer copies a plan, adds their own items, gives the lecture, and gives it again."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from threshold_lab.classroom.presenting.plans import plans

from ..own import LECTURE, ODD, linked
from ..visit import COURSE
from .room import controls, expect_bars, press, vote
from .tour import probe, settle
from .widget import button, metric, slider

pytestmark = pytest.mark.walk

TITLE = "Two kinds of error"
PLAN = plans(COURSE)["50"]
SLIDE, CAPTION = f"Why this matters {ODD}", "A strict guard"
PROMPT, OPTIONS = f"=Which error is worse? {ODD}", ["A false positive", "A <b>false</b> negative"]


def follow(page, name):
    page.get_by_role("link", name=name).first.click(timeout=60_000)


def expect_heading(page, text):
    expect(page.get_by_role("heading", level=1)).to_have_text(text, timeout=60_000)


def row_names(page):
    return page.locator("[data-opens-row] [data-name-of]")


def prepare_lecture(page):
    """The 50-minute plan, cut to 21 minutes, with 9 minutes of the lecturer's own."""
    page.goto("/teach")
    follow(page, "Give a lecture")
    expect_heading(page, f"50 minutes: {PLAN.title}")
    press(page, "Make a copy")
    expect(page.get_by_text("50 minutes in total")).to_be_visible(timeout=60_000)
    title, summary = page.get_by_label("Title"), page.get_by_label("Summary for the last screen")
    button(page, f"Remove {PLAN.items[6].heading}").press("Enter")
    expect(title).to_have_value(PLAN.title)
    for item in PLAN.items[7:]:
        button(page, f"Remove {item.heading}").press("Enter")
    # Whole lessons have gone, so the copied title and summary no longer fit.
    expect(title).to_have_value("My plan")
    expect(summary).to_have_value("")
    title.fill(TITLE)
    expect(page.get_by_text("21 minutes in total")).to_be_visible()

    press(page, "Add a slide")
    page.get_by_label("Heading").fill(SLIDE)
    page.get_by_label("Text of the slide").fill("Errors have **costs**.\n- One\n- Two")
    expect(page.get_by_label("Preview").locator("strong")).to_have_text("costs", timeout=60_000)
    press(page, "Add a question")
    page.get_by_label("Question", exact=True).fill(PROMPT)
    for number, option in enumerate(OPTIONS, 1):
        page.get_by_label(f"Option {number}", exact=True).fill(option)
    expect(page.get_by_role("link", name="Present or print")).to_be_hidden()
    page.get_by_label("Option 2 is correct").check()
    page.get_by_label("Explanation").fill("A missed thief costs more.")

    page.goto("/lab?threshold=99")
    press(page, "Add to a plan")
    press(page, "Add the view to this plan")
    page.get_by_label("Caption").fill(CAPTION)
    follow(page, "Present or print")
    expect_heading(page, f"30 minutes: {TITLE}")


def turn_to_own_items(page):
    for heading in [*(item.heading for item in PLAN.items[:6]), SLIDE]:
        page.keyboard.press("PageDown")
        expect_heading(page, heading)
    assert probe(page, "projectorFaults") == []
    page.keyboard.press("PageDown")
    expect(page.locator("#prompt")).to_have_text(PROMPT)


def finish_lecture(page):
    page.keyboard.press("PageDown")
    expect_heading(page, CAPTION)
    expect(slider(page)).to_have_attribute("data-value", "99")
    page.keyboard.press("ArrowLeft")
    expect(slider(page)).to_have_attribute("data-value", "98")
    page.keyboard.press("r")
    expect(slider(page)).to_have_attribute("data-value", "99")
    page.keyboard.press("PageDown")
    expect_heading(page, "Summary of this class")


@pytest.mark.app_only
def test_a_lecturer_prepares_a_lecture_and_gives_it_on_two_days(page, new_page, server):
    phones = [new_page("phone"), new_page("phone")]
    prepare_lecture(page)
    for day, (choices, bars) in enumerate([((0, 1), (1, 1)), ((1, 1), (0, 2))]):
        follow(page, "Present this plan")
        expect_heading(page, TITLE)
        if not day:
            press(page, "Open a room for votes")
        door = page.locator("[data-door]")
        door.get_by_role("img", name="QR code").evaluate("picture => picture.decode()")
        expect(door.locator("[data-code]")).to_have_text(re.compile(r"^\w{6}$"))
        for phone in phones:
            phone.goto(f"/join?code={door.locator('[data-code]').inner_text()}")
            expect(phone.get_by_text("The question will appear here")).to_be_visible()
        turn_to_own_items(page)
        page.keyboard.press("v")
        for phone, choice in zip(phones, choices, strict=True):
            vote(phone, OPTIONS[choice])
        expect(controls(page)).to_contain_text("2 of 2 voted")
        press(page, "Show votes")
        expect_bars(page, *bars)
        press(page, "Show the answer")
        for screen in (page, *phones):
            expect(screen.get_by_text("A missed thief costs more.")).to_be_attached()
        finish_lecture(page)

        for screen in (page, *phones):
            screen.goto("about:blank")
        if not day:
            server.kill()
            server.start()
        page.goto("/teach")
        follow(page, "Give a lecture")
        follow(page, f"{TITLE} (30 min)")
        expect_heading(page, f"30 minutes: {TITLE}")

    follow(page, "See results")
    expect(page.get_by_text("The results of class votes")).to_be_visible()
    page.locator("#room-show").click()
    with page.expect_download() as saved:
        press(page, "Download results (CSV)")
    rows = csv.DictReader(io.StringIO(saved.value.path().read_text("utf-8-sig")))
    assert [(row["prompt"], row["answer"], row["right"]) for row in rows] == [
        (f"'{PROMPT}", OPTIONS[choice], str(choice)) for choice in (0, 1, 1, 1)
    ]


def test_a_linked_lecture_is_presented_without_a_room(page):
    page.goto(f"/teach?plan={linked(LECTURE, 2)}")
    follow(page, "Present this plan")
    slide, _, choice, number, lab = LECTURE["steps"]
    for heading in (LECTURE["title"], slide["slide"], COURSE.step("accuracy/rare").heading):
        expect_heading(page, heading)
        page.keyboard.press("PageDown")
    press(page, choice["options"][1])
    expect(page.locator(".outcome [data-right=true]")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(page.locator("#prompt")).to_have_text(number["question"])
    page.keyboard.press("h")
    expect(page.locator(".outcome")).to_contain_text("9.2%")
    page.keyboard.press("PageDown")
    expect_heading(page, lab["caption"])
    expect(metric(page, "tp")).to_have_text("81")


def test_items_are_found_previewed_moved_and_undone_by_keyboard(page):
    first, second = COURSE.step("accuracy/rare"), COURSE.step("curves/roc")
    page.goto("/teach?view=plan")
    press(page, "Add a step from the course")
    for step in (first, second):
        page.get_by_role("searchbox", name="Search the steps").fill(step.heading.upper())
        button(page, f"Preview {step.heading}").press("Enter")
        expect(page.locator(".item-preview > h2")).to_have_text(step.heading)
        button(page, f"Add {step.heading}").press("Enter")
    button(page, f"Move up {second.heading}").press("Enter")
    expect(row_names(page)).to_have_text([second.heading, first.heading])
    page.keyboard.press("Alt+ArrowDown")
    expect(row_names(page)).to_have_text([first.heading, second.heading])
    button(page, f"Remove {first.heading}").press("Enter")
    expect(row_names(page)).to_have_text([second.heading])
    for _ in range(2):
        page.keyboard.press("Control+z")
    page.reload()
    expect(row_names(page)).to_have_text([second.heading, first.heading])


def store_draft(page, version, plan):
    page.goto("/teach")
    draft = {"version": version, "title": "Mine", "plans": {"plan-1": plan}, "scenarios": {}}
    page.evaluate("d => localStorage.setItem('threshold-lab-course', JSON.stringify(d))", draft)


def test_a_released_draft_opens_whole(page):
    steps = [{"step": "threshold/trade", "minutes": 7, "vote": True}]
    store_draft(page, 1, {"title": "Old", "steps": steps, "takeaways": ["One **point**"]})
    page.goto("/teach?view=plan")
    expect(page.get_by_label("Summary for the last screen")).to_have_value("One **point**")
    expect(page.get_by_label("Vote", exact=True)).to_be_checked()
    page.get_by_label("Title").fill("Renamed")
    kept = page.evaluate("JSON.parse(localStorage.getItem('threshold-lab-course'))")
    assert (kept["version"], kept["plans"]["plan-1"]["steps"]) == (2, steps)


def test_a_plan_too_long_for_a_link_offers_the_file(page):
    slides = [{"slide": f"Slide {n}", "text": "word " * 190, "minutes": 1} for n in range(15)]
    store_draft(page, 2, {"title": "Long", "steps": slides})
    page.goto("/teach?view=plan")
    expect(page.get_by_text("too long to fit in a link")).to_be_visible()
    expect(page.get_by_role("link", name="Present or print")).to_be_hidden()
    with page.expect_download(timeout=60_000) as saved:
        press(page, "Save the course file")
    assert "Slide 14" in saved.value.path().read_text("utf-8")


def test_slides_are_printed_one_to_a_page(page):
    page.goto(f"/teach?plan={linked(LECTURE, 2)}&print=slides")
    expect(page.locator(".paper-slide")).to_have_count(10, timeout=60_000)
    settle(page)
    page.emulate_media(media="print")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 10


def test_homework_is_changed_in_its_preview_and_its_sheet_leads_back_to_its_key(page):
    store_draft(page, 2, LECTURE)
    page.goto("/teach?topics=accuracy,precision-recall&questions=2&seed=7&edition=2")
    first = page.locator(".homework-preview > ol > li").first
    before = first.locator("h3").inner_text(timeout=60_000)
    press(page, "Replace question 1")
    expect(first.locator("h3")).not_to_have_text(before)
    prompt, own = first.locator("> p > strong").inner_text(), LECTURE["steps"][2]["question"]
    page.get_by_label(own).check()
    expect(page.locator(".homework-preview")).to_contain_text(own)
    with page.expect_download(timeout=60_000) as saved:
        press(page, "Worksheet")
    code = re.search(r"worksheet-(\w+)", saved.value.suggested_filename)[1]
    page.goto("/teach?view=homework")
    button(page, code).click(timeout=60_000)
    with page.expect_download(timeout=60_000) as key:
        press(page, "Answer key with solutions")
    page.goto("about:blank")
    for file in (saved, key):
        page.set_content(file.value.path().read_text("utf-8"))
        for text in (code, prompt, own):
            expect(page.locator("body")).to_contain_text(text)


def test_a_printed_chart_keeps_its_legend(page):
    view = {"lab": "lab?show=costs", "caption": CAPTION, "minutes": 2}
    page.goto(f"/teach?print=handout&plan={linked({'title': TITLE, 'steps': [view]}, 2)}")
    legend = page.locator(".chart figcaption").first
    expect(legend).to_be_visible(timeout=60_000)
    page.emulate_media(media="print")
    expect(legend).to_be_visible()
