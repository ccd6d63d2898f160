"""Mouse, touch and keyboard move the threshold, and everything follows."""

import pytest
from playwright.sync_api import expect

from harness.browser import point, sent_messages

from .widget import expect_param, expect_threshold, open_lab, people, place, rate, slider


def test_everything_follows_a_held_drag_without_the_server(page):
    sent = sent_messages(page)
    open_lab(page)
    page.mouse.move(*place(page, 50))
    page.mouse.down()
    before = len(sent)
    for threshold in (80, 100, 0, 25):
        page.mouse.move(*place(page, threshold), steps=3)
        expect_threshold(page, threshold)

    page.mouse.move(*place(page, 99))
    expect(rate(page, "recall")).to_contain_text("1 divided by 1 + 104")
    expect(rate(page, "accuracy")).to_contain_text("Baseline (always predict negative): 89.5%")
    expect(page.get_by_text("1 visitor is stopped: 1 thief and 0 shoppers.")).to_be_visible()
    expect(people(page)).to_contain_text("104 got away")
    expect(people(page).locator("canvas[data-cell=tp]")).to_have_css(
        "clip-path", "inset(0px 0px 0px 99%)"
    )
    for cell in ("fp", "tp"):
        words = people(page).locator(f".sides [data-cell={cell}] > span")
        expect(words).to_be_in_viewport(ratio=0.9)
    for cell in ("fp", "fn", "tp"):
        region = people(page).locator(f".shade[data-outcome={cell}]")
        expect(region).not_to_have_css("background-image", "none")
    marker = page.locator("[data-at='recall.dot']")
    assert point(marker)[0] == pytest.approx(place(page, 99)[0], abs=1.5)
    assert len(sent) == before

    page.mouse.up()
    expect_param(page, "threshold", 99)


def test_the_line_itself_can_be_dragged(page):
    open_lab(page)
    page.mouse.move(*place(page, 50, on=people(page)))
    page.mouse.down()
    page.mouse.move(*place(page, 20, on=people(page)), steps=3)
    expect_threshold(page, 20)
    page.mouse.move(*place(page, 104, on=people(page)))
    page.mouse.up()
    expect_param(page, "threshold", 100)
    expect(rate(page, "precision")).to_contain_text("Nobody was stopped")


def test_a_finger_drags_the_thumb_and_the_line(new_page):
    page = new_page("phone")
    open_lab(page)
    devtools = page.context.new_cdp_session(page)

    def touch(kind, *places):
        points = [{"x": x, "y": y} for x, y in places]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    for element, start, end in [(slider(page), 50, 80), (people(page), 80, 30)]:
        touch("touchStart", place(page, start, on=element))
        for threshold in ((start + end) / 2, end):
            touch("touchMove", place(page, threshold, on=element))
        expect_threshold(page, end)
        touch("touchEnd")
        expect_param(page, "threshold", end)

    # A swipe that starts on the track and goes up scrolls the page, and moves nothing.
    x, y = place(page, 90)
    touch("touchStart", (x, y))
    for rise in (30, 60, 90):
        touch("touchMove", (x, y - rise))
    touch("touchEnd")
    page.wait_for_function("probes.isScrolled()")
    expect_threshold(page, 30)
    expect_param(page, "threshold", 30)


def test_keys_move_it_and_a_screen_reader_hears_the_result(page):
    open_lab(page)
    slider(page).focus()
    for key, threshold in [("End", 100), ("Home", 0), ("PageUp", 10), ("ArrowLeft", 9)]:
        page.keyboard.press(key)
        expect_threshold(page, threshold)
        expect_param(page, "threshold", threshold)
    page.keyboard.press("End")
    status = page.get_by_role("status").filter(has_text="Nobody is stopped.")
    expect(status).to_contain_text("Precision undefined. Recall 0%.")
