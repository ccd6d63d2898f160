"""Use every kind of control, open every dialog, and check what each leaves on screen."""

import re

import pytest
from playwright.sync_api import expect

from ..visit import COURSE, visit
from .room import QUESTION, open_room, press
from .tabs import SCREENS
from .tour import BROKEN, MOST_SHIFT, answered, faults, open_afresh, probe, settle, turn_to
from .widget import button, metric

pytestmark = pytest.mark.walk

LINKS = [
    "",
    "shift",
    "shift?rope=3",
    "accuracy?step=2",
    "threshold?step=2&present=1",
    "lab?more=1",
    "practice?seed=7",
    "exam",
    "exam?seed=7&n=2",
    "reference",
    "teach?view=lecture",
    "teach?topics=accuracy&questions=2&seed=7",
    *(f"teach?view={view}" for view in ("plan", "scenario", "course", "hand-ins")),
]
CONTROLS = """.panel:not(.menu) :is(button:enabled, summary, select, [type=checkbox]:enabled,
  [type=radio]:enabled):visible"""
NAMES = """all => all.map((each) =>
  each.id || each.dataset.id || each.name || each.ariaLabel || each.textContent.trim())"""
MOST_OPTIONS = 5
NO_PRINTER = "window.print = () => {}"


def checked_after(page, checked):
    """A dialog is checked while it is open, and Escape must close it."""
    probe(page, "painted")  # a handler that starts a request has run by then
    settle(page)
    found = faults(page, checked) + [each[0] for each in BROKEN.finditer(probe(page, "words"))]
    if page.locator("dialog[open]").count():
        found += probe(page, "dialogFaults")
        page.keyboard.press("Escape")
        expect(page.locator("dialog[open]")).to_have_count(0)
    return found


def kinds(page):
    """The first control of each kind. Those of one kind differ only by a number."""
    controls = page.locator(CONTROLS)
    names = [*enumerate(controls.evaluate_all(NAMES))]
    return {re.sub(r"\d+", "", name): controls.nth(n) for n, name in reversed(names)}


def use(page, kind):
    """Gives way after each of a list's options. The page may be drawn again in between."""
    control = kinds(page)[kind]
    if not control.evaluate("each => each.matches('select')"):
        control.evaluate("each => (each.focus(), each.click())")
        yield
        return
    for index in range(min(control.locator("option").count(), MOST_OPTIONS)):
        control = kinds(page).get(kind)
        if control and control.locator("option").nth(index).is_enabled():
            control.select_option(index=index)
            yield


@pytest.mark.parametrize(("screen", "theme"), [("laptop", "dark"), ("phone", "light")])
def test_every_control_of_every_page(new_page, screen, theme):
    page, checked, found = new_page(screen, theme), set(), {}
    page.add_init_script(NO_PRINTER)
    page.goto("/join")
    settle(page)
    for link in LINKS:
        open_afresh(page, link)
        start = page.url
        for kind in kinds(page):
            if page.url != start or kind not in kinds(page):
                open_afresh(page, link)
            for _ in use(page, kind):
                found.setdefault((link, kind), []).extend(checked_after(page, checked))
    assert len(found) > 3 * len(LINKS)
    assert {where: each for where, each in found.items() if each} == {}


def has_a_switch(step):
    picture = visit(answered(step)).parts.get("live")
    return picture and re.search(r"\bswitch\b|data-pin\b", picture.html)


def test_every_switch_of_every_picture(new_page):
    page, checked, found = new_page("phone"), set(), {}
    page.goto("/join")
    settle(page)
    for step in filter(has_a_switch, COURSE.steps):
        turn_to(page, answered(step), step.heading)
        for switch in page.locator(".live :is(.switch button, [data-pin]):enabled:visible").all():
            switch.dispatch_event("click")
            found.setdefault(step.name, []).extend(checked_after(page, checked))
    assert "threshold/trade" in found
    assert {name: each for name, each in found.items() if each} == {}


@pytest.mark.app_only
@pytest.mark.parametrize("screen", SCREENS)
def test_the_dialogs_of_a_room(new_page, screen):
    page = new_page(screen, "dark")
    page.goto(f"/{QUESTION}&present=1")
    open_room(page)
    press(page, "Ask the class")
    for name in ("Show votes", "Room"):
        page.get_by_role("button", name=re.compile(f"^{name}")).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        expect(page.locator(".resting")).to_have_count(0)  # a button under the finger waits
        assert checked_after(page, set()) == []


@pytest.mark.parametrize(("screen", "theme"), [("laptop", "light"), ("phone", "dark")])
def test_your_data_with_a_file_open(new_page, screen, theme):
    page, checked = new_page(screen, theme, charts=True), set()
    page.goto("/your-data")
    button(page, "Open the sample file").click()
    expect(metric(page, "recall").first).to_be_visible(timeout=60_000)
    found = {"": checked_after(page, checked)}
    shift = probe(page, "layoutShift")
    for end in ("min", "max"):
        words, jump = probe(page, "pushTo", [0, end])
        found[end] = BROKEN.findall(words) + checked_after(page, checked)
        assert not jump
    assert probe(page, "layoutShift") - shift <= MOST_SHIFT
    for toggle in page.locator("[data-toggles]").all():
        toggle.click()
        found[toggle.inner_text()] = checked_after(page, checked)
    for number, _ in enumerate(use(page, "view")):
        found[number] = checked_after(page, checked)
    assert len(found) > 5
    assert {name: each for name, each in found.items() if each} == {}
