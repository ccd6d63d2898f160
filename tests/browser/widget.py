"""Find, move and read the live widget."""

import re

from playwright.sync_api import expect

from harness.browser import point
from threshold_lab.teaching.scenarios.story import CELLS
from threshold_lab.teaching.text import display

from ..visit import COURSE


def slider(page, name="Threshold"):
    return page.get_by_role("slider", name=name)


def button(page, name):
    return page.get_by_role("button", name=name)


def tap_twice(page, spot):
    page.touchscreen.tap(*spot)
    page.wait_for_timeout(120)  # the gap is part of the gesture, and waits for nothing
    page.touchscreen.tap(*spot)


def metric(scope, name):
    return scope.locator(f"[data-metric={name}]")


def count(page, cell):
    """In a pen, or beside the crowd's line."""
    return page.locator(f".live [data-cell={cell}] b:visible")


def rate(page, name):
    """A metric's row: its name, fraction and value."""
    return page.get_by_role("listitem").filter(has=metric(page, name))


def people(page):
    return page.locator("figure[data-view=crowd]")


def place(page, threshold, on=None):
    """Where a threshold is on screen, on the slider or at the height of another element."""
    return point(people(page).locator(".field"), threshold / 100)[0], point(on or slider(page))[1]


def expect_param(page, name, value):
    expect(page).to_have_url(re.compile(rf"[?&]{name}={re.escape(str(value))}(&|$)"))


def expect_threshold(page, threshold, scenario="guard-you"):
    """The thumb is at this threshold, and the numbers belong to it."""
    expect(slider(page)).to_have_attribute("aria-valuetext", str(threshold))
    matrix = COURSE.scenarios[scenario].cases().at(threshold)
    shown = {cell: display.count(getattr(matrix, cell)) for cell in CELLS}
    for name in ("precision", "recall", "accuracy"):
        shown[name] = display.percent(getattr(matrix, name))
    expect(page.locator("[data-metric]")).to_have_text(list(shown.values()))


def expect_cut(page, threshold):
    """The same for a step of your shift, whose picture shows only some of the numbers."""
    expect(slider(page)).to_have_attribute("aria-valuetext", str(threshold))
    matrix = COURSE.scenarios["guard-you"].cases().at(threshold)
    for cell in ("tp", "fp", "fn"):
        expect(count(page, cell)).to_have_text(display.count(getattr(matrix, cell)))
    for name in ("precision", "recall"):
        expect(metric(page, name)).to_have_text(display.percent(getattr(matrix, name)))


def open_lab(page, threshold=50):
    page.goto(f"/lab?threshold={threshold}")
    expect_threshold(page, threshold)


def wait_for_script(page):
    """On the site, the script that opens a file chooser replaces the document's own input."""
    page.locator(".stApp, .site:not([data-script]) [data-request]").wait_for()


def upload(page, text, name="mine.csv"):
    file = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    wait_for_script(page)
    page.locator("input[type=file]").set_input_files(file)
