"""An instructor's course file and links: right figures, text that stays text, faults by key."""

import json
import re
import sys
import tomllib
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

import launch
from threshold_lab.classroom.builder import course_file
from threshold_lab.classroom.homework import homework_file
from threshold_lab.classroom.rooms.ballots import ballot
from threshold_lab.classroom.sharing import qr_code
from threshold_lab.hosts.served_course import course_from
from threshold_lab.lessons import load
from threshold_lab.metrics import Matrix
from threshold_lab.screens import contents
from threshold_lab.screens.exam.paper import paper
from threshold_lab.teaching.own.file import parse
from threshold_lab.teaching.own.table import Faults
from threshold_lab.teaching.query import Query
from threshold_lab.widgets.markup import markdown

from ..own import LOANS, MEDICINE, ODD, SHORT, linked
from ..visit import COURSE, visit, words

OWN = course_from(MEDICINE)
FILE = {"version": 1, "title": "Mine", "plans": {"short": SHORT}, "scenarios": {"loans": LOANS}}
quick = settings(max_examples=60, derandomize=True, deadline=None)


def changed(path, value):
    """The file with one value replaced, or with None left out."""
    values = table = json.loads(json.dumps(FILE))
    *outer, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in outer:
        table = table[key]
    table[last] = value
    if value is None:
        del table[last]
    return values


def next_link(link, course=COURSE):
    return re.search(r'rel="next" href="(.*?)"', visit(link, course).parts["bar"].html)[1]


@quick
@given(*[some.integers(0, 300)] * 4)
def test_a_threshold_of_50_gives_exactly_the_counts(tp, fn, fp, tn):
    counts = {"tp": tp, "fn": fn + (not tp), "fp": fp, "tn": tn + (not fp)}
    cases = COURSE.scenario(linked(LOANS | counts)).cases()
    assert cases.at(50) == Matrix(**counts)
    assert (cases.at(0).predicted_positives, cases.at(100).predicted_positives) == (
        len(cases.actual),
        0,
    )


def test_rates_come_to_whole_cases_and_costs_to_the_lab():
    frame = visit("lab?scenario=screening&show=costs", OWN).frame
    assert (frame["cells"], frame["cost"]) == ([901, 89, 1, 9], "139")
    assert visit("lab?scenario=screening&show=costs&positive=other", OWN).frame["cost"] == "139"


def test_the_file_sets_the_title_the_order_and_the_stories():
    assert "Judging a diagnostic test" in visit("", OWN).text("heading")
    assert "F-scores" not in visit("", OWN).text()
    assert list(contents(OWN)["Lessons"].values())[5:7] == [
        "5. A medical test",
        "6. ROC and PR curves",
    ]
    assert next_link("threshold?step=10", OWN) == "medical-test?step=1"
    assert next_link("f-score?step=9", OWN) == "./"
    assert "30 minutes: What a positive result means" in visit("teach?view=lecture", OWN).text()
    tasks = paper(OWN, 7, ())
    assert len(tasks) == 15
    assert {task.skill.topic for task in tasks} == set(OWN.own.lessons)
    assert "thie" not in " ".join(task.question.given for task in tasks)


def test_a_linked_plan_is_presented_in_its_own_order_and_changes_nothing_for_others():
    plan, before = linked(SHORT), visit("teach?view=lecture").text()
    assert "11 minutes: Short" in visit(f"teach?plan={plan}").text()
    assert next_link(f"threshold?step=2&present=1&plan={plan}") == "accuracy?step=6"
    assert next_link(f"accuracy?step=6&present=1&plan={plan}") == f"teach?plan={plan}"
    assert visit("teach?view=lecture").text() == before


