"""A double tap does what a single one does, also when replies are slow."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser import point

from ..visit import COURSE
from .tour import open_afresh, probe, settle
from .widget import button, tap_twice

pytestmark = pytest.mark.walk

STEPS = "accuracy/two-models confusion-matrix/sort precision-recall/pick-recall threshold/target"
LINKS = [
    *(COURSE.step(name).link for name in STEPS.split()),
    "accuracy?step=8",
    "practice?seed=7&skill=f-beta",
    "lab?more=1",
    "threshold?step=2&present=1",
    "teach?view=lecture",
    "teach?topics=accuracy&questions=2&seed=7",
    "",
]
CONTROLS = ".panel :is(button:enabled, .button):visible"
STATE = """() => [
  location.pathname + location.search.replace(/seed=\\d+/, ""),
  location.pathname === "/practice" ? location.search.match(/seed=\\d\\b/)?.[0] :
    document.querySelector("h1").textContent,  // a fresh seed is random, and so is its heading
  document.querySelectorAll("dialog[open]").length,
  [...document.querySelectorAll(".panel :checked")].length,
]"""
KINDS = """all => all.map((each) =>
  each.id || each.dataset.id || (each.matches("label") ? "box" : each.textContent))"""
CLOSE_DIALOGS = "document.querySelectorAll('dialog[open]').forEach((each) => each.close())"
# Until then, the app would take the next trial's tap for the second of a double tap.
LAST_TAP_IS_OVER = "!window.lastTap || performance.now() - lastTap > 500"


def tapped(page, link, place, taps, latency):
    """The state that is left by tapping a page's control."""
    page.evaluate(CLOSE_DIALOGS)
    probe(page, "delayReplies", 0)
    open_afresh(page, link)
    page.wait_for_function(LAST_TAP_IS_OVER)
    control, saved = page.locator(CONTROLS).nth(place), []
    control.evaluate("control => control.scrollIntoView({block: 'center'})")
    probe(page, "delayReplies", latency)
    page.on("download", note := lambda file: saved.append(file))
    spot = point(control)
    if taps == 2:
        tap_twice(page, spot)
    else:
        page.touchscreen.tap(*spot)
    page.evaluate("void (window.lastTap = performance.now())")
    probe(page, "painted")
    settle(page)
    page.remove_listener("download", note)
    return [*page.evaluate(STATE), len(saved) > 1]


@pytest.mark.parametrize("link", LINKS)
def test_every_kind_of_button_bears_a_double_tap(tabs, server, link):
    with tabs.lend("phone") as page:
        page.goto(f"/{link}")
        settle(page)
        kinds = page.locator(CONTROLS).evaluate_all(KINDS)
        first = {
            re.sub(r"\d+$|-(tn|tp|fp|fn)$", "", k): n for n, k in reversed([*enumerate(kinds)])
        }
        # Each page has the same tools and bar, and rooms have their own tests.
        shared = ("tool-", "back", "next") if link not in LINKS[:1] + LINKS[5:8] else ()
        found = {}
        for kind, place in first.items():
            if not kind.startswith((*shared, "room-", "Print", "Import")):
                once, *twice = (
                    tapped(page, link, place, *how) for how in [(1, 0), (2, 0), (2, 300)]
                )
                found[kind] = [state for state in twice if state != once]
        assert found
        assert {kind: states for kind, states in found.items() if states} == {}


def test_a_double_click_on_an_option_is_one_answer_although_the_options_shift(page):
    page.goto("/accuracy?step=8")
    button(page, "Show the solution").click()
    expect(page.get_by_role("term")).to_have_text("Answer")
    page.goto("/accuracy?step=8")
    wrong = COURSE.step("accuracy/check-same-accuracy").question.traps()[0].given
    page.mouse.dblclick(*point(button(page, wrong)), delay=100)
    expect(page.get_by_text("You have one more try.")).to_be_visible()
    settle(page)
    assert page.url.count("answer=") == 1
