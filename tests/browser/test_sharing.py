"""Taking a view elsewhere: a link, a saved file, paper."""

import io

import pytest
import segno
from playwright.sync_api import expect

from harness.browser import point
from threshold_lab.classroom.homework.gift import quiz
from threshold_lab.classroom.homework.worksheets import Homework
from threshold_lab.teaching.editions import NEWEST

from ..visit import COURSE
from .tour import probe
from .widget import button, expect_param, expect_threshold, metric, open_lab, place, slider

pytestmark = pytest.mark.walk


def share(page):
    button(page, "Share this view").click()
    return page.get_by_role("textbox", name="Link to this view").input_value()


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value


def drag(page, threshold):
    page.mouse.move(*point(page.locator("[data-slider=threshold] .thumb")))
    page.mouse.down()
    page.mouse.move(*place(page, threshold), steps=3)
    page.mouse.up()


def test_a_shared_link_and_its_qr_code_lead_to_the_same_numbers(page, new_page):
    page.goto("/lab?scenario=airport&present=1")
    expect_threshold(page, 50, "airport")
    drag(page, 31)
    with page.expect_response("**/qr.svg?*") as picture:
        link = share(page)
    expected = io.BytesIO()
    segno.make_qr(link).save(expected, kind="svg", light="#fff", omitsize=True)
    assert picture.value.body() == expected.getvalue()
    expect(page.get_by_role("dialog")).to_contain_text("threshold-lab --class", use_inner_text=True)

    page.keyboard.press("Escape")
    page.keyboard.press("h")
    expect(metric(page, "tp")).to_have_text("?")
    assert share(page) == f"{link}&hide=1"

    student = new_page()
    student.goto(f"{link}&hide=1")
    expect(metric(student, "tp")).to_have_text("?")
    button(student, "Show the results").click()
    expect_threshold(student, 31, "airport")
    expect(student).to_have_url(link)
    expect(button(student, "Stop presenting")).to_have_count(0)


def test_the_saved_lab_drags_with_the_server_stopped(page, new_page, server, tmp_path):
    plain, digits = tmp_path / "plain.html", tmp_path / "digits.html"
    open_lab(page, 40)
    download(page, "Save for offline use").save_as(plain)
    options = page.request.get("/offline.html?scenario=digits&show=costs&hide=1")
    digits.write_bytes(options.body())
    saved, requests = new_page(), []
    server.kill()

    saved.context.set_offline(True)
    saved.on("request", lambda request: requests.append(request.url))
    saved.goto(plain.as_uri())
    expect_threshold(saved, 40)
    drag(saved, 72)
    expect_threshold(saved, 72)
    expect(saved.locator(".scatterlayer .trace")).to_have_count(2)

    saved.goto(digits.as_uri())
    drag(saved, 12)
    expect(slider(saved)).to_have_attribute("aria-valuetext", "12")
    expect(metric(saved, "fn")).to_have_text(str(COURSE.scenarios["digits"].cases().at(12).fn))
    expect(slider(saved, "Cost of one FP")).to_be_disabled()
    assert [r for r in requests if not r.startswith("data:")] == [plain.as_uri(), digits.as_uri()]


def test_teach_hands_out_homework_and_prints_only_the_plan(new_page):
    page = new_page(theme="dark")
    page.goto("/teach?view=homework")
    expect(page.get_by_label("Seed")).not_to_be_empty()
    seed = int(page.get_by_label("Seed").input_value())
    homework = Homework(COURSE, tuple(COURSE.topics)[:4], 8, 2, seed, edition=NEWEST)
    files = {"Worksheet": homework.worksheet(), "Key with": homework.key(), "GIFT": quiz(homework)}
    for name, content in files.items():
        assert download(page, name).path().read_text(encoding="utf-8") == content

    page.get_by_role("link", name="Give a lecture").click()
    page.emulate_media(media="print")
    expect(page.locator(".plan")).to_have_css("color", "rgb(27, 35, 48)")
    expect(page.locator(".stApp")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.get_by_role("button")).to_have_count(0)


def test_a_download_is_made_from_the_boxes_and_a_sheet_leads_back_to_its_key(page, server):
    homework = Homework(COURSE, tuple(COURSE.topics)[:4], 8, 3, 4711, edition=NEWEST)
    page.goto("/teach?view=homework")
    expect(page.get_by_label("Seed")).not_to_be_empty()
    probe(page, "holdReplies")
    page.get_by_label("Variants").fill("3")
    page.get_by_label("Seed").fill("4711")
    assert download(page, "Worksheet").path().read_text(encoding="utf-8") == homework.worksheet()
    probe(page, "deliverReplies")
    expect_param(page, "seed", 4711)
    page.reload()
    expect(page.get_by_label("Seed")).to_have_value("4711")

    page.goto("/teach?view=homework")
    button(page, homework.code).click()
    server.kill()
    button(page, "Key with").click()
    expect(page.get_by_text("nothing was downloaded")).to_be_visible()
    server.start()
    assert download(page, "Key with").path().read_text(encoding="utf-8") == homework.key()