def test_an_instructors_text_stays_text_everywhere():
    nouns = {key: [f"{key[0]}{ODD}", f"{key[0]}s{ODD}"] for key in ("case", "positive", "negative")}
    story = linked(LOANS | nouns | {"title": ODD, "flagged": f"f{ODD}", "passed": f"p{ODD}"})
    plan = linked(SHORT | {"title": ODD, "takeaways": [ODD]})
    links = [f"lab?scenario={story}&more=1&show=costs,population", f"teach?plan={plan}"]
    links += [f"teach?plan={plan}&takeaways=1", f"teach?view=scenario&scenario={story}"]
    skills = ("accuracy", "read-a-matrix", "fill-from-scores")
    links += [f"practice?story={story}&skill={skill}&seed=1&reveal=1" for skill in skills]
    shown = ["".join(part.html for part in visit(link).parts.values()) for link in links]
    shown.append(markdown(ballot(COURSE, f"lab/{story}").text))
    shown.append(homework_file(COURSE, "worksheet", Query.parse(f"story={story}&seed=1")).text)
    shown.append(visit("", load(FILE | {"title": ODD})).parts["heading"].html)
    for html in shown:
        assert ODD in words(html)
        assert not re.search(r'<i>\*|<em>a|href="c"|\\\*', html)


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("version", None, "version: This is missing"),
        ("version", 3, "version: This file comes from a newer"),
        ("titel", "x", "titel: There is no such key. Did you mean “title”?"),
        ("title", 7, "title: This must be text"),
        (
            "lessons",
            ["Acuracy"],
            "lessons[1]: There is no lesson “Acuracy”. Did you mean “accuracy”?",
        ),
        ("lessons", ["curves", "curves"], "lessons[2]: The list already has"),
        ("lessons", [], "lessons: List a lesson"),
        ("plans", [SHORT], "plans: This must be a table"),
        ("plans.short.steps", [], "plans.short.steps: This must have 1 to 60"),
        ("plans.short.steps.0", "curves/roc", "plans.short.steps[1]: This must be a table"),
        ("plans.short.steps.0.step", "curves/rock", "steps[1].step: There is no step"),
        ("plans.short.steps.0.minutes", 2.5, "steps[1].minutes: This must be a whole number"),
        ("plans.short.steps.1.vote", True, "steps[2].vote: The step “accuracy/build” has nothing"),
        ("scenarios.fraud", LOANS, "scenarios.fraud: The built-in course already uses"),
        ("scenarios.My Own", LOANS, "scenarios.My Own: A name here has"),
        ("scenarios.loans.tp", "60", "scenarios.loans.tp: This must be a number"),
        ("scenarios.loans.tp", float("nan"), "scenarios.loans.tp: This must be a whole number"),
        ("scenarios.loans.tn", 100_000, "scenarios.loans: The counts add up to more"),
        ("scenarios.loans.case", ["loan"], "scenarios.loans.case: Give two forms"),
        ("scenarios.loans.prevalence", 5, "scenarios.loans.tp: Give the four counts or the rates"),
        ("scenarios.loans.sensitivity", 0.9, "sensitivity: Rates are percentages"),
        ("scenarios.loans", dict(list(LOANS.items())[:4]), "loans: Give the four counts, or the"),
        (
            "scenarios.loans",
            LOANS | {"tp": 0, "fn": 0},
            "With these figures there are no bad loans",
        ),
    ],
)
def test_each_mistake_is_named_with_its_key(path, value, fault):
    with pytest.raises(Faults, match=re.escape(fault)):
        load(changed(path, value))


ANYTHING = some.recursive(
    some.booleans() | some.integers() | some.floats() | some.text(max_size=8),
    lambda inner: (
        some.lists(inner, max_size=2) | some.dictionaries(some.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=3,
)
PATHS = [
    "version",
    "lessons",
    "plans",
    "plans.short",
    "plans.short.steps",
    "plans.short.steps.0.step",
]
PATHS += [f"scenarios.loans.{key}" for key in (*LOANS, "total", "fn_cost", "drawn_as", "flagged")]


@settings(quick, max_examples=150)
@given(some.sampled_from(PATHS), ANYTHING)
def test_any_value_gives_a_course_or_its_faults(path, value):
    draft = json.dumps(changed(path, value))
    reply = json.loads(course_file(COURSE, Query({"draft": [draft]})).text)
    assert reply.get("faults") or tomllib.loads(reply["toml"]) == json.loads(draft)


def test_a_file_that_is_opened_and_saved_is_the_same_course():
    reply = json.loads(course_file(COURSE, Query({"toml": [MEDICINE.read_text("utf-8")]})).text)
    assert tomllib.loads(reply["toml"]) == reply["draft"] == OWN.own.values


@pytest.mark.parametrize(
    "page", ["lab?scenario", "practice?story", "teach?plan", "curves?present=1&plan"]
)
@pytest.mark.parametrize("id", [linked(LOANS)[:-9], "own1.é", linked({"title": "x"})])
def test_a_faulty_link_says_so_and_shows_no_other_story(page, id):
    shown = visit(f"{page}={urlencode({'': id})[1:]}")
    assert list(shown.parts) == ["search", "heading", "faults"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (None, "cannot be read"),
        (b"title = ", "not valid TOML"),
        ("title = 'é'".encode("utf-16"), "not UTF-8"),
        (b"#" * 100_001, "larger than 100 kB"),
        (
            b"version = 1\nlessons = ['x']",
            "title: This is missing.\nLine 2, lessons\\[1\\]: There is no lesson",
        ),
    ],
    ids=["missing", "broken", "utf-16", "large", "two"],
)
@pytest.mark.parametrize("command", ["check", "--course"])
def test_the_commands_refuse_a_faulty_file(command, content, said, tmp_path, monkeypatch):
    if content:
        (tmp_path / "c.toml").write_bytes(content)
    monkeypatch.setattr(sys, "argv", ["threshold-lab", command, str(tmp_path / "c.toml")])
    with pytest.raises(SystemExit, match=said):
        launch.main()


def test_check_passes_the_example_as_notepad_saves_it(tmp_path, monkeypatch, capsys):
    (tmp_path / "c.toml").write_text(MEDICINE.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    monkeypatch.setattr(sys, "argv", ["threshold-lab", "check", str(tmp_path / "c.toml")])
    launch.main()
    assert "is valid. Lessons: 6. Plans: 1. Scenarios: 2." in capsys.readouterr().out


def test_keys_and_names_may_be_in_any_letter_case_and_words_keep_theirs():
    text = MEDICINE.read_text("utf-8")
    for name in ("title =", "plans.seminar", '"accuracy"', "curves/roc", '"visitor"', "tp ="):
        text = text.replace(name, name.upper())
    assert parse(text.encode()) == OWN.own.values
    with pytest.raises(Faults, match="Title: There is no such key"):
        load(parse(b"version = 1\ntitle = 'a'\nTitle = 'b'"))


@pytest.mark.parametrize("end", ["", "\r\n"])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("title = “Mine”", "straight quotation marks"),
        ("title = Mine", "Put text in quotation marks"),
        ("vote = True", "in lower case"),
        ("sensitivity = 90%", "no comma or % sign"),
        ("prevalence = 0,5", "decimal point"),
        ('lessons = ["a" "b"]', "missing comma"),
        ('title = "Mine', "quotation mark here"),
    ],
)
def test_broken_toml_is_shown_with_its_line_and_a_cause(line, cause, end):
    with pytest.raises(Faults, match=f"{re.escape(line)}\n.*{cause}"):
        parse(f"version = 1\r\n{line}{end}".encode())


