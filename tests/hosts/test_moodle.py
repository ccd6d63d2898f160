"""A grade arrives in an LMS that behaves as Moodle does, whichever save fails."""

from itertools import combinations

import pytest

from harness.server import ROOT
from threshold_lab.teaching.text.words import read_toml

from ..node import in_node
from .test_scorm import EVERY_STEP, OUTLINE, progress

SAID = read_toml(ROOT / "hosts/scorm/words.toml")["script"]
CHECKS = OUTLINE["checks"]
# With the save on opening, these make five requests. The last is the exam's hand-in.
WORKS = [
    {"seen": progress(EVERY_STEP)["seen"]},
    progress(CHECKS[:3]),
    progress(CHECKS),
    progress(exams={"7": 6}),
]
POINTS = len(CHECKS) + OUTLINE["questions"] * 6 / 15
GRADE = {
    "cmi.core.score.raw": str(round(100 * POINTS / (len(CHECKS) + OUTLINE["questions"]))),
    "cmi.core.score.min": "0",
    "cmi.core.score.max": "100",
    "cmi.core.lesson_status": "completed",
    "cmi.core.exit": "suspend",
}


def visits(works, *hows):
    return in_node(
        """
        import { visit } from "./tests/hosts/moodle.mjs";
        const all = [];
        for (const how of hows) all.push(await visit(outline, words, works, how));
        console.log(JSON.stringify(all));""",
        outline=OUTLINE,
        words={f"scorm.{key}": phrase for key, phrase in SAID.items()},
        works=works,
        hows=hows,
    )


def work_in(database):
    """The record's steps, skills and exams."""
    return database["cmi.suspend_data"].split("|")[3:6]


def test_opening_the_package_and_reading_writes_no_grade():
    (visit,) = visits(WORKS[:1], {})
    assert [name for name in visit["database"] if "score" in name] == []
    assert visit["database"]["cmi.core.lesson_status"] == "incomplete"


@pytest.mark.parametrize("failure", ["503", "dropped"])
def test_the_grade_arrives_with_any_one_or_two_saves_failing(failure):
    failing = [*combinations(range(5), 1), *combinations(range(8), 2)]
    clean, *others = visits(WORKS, {}, *({"failing": each, "failure": failure} for each in failing))
    assert clean["requests"] == 5
    for points, visit in zip(failing, others, strict=True):
        assert visit["whileOpen"].items() >= GRADE.items(), points
        assert work_in(visit["whileOpen"]) == work_in(clean["database"]), points
        assert visit["shown"][-1]["problem"] == ""
    for visit in others[:5]:
        assert SAID["not_saved"] in [lines["problem"] for lines in visit["shown"]]


@pytest.mark.parametrize(
    "how",
    [
        {"failure": "503", "isHurried": True},
        {"failure": "dropped", "isHurried": True},
        {"failure": "unnoticed"},
    ],
)
def test_the_grade_arrives_when_the_student_leaves_at_once_or_the_network_returns(how):
    for visit in visits(WORKS, *(how | {"failing": [point]} for point in range(5))):
        assert visit["database"].items() >= GRADE.items()


def test_a_completed_attempt_is_reviewed_and_better_work_still_counts():
    (first,) = visits(WORKS, {})
    (again,) = visits([progress(exams={"8": 15})], {"database": first["database"]})
    assert {lines["problem"] for lines in again["shown"]} == {SAID["review"]}
    assert again["database"].items() >= (GRADE | {"cmi.core.score.raw": "100"}).items()
