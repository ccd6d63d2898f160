"""What fits on a screen, and that it can be read in both themes."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser import PHONE
from threshold_lab.lessons.confusion_matrix.sorting import QUEUE

from ..visit import COURSE
from .tabs import SCREENS
from .tour import heading_of, probe, settle, turn_to
from .widget import metric, open_lab, slider

BARS = 120  # the header, and the bar of Back and Next
FRAME = {"width": 714, "height": 666}  # what Moodle gives a package on a laptop
SMALL_PHONE = {"width": 360, "height": 640}
PHONE_ON_ITS_SIDE = {"width": 844, "height": 390}


@pytest.mark.parametrize("screen", SCREENS)
def test_slider_matrix_precision_and_recall_share_the_screen(new_page, screen):
    page = new_page(screen)
    open_lab(page)
    matrix = page.get_by_role("table", name="Confusion matrix")
    for element in (slider(page), matrix, metric(page, "precision"), metric(page, "recall")):
        expect(element).to_be_in_viewport(ratio=0.99)
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")


def luminance(element, style):
    """Relative luminance, as WCAG defines it."""
    colour = element.evaluate("(element, style) => getComputedStyle(element)[style]", style)
    channels = (int(channel) / 255 for channel in re.findall(r"\d+", colour)[:3])
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_numbers_and_lines_stand_out_in_the_theme(new_page, scheme):
    page = new_page(theme=scheme, charts=True)
    open_lab(page)
    paper = luminance(page.get_by_test_id("stApp"), "backgroundColor")
    assert (paper < 0.5) == (scheme == "dark")
    inks = [luminance(metric(page, name), "color") for name in ("precision", "recall", "accuracy")]
    inks.append(luminance(page.locator(".scatterlayer .js-line").first, "stroke"))
    for ink in inks:
        assert (max(ink, paper) + 0.05) / (min(ink, paper) + 0.05) >= 4.5


def test_on_a_phone_the_menu_closes_over_the_chosen_page(new_page):
    page = new_page("phone")
    open_lab(page)
    menu = page.get_by_test_id("stSidebar")
    page.get_by_test_id("stExpandSidebarButton").tap()
    menu.get_by_role("link", name="Practice").tap()
    expect(page.get_by_role("button", name="Next exercise")).to_be_visible()
    expect(menu).not_to_be_in_viewport(ratio=0.1)


def test_a_chosen_theme_holds_on_every_page(page):
    open_lab(page)
    page.get_by_role("button", name="Main menu").click()
    page.get_by_role("menuitemradio", name="Dark").click()
    page.goto("/accuracy")
    expect(page.locator(".panel")).to_have_css("color-scheme", "dark")


def test_the_colours_follow_a_change_of_theme(page):
    open_lab(page)
    for scheme, ink in (("dark", "rgb(233, 237, 243)"), ("light", "rgb(27, 35, 48)")):
        page.emulate_media(color_scheme=scheme)
        expect(metric(page, "accuracy")).to_have_css("color", ink)


def test_the_labs_curves_are_in_sight_with_the_slider(page):
    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto("/lab?more=1&show=curves")
    for part in (slider(page), *(page.locator(".chart.square").nth(n) for n in (0, 1))):
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.walk
def test_on_a_phone_every_steps_charts_fit_the_screen_with_its_first_slider(new_page):
    page, too_tall = new_page("phone"), {}
    page.goto("/join")
    settle(page)
    for step in COURSE.steps:
        turn_to(page, f"{step.link}&reveal=1", step.heading)
        if (height := probe(page, "sliderAndCharts")) > PHONE["height"] - BARS:
            too_tall[step.name] = height
    assert too_tall == {}


def open_at(new_page, size, link):
    page = new_page("phone")
    page.set_viewport_size(size)
    page.goto(f"/{link}")
    settle(page, heading_of(link))
    return page


@pytest.mark.walk
def test_in_a_frame_and_on_small_phones_every_step_opens_with_its_control_in_sight(new_page):
    """The walk's own pass on a phone measures the usual size."""
    page, hidden = open_at(new_page, FRAME, "join"), {}
    sizes = [FRAME, SMALL_PHONE, PHONE_ON_ITS_SIDE]
    exercises = ["practice?seed=7", "exam?seed=7&n=2", "exam?seed=7&edition=2&n=2"]
    pages = {step.link: step.heading for step in COURSE.steps}
    for link, heading in (pages | {link: heading_of(link) for link in exercises}).items():
        turn_to(page, link, heading)
        sizes.reverse()  # so that each step starts at the size at which the last one ended
        for size in sizes:
            page.set_viewport_size(size)
            missing = probe(page, "outOfSight")
            missing += ["scrolls sideways"] if probe(page, "sidewaysScroll") else []
            if missing:
                hidden[link, size["width"]] = missing
    assert hidden == {}


