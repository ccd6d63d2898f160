"""Worksheets that the first release stored in a browser still lead to their keys."""

import json

import pytest
from playwright.sync_api import expect

from threshold_lab.classroom.homework.worksheets import Homework

from ..released.facts import facts
from ..visit import COURSE
from .widget import button

pytestmark = pytest.mark.walk
KEY = "threshold-lab-homework"
FIRST_FOUR = ("accuracy", "confusion-matrix", "precision-recall", "threshold")
# The codes and the exercises are those that commit c46f9fe gives. Never record them again.
SETTINGS = {
    "NKTPJ": {
        "topics": ",".join(FIRST_FOUR),
        "questions": "8",
        "variants": "2",
        "seed": "7",
        "story": "",
    },
    "XCNCK": {
        "topics": "prevalence,curves",
        "questions": "3",
        "variants": "1",
        "seed": "52",
        "story": "clinic",
    },
}
CLINIC_EXERCISES = [
    "new-recall | 1,000 20 200 85 | 85%",
    "auc-imbalance | 0.950 10 | imbalance-inflates-auc, RIGHT, precision-is-the-models",
    "auc-pairs | 10 15 60 65 75 80 90 | 83.3%",
]
SHEETS = {code: {"at": 1_700_000_000_000, "settings": each} for code, each in SETTINGS.items()}


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value


def test_each_sheet_gives_its_own_key_and_is_kept_when_a_new_one_is_made(page):
    made = {
        "NKTPJ": Homework(COURSE, FIRST_FOUR, 8, 2, 7),
        "XCNCK": Homework(COURSE, ("prevalence", "curves"), 3, 1, 52, COURSE.scenario("clinic")),
    }
    assert list(map(facts, made["XCNCK"].worksheets["A"])) == CLINIC_EXERCISES
    record = json.dumps({"version": 1, "sheets": SHEETS})
    page.add_init_script(f"localStorage[{KEY!r}] ??= {json.dumps(record)}")
    page.goto("/teach?view=homework")
    for code, homework in made.items():
        button(page, code).click()
        key = download(page, "Key with")
        assert key.suggested_filename == f"key-{code}.html"
        assert key.path().read_text(encoding="utf-8") == homework.key()

    page.get_by_label("Seed").fill("53")
    download(page, "Worksheet")
    expect(page.locator("[data-made] button")).to_have_count(3)
    kept = json.loads(page.evaluate("key => localStorage[key]", KEY))
    assert kept["version"] == 2
    assert {code: kept["sheets"][code] for code in SHEETS} == SHEETS
