"""The app under a sub-path, and as two processes on one file of rooms."""

import pytest
from playwright.sync_api import expect

from harness.server import Server

from ..visit import COURSE
from .room import QUESTION, controls, expect_bars, open_room, press, qr_link, vote
from .widget import button, expect_param, expect_threshold, place, slider

pytestmark = pytest.mark.walk


@pytest.fixture(scope="module")
def base():
    with Server("--server.baseUrlPath", "stats/lab") as server:
        yield f"{server.url}/stats/lab"
        server.kill()  # a gentle stop would wait for held requests


@pytest.fixture
def twin(server):
    env = {"THRESHOLD_LAB_DB": str(server.database)}
    with Server("--url", "https://lab.example/stats", env=env) as twin:
        yield twin
        twin.kill()


def test_lessons_and_links_under_a_sub_path(base, new_page):
    page = new_page(charts=True)
    heading = page.get_by_role("heading", level=1)
    page.goto(f"{base}/shift?day=1")
    page.get_by_role("link", name="Start lesson 1").click()
    expect(heading).to_have_text(COURSE.lessons["accuracy"].steps[0].heading)
    assert page.url.startswith(f"{base}/accuracy")

    page.goto(f"{base}/{COURSE.step('threshold/pr-curve').link}")
    expect(heading).to_have_text(COURSE.step("threshold/pr-curve").heading)
    expect(page.locator(".scatterlayer .point")).to_have_count(1)  # Plotly draws the ring
    page.get_by_role("link", name="Next", exact=True).click()
    expect(heading).to_have_text(COURSE.step("threshold/dip").heading)
    expect(page).to_have_url(f"{base}/{COURSE.step('threshold/dip').link}")


def test_the_lab_its_share_link_and_its_offline_copy_under_a_sub_path(base, page):
    page.goto(f"{base}/lab")
    expect_threshold(page, 50)
    page.mouse.move(*place(page, 50))
    page.mouse.down()
    page.mouse.move(*place(page, 80), steps=3)
    expect_threshold(page, 80)
    page.mouse.up()
    expect_param(page, "threshold", 80)

    press(page, "Share this view")
    expect(page.get_by_label("Link to this view")).to_have_value(f"{base}/lab?threshold=80")
    assert qr_link(page) == f"{base}/lab?threshold=80"
    press(page, "Close")

    with page.expect_download() as saved:
        press(page, "Save for offline use")
    assert saved.value.suggested_filename == "threshold-lab-guard-you.html"


def test_a_vote_under_a_sub_path(base, page, new_page):
    page.goto(f"{base}/{QUESTION}&present=1")
    link = open_room(page)
    assert link.startswith(f"{base}/join?code=")
    phone = new_page("phone")
    phone.goto(link)
    press(page, "Ask the class")
    vote(phone, "Lenient")
    press(page, "Show votes")
    expect_bars(page, 0, 1, 0)


def test_links_and_rooms_work_across_two_processes(twin, server, page, new_page):
    phone = new_page("phone")
    page.goto("/lab?scenario=guard-coworker&threshold=70")
    slider(page).press("ArrowRight")
    expect_param(page, "threshold", 71)
    phone.goto(page.url.replace(server.url, twin.url))  # a deep link to a cold server
    for each in (page, phone):
        expect_threshold(each, 71, "guard-coworker")
    # Links carry the address that a process was given.
    button(phone, "Share").click()
    assert qr_link(phone) == "https://lab.example/stats/lab?scenario=guard-coworker&threshold=71"
    expect(phone.locator("[data-loopback]")).to_be_hidden()

    page.goto(f"/{QUESTION}&present=1")
    phone.goto(open_room(page).replace(server.url, twin.url))
    expect(phone.get_by_text("You have joined")).to_be_visible()
    press(page, "Ask the class")
    vote(phone, "They are equal")
    expect(controls(page)).to_contain_text("1 of 1 voted")
    press(page, "Show votes")
    expect_bars(page, 0, 0, 1)
    press(page, "Show the answer")
    expect(phone.get_by_text("Your answer is correct")).to_be_visible()
    assert phone.url.startswith(twin.url)
