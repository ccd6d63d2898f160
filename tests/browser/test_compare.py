"""The spotlight, the jump marks and the pin."""

from playwright.sync_api import expect

from threshold_lab.teaching.scenarios.story import CELLS

from .widget import button, expect_param, expect_threshold, open_lab, people, rate


def expect_lit(page, **roles):
    for cell in CELLS:
        in_matrix = page.get_by_role("table").locator(f"[data-cell={cell}]")
        expect(in_matrix).to_have_attribute("data-lit", roles.get(cell, "off"))
        marks = expect(people(page).locator(f"canvas[data-cell={cell}]"))
        (marks.to_have_css if cell in roles else marks.not_to_have_css)("opacity", "1")


def test_a_metric_lights_its_fraction_and_dims_the_rest(page):
    open_lab(page)
    rate(page, "precision").hover()
    expect_lit(page, tp="part", fp="whole")
    page.mouse.move(0, 0)
    expect(page.locator("[data-lit]")).to_have_count(0)
    rate(page, "recall").focus()
    expect_lit(page, tp="part", fn="whole")
    page.keyboard.press("Tab")
    expect_lit(page, tp="part", tn="part", fp="whole", fn="whole")


def test_pin_one_jump_mark_and_compare_the_other(page):
    open_lab(page, 10)
    button(page, "You 50").click()
    expect_threshold(page, 50)
    button(page, "Save to compare").click()
    button(page, "Coworker 99").click()
    expect_threshold(page, 99)
    pinned = rate(page, "precision").get_by_text("76.4% at threshold 50")
    expect(pinned).to_be_visible()
    expect_param(page, "pin", 50)

    page.reload()
    expect_threshold(page, 99)
    expect(pinned).to_be_visible()
    button(page, "Stop comparing").click()
    expect(pinned).to_be_hidden()
    expect(page).to_have_url("/lab?threshold=99")
