"""An instructor makes a scenario, a plan and a course file, and others use them."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

from harness.server import Server

from ..own import LOANS, MEDICINE, SHORT, linked
from ..visit import COURSE
from .room import controls, expect_bars, open_room, press, vote
from .widget import button, metric, slider, wait_for_script

pytestmark = pytest.mark.walk


def add_step(page, name):
    search = page.get_by_role("searchbox", name="Search the steps")
    if not search.is_visible():
        press(page, "Add a step from the course")
    search.fill(heading := COURSE.step(name).heading)
    press(page, f"Add {heading}")


def test_a_scenario_is_previewed_kept_and_travels_in_its_link(page, new_page):
    page.goto("/teach?view=scenario")
    expect(metric(page, "tp")).to_have_text("60", timeout=60_000)
    page.get_by_label("Sensitivity").fill("150")
    expect(
        page.get_by_role("alert").filter(has_text="Sensitivity (recall), %: This must be")
    ).to_be_visible()
    expect(metric(page, "tp")).to_have_count(0)
    page.get_by_label("Sensitivity").fill("50")
    page.get_by_label("(what you look for): plural").fill("<b>défauts")
    page.reload()
    expect(page.get_by_label("(what you look for): plural")).to_have_value("<b>défauts")
    expect(metric(page, "tp")).to_have_text("40", timeout=60_000)
    expect(page.locator(".crowd")).to_contain_text("<b>défauts")

    page.get_by_role("link", name="Open it in the lab").click()
    expect(page.locator(".masthead")).to_contain_text("before loans are refused")
    student = new_page("phone")
    student.goto(page.url)
    expect(metric(student, "tp")).to_have_text("40", timeout=60_000)


def test_a_plan_is_ordered_totalled_kept_and_presented(page):
    first, second = COURSE.step("threshold/trade"), COURSE.step("accuracy/rare")
    page.goto("/teach?view=plan")
    for step in (second, first):
        add_step(page, step.name)
    page.get_by_role("spinbutton").last.fill("10")
    button(page, "Move up").last.click()
    page.reload()
    expect(page.get_by_text("13 minutes in total")).to_be_visible()
    page.get_by_role("link", name="Present or print").click()
    page.get_by_role("link", name="Present this plan").click(timeout=60_000)
    for heading in ("My plan", first.heading, second.heading, "Summary of this class"):
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        page.keyboard.press("PageDown")


def test_a_course_file_is_refused_with_its_faults_or_opened_and_saved(page):
    page.goto("/teach?view=course")
    wait_for_script(page)
    picker = page.locator("input[type=file]")
    picker.set_input_files({"name": "c.toml", "mimeType": "text/plain", "buffer": b"version = 1"})
    expect(page.get_by_text("title: This is missing")).to_be_visible(timeout=60_000)
    picker.set_input_files(MEDICINE)
    expect(page.get_by_label("Title")).to_have_value("Judging a diagnostic test")
    button(page, "Remove Accuracy").click()
    page.reload()
    with page.expect_download(timeout=60_000) as saved:
        press(page, "Save the course file")
    example = tomllib.loads(MEDICINE.read_text("utf-8"))
    example["lessons"].remove("accuracy")
    assert tomllib.loads(saved.value.path().read_text("utf-8")) == example


@pytest.mark.app_only
def test_a_class_votes_on_a_linked_scenario(page, new_page):
    phone = new_page("phone")
    page.goto(f"/lab?scenario={linked(LOANS)}&present=1")
    phone.goto(open_room(page))
    press(page, "Ask for a threshold")
    expect(metric(phone, "tp")).to_have_text("60")
    slider(phone).fill("35")
    press(phone, "Vote for this threshold")
    expect(controls(page)).to_contain_text("1 of 1 voted")
    press(page, "Close voting")
    expect(button(phone, "Vote for this threshold")).to_be_disabled()
    expect(button(phone, "Vote for this threshold")).to_have_css("opacity", "1")
    press(phone, "Join another room")
    phone.keyboard.type("ABC234")
    expect(phone.locator("#code")).to_have_value("ABC234")


@pytest.mark.app_only
def test_the_app_serves_a_course_file_and_still_opens_other_lessons(page):
    with Server("--course", str(MEDICINE)) as own:
        page.goto(own.url)
        expect(page.get_by_role("heading", level=1)).to_have_text("Judging a diagnostic test")
        page.goto(f"{own.url}/f-score")
        expect(page.get_by_text(f"Extra · {COURSE.lessons['f-score'].title}")).to_be_visible()
        page.goto(f"{own.url}/teach?view=course")
        page.get_by_label("Title").fill("Now there is a draft")
        for view, title in [
            ("lecture", "What a positive result means"),
            ("homework", "Screening people without symptoms"),
        ]:
            page.goto(f"{own.url}/teach?view={view}")
            expect(page.locator("option", has_text=title)).to_have_count(1)
        page.goto("about:blank")


def test_a_plan_always_opens_and_is_offered_beside_the_ready_ones(page):
    page.goto("/teach?view=plan")
    for name in ("accuracy/rare", "threshold/trade", "curves/roc"):
        add_step(page, name)
    button(page, "Remove").first.dblclick()
    page.get_by_role("spinbutton").first.fill("")
    page.get_by_role("spinbutton").last.fill("2.5")
    page.get_by_label("Summary for the last screen").fill("More\n" * 7)
    expect(page.get_by_text("The summary can have up to 6")).to_be_visible()
    expect(page.get_by_role("link", name="Present or print")).to_be_hidden()
    page.get_by_label("Summary for the last screen").fill("Less")
    button(page, "New plan").dblclick()
    expect(page.locator("[data-shelf] option")).to_have_count(2)
    page.get_by_role("link", name="Give a lecture").click()
    page.get_by_label("Other plans").select_option(label="My plan", timeout=60_000)
    expect(page.get_by_role("heading", level=1)).to_have_text("4 minutes: My plan")
    expect(page.get_by_label("Other plans").locator(":checked")).to_have_text("My plan")


def test_a_scenario_keeps_its_figures_as_counts_and_is_offered_for_homework(page):
    page.goto("/teach?view=scenario")
    expect(metric(page, "tp")).to_have_text("60", timeout=60_000)
    page.get_by_label("Four counts").check()
    expect(page.get_by_label("False positives")).to_have_value("92")
    page.get_by_role("link", name="Set homework with it").click()
    expect(button(page, "Worksheet")).to_be_in_viewport()
    page.goto("/teach?view=homework")
    page.get_by_label("Story").select_option(label="Loans", timeout=60_000)
    with page.expect_download(timeout=60_000) as saved:
        press(page, "Worksheet")
    assert "bad loans" in saved.value.path().read_text("utf-8")


def test_typed_counts_stay_the_same_scenario_when_shown_as_rates(page):
    page.goto("/teach?view=scenario")
    expect(metric(page, "tp")).to_have_text("60", timeout=60_000)
    page.get_by_label("Four counts").check()
    for cell, count in {"tp": 30, "fn": 10, "fp": 16, "tn": 144}.items():
        page.locator(f"input[name={cell}]").fill(str(count))
    page.get_by_label("Rates", exact=True).check()
    for name, rate in {
        "total": 200,
        "prevalence": 20,
        "sensitivity": 75,
        "specificity": 90,
    }.items():
        expect(page.locator(f"input[name={name}]")).to_have_value(str(rate))
    page.reload()
    expect(metric(page, "tp")).to_have_text("30", timeout=60_000)


def test_a_view_from_the_lab_goes_into_the_item_that_waits_for_it(page):
    page.goto("/teach?view=plan")
    press(page, "Add a lab view")
    page.get_by_label("Caption").fill("A strict guard")
    page.goto("/lab?threshold=99")
    press(page, "Add to a plan")
    press(page, "Add the view to this plan")
    expect(page.get_by_label("Link to the lab")).to_have_value("lab?threshold=99")
    expect(page.locator("[data-opens-row] [data-name-of]")).to_have_text(["A strict guard"])
    expect(page.get_by_role("link", name="Present or print")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_text("This item needs a link to the lab.")).to_be_visible()


def test_a_plans_view_follows_a_correction_of_its_scenario(page):
    page.goto("/teach?view=scenario")
    page.get_by_label("Sensitivity").fill("50")
    expect(metric(page, "tp")).to_have_text("40", timeout=60_000)
    page.get_by_role("link", name="Open it in the lab").click()
    press(page, "Add to a plan")
    press(page, "Add the view to this plan")
    expect(page.get_by_label("Link to the lab")).to_have_value(re.compile("own1"))
    page.goto("/teach?view=scenario")
    expect(page.get_by_label("Sensitivity")).to_have_value("50", timeout=60_000)
    page.get_by_label("Sensitivity").fill("")
    page.get_by_label("Sensitivity").fill("25")
    page.goto("/teach?view=plan")
    page.locator("[data-opens-row]").last.click()
    page.goto("/" + page.get_by_label("Link to the lab").input_value())
    expect(metric(page, "tp")).to_have_text("20", timeout=60_000)


def test_two_tabs_do_not_undo_each_others_work(page):
    with page.context.new_page() as other:
        for tab in (page, other):
            tab.goto("/teach?view=plan")
            expect(tab.get_by_text("0 minutes in total")).to_be_visible()
        add_step(page, "accuracy/rare")
        expect(other.get_by_text("3 minutes in total")).to_be_visible()
        add_step(other, "curves/roc")
        expect(page.get_by_text("6 minutes in total")).to_be_visible()


@pytest.mark.app_only
def test_a_plan_that_is_presented_again_starts_without_the_last_votes(page, new_page):
    phone, plan = new_page("phone"), f"/teach?plan={linked(SHORT)}"
    page.goto(plan)
    phone.goto(open_room(page))
    first, second, _ = (each.text for each in COURSE.step("threshold/trade").question.options)
    for option, bars in [(first, (1, 0, 0)), (second, (0, 1, 0))]:
        page.goto(plan)
        page.get_by_role("link", name="Present this plan").click()
        expect(phone.get_by_text("The question will appear here")).to_be_visible()
        page.locator("#next").click()
        press(page, "Ask the class")
        vote(phone, option)
        press(page, "Show votes")
        expect_bars(page, *bars)
        press(page, "Show the answer")


def test_a_link_too_long_for_a_qr_code_says_so(page):
    page.goto(f"/teach?plan={linked(SHORT | {'takeaways': ['long ' * 40] * 6})}&present=1")
    press(page, "Share this view")
    expect(page.get_by_text("too long for a QR code")).to_be_visible()
    expect(page.get_by_role("img", name="QR code")).to_be_hidden()


def test_a_scenarios_links_do_not_wait_for_its_preview(page):
    page.goto("/teach?view=scenario")
    expect(metric(page, "tp")).to_have_text("60", timeout=60_000)
    page.get_by_label("Sensitivity").evaluate("""(box) => {
      box.value = 50;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      document.querySelector("[data-name=uses] a").click();
    }""")
    expect(page.locator(".masthead")).to_contain_text("before loans are refused")
    expect(metric(page, "tp")).to_have_text("40")
