"""The examples of docs/extending.md work, when they are copied from that page into the project."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from sklearn.metrics import jaccard_score

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
EXAMPLE = re.compile(
    r"^(Create|Add to|Add to the class `\w+` in) `(\S+)`:\n\n(`{3,})\w+\n(.*?)^\3$", re.S | re.M
)
LAYERS = ("screens", "classroom", "lessons", "widgets", "predictions", "teaching", "metrics")
LINKS = (
    "",
    "lab?scenario=night-shift&threshold=70",
    "practice?story=night-shift&seed=1",
    "night",
    "night?answer=50%25",
    "night?step=2&reveal=1",
    "night?reveal=1&threshold=100",
    "night?step=3",
    "practice?topic=night&story=airport&seed=1&reveal=1",
    "reference",
)
# It runs in a process of its own, because this one has already imported the real project.
VISITOR = """
import json, sys
from visit import visit

def seen(page):
    texts = {name: page.text(name) for name in page.parts}
    return texts | {"all": page.text(), "frame": page.frame if "live" in page.parts else None}

print(json.dumps({link: seen(visit(link)) for link in sys.argv[1:]}))
"""


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    copy = tmp_path_factory.mktemp("extended")
    for folder in (*LAYERS, "pages"):
        shutil.copytree(ROOT / folder, copy / folder)
    for file in ("threshold_lab.py", "tests/visit.py"):
        shutil.copy(ROOT / file, copy)
    for action, path, _, example in EXAMPLE.findall(PAGE):
        file = copy / path
        file.parent.mkdir(exist_ok=True)
        before = "" if action == "Create" else file.read_text(encoding="utf-8")
        if "class" in action:
            after = before.replace("    @property\n", f"{example}\n    @property\n", 1)
        else:
            after = before + example
        file.write_text(after, encoding="utf-8")
    command = [sys.executable, "-c", VISITOR, *LINKS]
    return json.loads(subprocess.check_output(command, cwd=copy))


def test_every_block_of_code_on_the_page_is_copied():
    assert "```" not in EXAMPLE.sub("", PAGE)


def test_every_file_that_the_page_names_exists_or_is_created_there():
    created = {path for _, path, _, _ in EXAMPLE.findall(PAGE)}
    named = set(re.findall(r"`(\w+/[\w./-]*)`", PAGE))
    assert {path for path in named - created if not (ROOT / path).exists()} == set()


def test_the_scenario_opens_in_the_lab_and_in_practice(pages):
    frame = pages["lab?scenario=night-shift&threshold=70"]["frame"]
    assert (frame["positives"], frame["negatives"]) == ("20", "180")
    assert "Store: the night shift" in pages["lab?scenario=night-shift&threshold=70"]["all"]
    assert "visitors" in pages["practice?story=night-shift&seed=1"]["text"]


def test_the_lesson_is_listed_and_marks_its_question(pages):
    caught = pages["lab?scenario=night-shift&threshold=70"]["frame"]["tp"]
    assert "Night shifts" in pages[""]["course"]
    assert f"You catch {caught} of the 20 thieves." in pages["night"]["text"]
    assert "lower than your precision" not in pages["night"]["all"]
    assert "Your answer is correct" in pages["night?answer=50%25"]["card"]
    assert "lower than your precision" in pages["night?answer=50%25"]["all"]
    assert "A high threshold misses more" in pages["night?step=3"]["text"]


def test_the_lesson_has_a_picture_of_its_own(pages):
    page = pages["night?reveal=1&threshold=100"]
    assert "Thieves that you miss:" in page["live"]
    assert page["frame"] == {"missed": 20}


@pytest.mark.parametrize(
    ("link", "positives"),
    [
        ("night?step=2&reveal=1", "thieves"),
        ("practice?topic=night&story=airport&seed=1&reveal=1", "threats"),
    ],
)
def test_the_exercise_serves_as_a_check_and_as_practice(pages, link, positives):
    told = rf"there are (\d+) {positives}.* (\d+) of these predictions are correct"
    actual, found = re.search(told, pages[link]["text"]).groups()
    assert f"Answer {int(actual) - int(found)} " in pages[link]["card"]


def test_the_metric_is_on_the_reference_page_and_agrees_with_scikit_learn(pages):
    card = pages["reference"]["text"].partition("the predicted positives overlap?")[2]
    example = (json.loads(re.search(rf"{n} = (\[.*?\])", card)[1]) for n in ("actual", "predicted"))
    assert f"3 / (3 + 1 + 2) = {jaccard_score(*example):.1%}".replace(".0%", "") in card
    assert "def jaccard(self)" in card