@pytest.mark.walk
def test_the_measure_of_sight_notices_a_control_below_the_fold(new_page):
    page = open_at(new_page, SMALL_PHONE, "accuracy")
    page.add_style_tag(content=".docked { position: static !important }")
    assert probe(page, "outOfSight") == ["question", "control"]


@pytest.mark.walk
@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE_ON_ITS_SIDE, FRAME], ids=str)
def test_a_hint_and_then_the_answer_scroll_into_sight(new_page, size):
    page = open_at(new_page, size, "accuracy?step=2")
    for option, feedback in (("#option-1", ".card .why"), ("#option-3", ".card .outcome")):
        page.locator(option).tap()
        page.wait_for_function("probes.isInSight", arg=page.wait_for_selector(feedback))


@pytest.mark.walk
def test_the_text_and_the_picture_come_out_from_behind_the_question(new_page):
    page = open_at(new_page, SMALL_PHONE, "accuracy")
    card, picture = page.locator("[data-name=card]"), page.locator(".live")
    expect(card).to_contain_class("covers")
    page.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, main.scrollHeight)")
    expect(card).not_to_contain_class("covers")
    box = picture.bounding_box()
    assert box["y"] + box["height"] <= card.bounding_box()["y"]


@pytest.mark.walk
def test_a_box_that_is_being_typed_in_stays_in_sight_above_a_keyboard(new_page):
    page = open_at(new_page, PHONE, "exam?seed=7&edition=2&n=2")
    box = page.locator("input[name=answer]").last
    box.focus()
    page.set_viewport_size({**PHONE, "height": 510})
    page.wait_for_function("probes.isInSight", arg=box.element_handle())
    expect(box).to_be_focused()


@pytest.mark.walk
def test_a_thousand_cases_are_grouped_in_a_phones_matrix_but_not_in_a_laptops(new_page):
    page = open_at(new_page, PHONE, "threshold?step=4")
    matrix = page.locator(".piles.cells")
    expect(matrix).to_have_attribute("data-unit", re.compile("10"))
    page.set_viewport_size(SCREENS["laptop"]["viewport"])
    expect(matrix).not_to_have_attribute("data-unit", re.compile("."))


@pytest.mark.walk
def test_a_thresholds_hint_is_in_sight_with_its_slider(new_page):
    page = open_at(new_page, SMALL_PHONE, COURSE.step("threshold/target").link)
    slider(page).press("End")  # an unmoved slider gets a reminder, not a hint
    page.get_by_role("button", name="Check this threshold").tap()
    for part in (".card .why", ".live .track"):
        page.wait_for_function("probes.isInSight", arg=page.wait_for_selector(part))


@pytest.mark.walk
def test_the_explanation_of_a_solved_task_scrolls_into_sight(new_page):
    page = open_at(new_page, SMALL_PHONE, "confusion-matrix?step=2")
    for _ in QUEUE:
        page.locator("[data-show-me]").press("Enter")
    explanation = page.wait_for_selector("[data-name=explanation] p")
    page.wait_for_function("probes.isInSight", arg=explanation)
