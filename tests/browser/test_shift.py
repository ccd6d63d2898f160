"""The opening, from the home page to lesson 1."""

import re

import pytest
from playwright.sync_api import expect

from .tour import heading_of, serious_findings, settle, turn_to
from .widget import button, expect_param, slider

pytestmark = pytest.mark.walk


@pytest.mark.parametrize(("screen", "theme"), [("laptop", "light"), ("phone", "dark")])
def test_a_shift_by_tap_and_key_outlasts_a_reload_and_leads_to_the_rope(new_page, screen, theme):
    page = new_page(screen, theme)
    page.emulate_media(reduced_motion="reduce")
    page.goto("/")
    page.get_by_role("link", name="Start your shift").click()
    button(page, "Let go").dblclick()
    expect(page.get_by_text("Visitor 2 of 12")).to_be_visible()
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    settle(page)
    page.reload()
    expect(page.locator("[data-count]")).to_have_text(["1", "3", "0", "1"])
    expect(page.locator(".pen .person:visible")).to_have_count(5)
    expect(page.locator(".pen.tp")).to_be_in_viewport(ratio=1)
    assert serious_findings(page) == []
    for _ in range(8):  # one more than there are visitors left
        page.keyboard.press("ArrowLeft")
    expect(page.get_by_text("You made 7 mistakes")).to_be_visible()

    # One tap too many, where Let go and Stop were, must not wipe the shift.
    expect(page.locator(".calls button:visible")).to_have_text(["Sort the visitors by score"])
    button(page, "Sort the visitors by score").click()
    for _ in range(5):
        slider(page).press("ArrowRight")
    expect(page.locator(".sentence")).to_contain_text("No threshold does better")
    expect(page.locator("[data-is=stopped] .person")).to_have_count(5)
    assert serious_findings(page) == []
    button(page, "Try it with 1,000 visitors").click()
    expect(page.get_by_role("link", name="Start lesson 1")).to_be_in_viewport()


def test_the_home_page_marks_the_game_finished_and_leads_on(page):
    mark, onward = page.locator("[data-lesson=shift]"), page.locator("[data-resume]")
    for link, words, way in [
        ("shift?rope=3", "", "shift"),
        ("shift?day=1", "Finished", "accuracy"),
    ]:
        page.goto(f"/{link}")
        settle(page)
        turn_to(page, "", "Threshold Lab")
        expect(mark).to_have_text(words)
        expect(onward).to_have_attribute("href", re.compile(rf"^{way}(\.html)?$"))

    # Playing again does not lose the learner's place in the course.
    for link in ("threshold?step=2", "shift?day=1", ""):
        turn_to(page, link, heading_of(link))
    expect(onward).to_have_attribute("href", re.compile(r"^threshold(\.2\.html)?\?step=2$"))
    page.goto("/practice")
    expect_param(page, "topic", "threshold")
