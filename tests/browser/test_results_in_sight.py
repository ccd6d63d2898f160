"""In the two stories' lessons, a small screen shows a control together with what it changes."""

import pytest

from ..visit import COURSE
from .tour import heading_of, probe, settle, turn_to

pytestmark = pytest.mark.walk

SIZES = [{"width": 360, "height": 640}, {"width": 844, "height": 390}]
# For each step, the frame's entry that its first control is there to change.
RESULTS = {
    "accuracy/share-right": "accuracy",
    "accuracy/rare": "lenient.accuracy",
    "accuracy/do-nothing": "lenient.accuracy",
    "accuracy/fraud": "accuracy",
    "accuracy/build": "lenient.right",
    "confusion-matrix/sort": "tp",
    "confusion-matrix/flip": "tp",
    "precision-recall/pick-precision": "bottom",
    "precision-recall/brand": "lenient.recall",
    "threshold/scores": "tp",
    "threshold/trade": "recall",
    "threshold/dip": "precision",
    "threshold/target": "recall",
    "which-mistake/airport": "recall",
    "which-mistake/brand": "recall",
    "which-mistake/swap": "accuracy",
    "which-mistake/cheapest": "cost",
    "which-mistake/prices": "cost",
    "which-mistake/formula": "fn.cost",
    "prevalence/recall-holds": "recall",
    "prevalence/precision-falls": "precision",
    "prevalence/below-half": "precision",
    "prevalence/guessing": "yours",
    "prevalence/difficulty": "recall",
}
MOST_PX = 300  # from one to the other, which leaves room for their labels at both sizes


def test_a_control_and_its_result_fit_on_a_small_screen_together(new_page):
    page, too_far = new_page("phone"), {}
    page.goto("/join")
    settle(page)
    for name, key in RESULTS.items():
        link = f"{COURSE.step(name).link}&reveal=1"
        turn_to(page, link, heading_of(link))
        control = page.locator(".live").locator(".track, button:not(.link)").first
        result = page.locator(f'.live [data-text="{key}"]').first
        for size in SIZES:
            page.set_viewport_size(size)
            boxes = control.bounding_box(), result.bounding_box()
            span = max(b["y"] + b["height"] for b in boxes) - min(b["y"] for b in boxes)
            if span > MOST_PX or probe(page, "sidewaysScroll"):
                too_far[name, size["width"]] = span
    assert too_far == {}
