"""In every lesson, a small screen shows a control together with what it changes."""

import pytest

from ..visit import COURSE, visit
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
    "f-score/harmonic": "f1",
    "f-score/beta": "70.f",
    "f-score/best-threshold": "sentence",
    "f-score/true-negatives": "f1",
    "curves/specificity": "specificity",
    "curves/roc": "false_positive_rate",
    "curves/pairs": "roc_auc",
    "curves/ranking-only": "roc_auc",
    "curves/average-precision": "average_precision",
    "curves/crossing": "b",
    "curves/prevalence": "roc_auc",
    "multiclass/fold": "recall",
    "multiclass/gain-and-loss": "recall3",
    "multiclass/averages": "micro",
    "multiclass/top-k": "blind",
    "training/features": "error_count",
    "training/logistic-regression": "recall",
    "training/overfitting": "new-accuracy",
    "training/rare-positives": "accuracy",
    "training/rebalancing": "recall",
    "training/lower-threshold": "original.precision",
    "training/probabilities": "tp",
    "real-model/mistakes": "validation.fn.count",
    "real-model/retune": "test.f1",
    "real-model/intervals": "forest.range",
    "real-model/reliability": "band.more",
    "medical-test/names": "recall",
    "medical-test/clinic": "precision",
    "medical-test/odds": "negative.probability",
    "medical-test/same-mistake": "precision",
    "fairness/doors": "south.false_positive_rate",
    "fairness/same-rates": "south.precision",
    "fairness/one-each": "south.precision",
    "fairness/all-three": "tally",
    "fairness/labels": "south.precision",
    "fairness/compas": "white.false_positive_rate",
    "top-of-the-list/top": "reached",
    "top-of-the-list/lift": "lift",
    "top-of-the-list/profit": "worth",
    "top-of-the-list/rival": "a",
    "top-of-the-list/search": "map",
    "probabilities/honest": "brier",
    "probabilities/rules": "gap",
    "probabilities/sure": "brier",
    "probabilities/ferret": "brier",
    "probabilities/warp": "auc",
    "probabilities/repair": "half1.brier",
    "fooling-yourself/split": "this_split",
    "fooling-yourself/folds": "crossed.span",
    "fooling-yourself/coins": "chosen",
    "fooling-yourself/leak": "on_test",
    "fooling-yourself/balance": "precision",
    "fooling-yourself/drift": "precision",
    "judging-a-judge/agreement": "accuracy",
    "judging-a-judge/kappa": "kappa",
    "judging-a-judge/reported": "reported",
    "judging-a-judge/correct": "true",
    "judging-a-judge/labels": "1600.range",
    "judging-a-judge/new-chatbot": "true",
}
MOST_PX = 300  # from one to the other, which leaves room for their labels at both sizes
CUT_OFF_PX = """(column) => {
  const bottomOf = (element) => element.getBoundingClientRect().bottom;
  const controls = [...column.querySelectorAll(".track, .switch")];
  return Math.max(0, ...controls.map(bottomOf)) - bottomOf(column);
}"""
TO_THE_TOP = """(element) => {
  element.style.scrollMarginTop = "50px"; // the header
  element.scrollIntoView();
}"""
IS_IN_SIGHT = "(element) => probes.isInSight(element)"
CONTROLS = ".track, button:not(.link)"


def control_and_result(page, key):
    picture = page.locator(".live")
    return picture.locator(CONTROLS).first, picture.locator(f'[data-text="{key}"]').first


def test_a_control_and_its_result_fit_on_a_small_screen_together(new_page):
    page, sizes, too_far = new_page("phone"), [*SIZES], {}
    page.goto("/join")
    settle(page)
    for name, key in RESULTS.items():
        link = f"{COURSE.step(name).link}&reveal=1"
        turn_to(page, link, heading_of(link))
        control, result = control_and_result(page, key)
        sizes.reverse()  # so that each step starts at the size at which the last one ended
        for size in sizes:
            page.set_viewport_size(size)
            boxes = control.bounding_box(), result.bounding_box()
            span = max(b["y"] + b["height"] for b in boxes) - min(b["y"] for b in boxes)
            if span > MOST_PX or probe(page, "sidewaysScroll"):
                too_far[name, size["width"]] = span
            # On a phone on its side, the picture's column cuts off whatever is below its end.
            if size is SIZES[1] and page.locator("[data-name=live]").evaluate(CUT_OFF_PX) > 1:
                too_far[name, size["width"]] = "a control is cut off"
    assert too_far == {}


def test_before_the_answer_a_control_is_in_sight_with_its_result_and_the_question(new_page):
    page, unseen = new_page("phone"), {}
    page.set_viewport_size(SIZES[0])
    page.goto("/join")
    settle(page)
    for name, key in RESULTS.items():
        step = COURSE.step(name)
        if not step.question or visit(step.link).parts["live"].data["isStill"]:
            continue
        turn_to(page, step.link, step.heading)
        control, result = control_and_result(page, key)
        # Where the results help to answer, the end of the page must do. Elsewhere, any place may.
        if step.veil == "nothing":
            page.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, main.scrollHeight)")
        else:
            top = min((control, result), key=lambda part: part.bounding_box()["y"])
            top.evaluate(TO_THE_TOP)
        parts = {"control": control, "result": result, "question": page.locator(".card .prompt")}
        unseen[name] = [part for part, each in parts.items() if not each.evaluate(IS_IN_SIGHT)]
    assert {"training/features", "curves/roc", "fairness/all-three"} <= set(unseen)
    assert {name: parts for name, parts in unseen.items() if parts} == {}