def test_a_drafts_faults_name_the_title_and_the_box():
    draft = changed("scenarios.loans.tp", None) | {"plans": {"plan-2": SHORT | {"steps": []}}}
    reply = json.loads(course_file(COURSE, Query({"draft": [json.dumps(draft)]})).text)
    assert reply["faults"] == [
        "Your plan “Short”. Steps: This must have 1 to 60 entries, but it has 0.",
        "Your scenario “Loans”. True positives: This is missing.",
    ]


def test_an_unfinished_story_for_homework_leaves_the_form():
    shown = visit(f"teach?story={linked(LOANS | {'tp': -1})}")
    assert list(shown.parts)[-3:] == ["tabs", "homework", "faults"]
    assert "True positives: This must be" in shown.text("faults")


@pytest.mark.parametrize("takeaways", [[], ["Größe zählt"]])
def test_a_long_plans_last_screen_is_shared_by_a_link_that_fits_a_qr_code(takeaways):
    steps = [{"step": step.name, "minutes": 3} for step in list(COURSE.steps)[:60]]
    plan = linked({"title": "Long", "steps": steps, "takeaways": takeaways})
    last = visit(f"teach?plan={plan}&present=1")
    shared = last.parts["tools"].data["shared"]
    assert qr_code(shared)
    assert visit(shared).text("text") == last.text("text")


def test_a_plan_that_ends_on_a_lessons_takeaways_shows_them_once():
    last = COURSE.step("accuracy/takeaways")
    plan = SHORT | {"steps": [*SHORT["steps"], {"step": last.name, "minutes": 2}]}
    same, own = linked(plan), linked(plan | {"takeaways": ["Mine"]})
    assert next_link(f"accuracy?step=6&present=1&plan={same}") == f"teach?plan={same}"
    assert 'href="accuracy?step=6"' in visit(f"teach?plan={same}&present=1").parts["tools"].html
    assert next_link(f"accuracy?step=6&present=1&plan={own}") == last.link


@pytest.mark.parametrize(("title", "start"), [("Loans", "Loans. The"), ("Lend?", "Lend? The")])
def test_a_scenarios_title_ends_with_one_mark(title, start):
    assert COURSE.scenario(linked(LOANS | {"title": title})).about.startswith(start)


def test_the_four_cells_are_named_after_the_instructors_decisions():
    story = COURSE.scenario(linked(LOANS | {"flagged": "refused", "passed": "granted"})).story
    assert (story.tn, story.fp) == ("correctly granted", "wrongly refused")
    assert (story.fn, story.tp) == ("wrongly granted", "correctly refused")


def test_a_vote_on_an_own_scenario_gives_its_costs():
    priced = ballot(COURSE, f"lab/{linked(LOANS | {'fp_cost': 12.5, 'fn_cost': 240})}")
    assert "A false positive costs 12.5, and a false negative costs 240." in words(
        markdown(priced.text)
    )
    assert "costs" not in ballot(COURSE, f"lab/{linked(LOANS)}").text
