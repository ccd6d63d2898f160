"""Every page and step. The page fixture also fails on a console error or an outside request."""

import random
import re

import pytest
from playwright.sync_api import expect

from benchmarks.harness.browser import LAPTOP, PHONE
from lessons.course import course
from lessons.scenarios import SCENARIOS

from .tour import serious_findings, settle, sideways_scroll, turn_to

EVERY_VIEW = "more=1&show=metrics,curves,costs,population"
PAGES = {
    "practice?seed=7&skill=fill-from-story&answer=1;2;3;4": "Filling in",
    "your-data": "Your own model",
    "reference": "Which metric",
    "teach": "50 minutes",
    "join": "Join a class vote",
    f"lab?{EVERY_VIEW}&pin=99": SCENARIOS["guard-you"].question,
    f"lab?{EVERY_VIEW}&scenario=digits": SCENARIOS["digits"].question,
    "threshold?step=2&present=1": "lower threshold",
    "": "Threshold Lab",
}
STEPS = {each.link(step.id): step.heading for each in course() for step in each.steps}
SCREENS = {
    "laptop, light": {"viewport": LAPTOP},
    "phone, dark": {
        "viewport": PHONE,
        "color_scheme": "dark",
        "has_touch": True,
        "is_mobile": True,
    },
}
BROKEN = re.compile(r"\b(nan|NaN|Infinity|null|None)\b|Something went wrong|Traceback")


def start(new_page, **screen):
    page = new_page(**screen)
    page.goto("/reference")
    settle(page)
    return page


def styles_in_use(page):
    return set(
        page.evaluate("""[...document.querySelectorAll(".panel :is([class], [data-tone])")]
            .filter((each) => !each.closest(".plot"))
            .map((each) => `${each.tagName} ${each.getAttribute("class")} ${each.dataset.tone}`)""")
    )


@pytest.mark.parametrize("screen", SCREENS)
def test_everything_is_accessible_and_fits_the_width(new_page, screen):
    page, checked, problems = start(new_page, **SCREENS[screen]), set(), {}
    dice = random.Random(screen)
    steps = {link + dice.choice(["", "&answer=1"]): heading for link, heading in STEPS.items()}
    for link, heading in (PAGES | steps).items():
        turn_to(page, link, heading)
        found = [f"scrolls {width} px sideways"] if (width := sideways_scroll(page)) else []
        # axe is slow, so it skips a step that is made only of pieces it has already passed.
        if not (styles := styles_in_use(page)) <= checked or link in PAGES:
            found += serious_findings(page)
            checked |= styles
        problems |= {link: found} if found else {}
    assert problems == {}


def test_no_extreme_of_any_slider_breaks_a_page(new_page):
    page, dice = start(new_page), random.Random(7)
    links = [(link, heading) for link, heading in STEPS.items() if "yourself" not in heading]
    links = [(f"{link}&reveal=1", heading) for link, heading in links]
    links += [(link, heading) for link, heading in PAGES.items() if link.startswith("lab")]
    for link, heading in links:
        turn_to(page, link, heading)
        sliders = page.get_by_role("slider").all()
        moves = [(slider, key) for slider in sliders for key in ("Home", "End")]
        for slider, key in dice.sample(moves, len(moves)):
            slider.press(key)
            expect(page.locator(".live.stale")).to_have_count(0)
            shown = page.get_by_test_id("stMain").inner_text()
            assert not BROKEN.search(shown), (link, key, BROKEN.search(shown))


def test_at_double_zoom_the_lab_reflows(new_page):
    page = new_page(viewport={"width": 640, "height": 360}, device_scale_factor=2)
    page.goto(f"/lab?{EVERY_VIEW}")
    settle(page)
    assert sideways_scroll(page) == 0
    turn_to(page, "accuracy?step=3", "rare")
    assert sideways_scroll(page) == 0
    expect(page.get_by_role("link", name="Next", exact=True)).to_be_in_viewport()


def test_the_accessibility_check_notices_a_fault(new_page):
    page = start(new_page)
    page.locator(".panel").evaluate("(panel) => panel.append(document.createElement('input'))")
    assert serious_findings(page) == ["label: <input>"]
