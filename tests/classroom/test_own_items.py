"""A lecturer's own slides, questions and lab views: read, presented, voted on and printed."""

import json
import re
import tomllib
from html import unescape
from pathlib import Path

import pytest
import tomli_w

from threshold_lab.classroom.builder import course_file
from threshold_lab.classroom.homework import homework_file
from threshold_lab.classroom.homework.items import quiz_items
from threshold_lab.classroom.homework.worksheets import Homework
from threshold_lab.classroom.presenting.plans import plan_in, plans
from threshold_lab.classroom.rooms.results import as_csv
from threshold_lab.classroom.rooms.rooms import Rooms
from threshold_lab.classroom.rooms.store import Store
from threshold_lab.hosts.served_course import course_from
from threshold_lab.teaching.editions import NEWEST
from threshold_lab.teaching.own.lines import lines_of
from threshold_lab.teaching.own.links import linked_question, question_id
from threshold_lab.teaching.own.plan import KEYS
from threshold_lab.teaching.own.slide import Slide
from threshold_lab.teaching.own.table import Faults
from threshold_lab.teaching.query import Query

from ..own import LECTURE, MEDICINE, ODD, linked
from ..visit import COURSE, visit, words
from .test_homework import parse as parse_gift
from .test_tallies import Room

SLIDE, _, CHOICE, NUMBER, LAB = LECTURE["steps"]
PLAN = linked(LECTURE, 2)
RELEASED = Path(__file__).parents[1] / "teaching" / "course_v1.toml"


def plan_of(*items):
    return plan_in(COURSE, Query({"plan": [linked({"title": "T", "steps": items}, 2)]}))


def html_of(link, course=COURSE):
    return "".join(part.html for part in visit(link, course).parts.values())


def test_a_released_file_and_its_plans_link_open_whole():
    course, written = course_from(RELEASED), tomllib.loads(RELEASED.read_text("utf-8"))
    assert (written["version"], course.own.values) == (1, written)
    seminar = written["plans"]["seminar"]
    for plan in (plans(course)["seminar"], plan_in(COURSE, Query({"plan": [linked(seminar)]}))):
        assert [(each.step.name, each.minutes, each.is_vote) for each in plan.items] == [
            (each["step"], each["minutes"], each.get("vote", False)) for each in seminar["steps"]
        ]
        ending = visit(f"teach?plan={plan.id}&takeaways=1", course).text()
        assert all(line in ending for line in seminar["takeaways"])


def test_a_newer_link_says_so():
    assert "newer version" in visit(f"teach?plan={linked(LECTURE, 3)}").text("faults")


def test_the_example_uses_every_key_of_an_item():
    items = course_from(MEDICINE).own.values["plans"]["seminar"]["steps"]
    assert set().union(*items) == {"minutes", "notes"}.union(*KEYS.values())


@pytest.mark.parametrize("ready", plans(COURSE).values(), ids=plans(COURSE))
def test_a_copy_has_the_steps_timings_notes_and_summary_of_its_plan(ready):
    copy = plan_in(COURSE, Query({"plan": [linked(ready.values, 2)]}))
    assert copy.items == ready.items
    one, other = (visit(f"teach?plan={each.id}&takeaways=1").text() for each in (copy, ready))
    assert one.replace(" ", "") == other.replace(" ", "")


def test_next_and_back_pass_every_item_and_no_note_is_projected():
    def turn(link, rel):
        found = re.search(rf'rel="{rel}" href="(.*?)"', html_of(f"{link}&present=1&plan={PLAN}"))
        return found and unescape(found[1])

    route = ["teach?item=0"]
    while onward := turn(route[-1], "next"):
        assert turn(onward, "prev") == route[-1]
        assert "Psst" not in html_of(f"{onward}&present=1&plan={PLAN}")
        route.append(onward)
    assert route[1:] == [
        "teach?item=1",
        COURSE.step("accuracy/rare").link,
        "teach?item=3",
        "teach?item=4",
        "lab?item=5&scenario=guard-you&threshold=50",
        f"teach?plan={PLAN}",
    ]


@pytest.mark.parametrize(
    "link",
    [
        *(f"teach?item={place}&present=1&reveal=1" for place in (0, 1, 3)),
        "lab?item=5&present=1",
        *(f"teach?print={form}" for form in ("slides", "handout", "key")),
        "teach?view=lecture",
        f"teach?view=plan&preview={linked({'title': 'T', 'steps': [CHOICE]}, 2)}",
        f"teach?view=homework&own={question_id(CHOICE)}",
    ],
    ids=lambda link: link[:30],
)
def test_a_lecturers_text_appears_as_typed(link):
    html = html_of(f"{link}&plan={PLAN}")
    assert ODD in words(html)
    assert not re.search(r'<i>\*|<em>a|href="c"|\\\*', html)


def test_a_slide_has_only_paragraphs_bullets_and_bold_text():
    assert Slide("H", "A **b** 2**3 + 2**4\n\n- c\n• **d**\n-5 is low").blocks == [
        (False, [["A ", "b", " 2**3 + 2**4"]]),
        (True, [["c"], ["", "d", ""]]),
        (False, [["-5 is low"]]),
    ]


def test_a_shared_item_comes_without_notes_or_other_items():
    shared = visit(f"teach?item=3&present=1&plan={PLAN}").parts["tools"].data["shared"]
    assert CHOICE["question"] in visit(shared).text("card")
    (item,) = plan_in(COURSE, Query.parse(shared.partition("?")[2])).items
    assert not item.own_notes


def test_the_handout_has_no_answers_and_its_key_has_them():
    handout, key = (visit(f"teach?print={form}&plan={PLAN}") for form in ("handout", "key"))
    for answer in (CHOICE["explanation"], "9.2%", "Answer:"):
        assert answer in key.text()
        assert answer not in handout.text()
    assert visit("teach?print=handout&plan=50").parts["item-4"].data["veil"] == "counts"
    assert html_of(f"teach?print=handout&plan={PLAN}").count("room-to-answer") == 3


@pytest.mark.parametrize(
    ("link", "query"),
    [
        ("http://10.0.0.5:8501/x/lab?threshold=40&present=1&plan=20#top", "threshold=40"),
        (
            "https://example.org/lab.fraud.html?show=curves,costs",
            "scenario=fraud&show=curves,costs",
        ),
        ("lab", ""),
    ],
)
def test_a_pasted_link_gives_only_the_labs_state(link, query):
    assert plan_of(LAB | {"lab": link}).items[0].content.query == query


@pytest.mark.parametrize(
    ("item", "fault"),
    [
        ({"minutes": 1}, "steps[1]: An item needs one of"),
        (SLIDE | {"vote": True}, "vote: There is no such key"),
        (SLIDE | {"text": "a\n" * 13}, "text: A slide can have up to 12"),
        (CHOICE | {"correct": 4}, "correct: This must be a whole number from 1 to 3"),
        (CHOICE | {"options": ["a", "a"]}, "options[2]: The list already has"),
        (CHOICE | {"options": ["a"], "correct": 1}, "at least two options"),
        (CHOICE | {"answer": 2}, "answer: This key is for a question whose"),
        (NUMBER | {"answer": 120}, "answer: This must be from 0 to 100"),
        (LAB | {"lab": "javascript:alert(1)"}, "lab: This must be a link to the lab"),
        (LAB | {"lab": "lab?scenario=froud"}, "lab: The link names the scenario “froud”"),
    ],
)
def test_a_mistake_in_an_item_is_named(item, fault):
    with pytest.raises(Faults, match=re.escape(fault)):
        plan_of(item)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("correct = 3", "correct = 9"), ('"It falls"', "7"), ("tp = 57", 'TP = "57"')],
)
def test_check_names_the_line_of_a_mistake(right, wrong, tmp_path):
    text = MEDICINE.read_text("utf-8")
    (tmp_path / "c.toml").write_text(text.replace(right, wrong), "utf-8", newline="\r\n")
    line = text[: text.index(right)].count("\n") + 1
    with pytest.raises(Faults, match=f"^Line {line}, "):
        course_from(tmp_path / "c.toml")


def test_lines_are_found_in_inline_tables_and_after_texts_that_look_like_toml():
    text = '"a".b = [ # ]\n {c = """\n[x]\n"""},\n {d = 1979-05-27 07:32:00, e = []},\n]\n[f]'
    lines = lines_of(text)
    assert [lines[path] for path in ("a.b", "a.b[1].c", "a.b[2].e", "f")] == [1, 2, 5, 7]


def test_a_course_that_could_not_be_opened_again_is_not_saved():
    plan = {"title": "T", "steps": [SLIDE | {"text": "é" * 1000}] * 60}
    draft = {"version": 2, "title": "T", "plans": {"a": plan}}
    assert len(tomli_w.dumps(draft).encode()) > 100_000
    reply = course_file(COURSE, Query({"draft": [json.dumps(draft, ensure_ascii=False)]}))
    assert "larger than 100 kB" in json.loads(reply.text)["faults"][0]


RARE = {"question": "Q", "answer": 0.7, "percent": True}


@pytest.mark.parametrize(
    ("item", "typed", "given", "is_right"),
    [
        (NUMBER, "10.2", "10.2%", True),
        (NUMBER, "0.082", "8.2%", True),
        (NUMBER, "9/98", "9.184%", True),
        (NUMBER, "10.21 %", "10.21%", False),
        (RARE, "0.7", "0.7%", True),
        (RARE, "0.007", "0.7%", True),
        (RARE, "70/10,000", "0.7%", True),
        (RARE, "1 in 143", "0.6993%", True),
        (RARE, "0.3%", "0.3%", False),
        (RARE, "70%", "70%", False),
        (RARE | {"answer": 99.7}, "99.3", "99.3%", False),
        (RARE | {"answer": 70.4}, "0.7", "70%", True),
        ({"question": "Q", "answer": 1200}, "1,200", "1200", True),
        ({"question": "Q", "answer": -0.3, "within": 0.1}, "-0,4", "-0.4", True),
        ({"question": "Q", "answer": 0.125}, "0.13", "0.13", False),
    ],
)
def test_a_number_is_marked_as_it_is_shown(item, typed, given, is_right):
    verdict = linked_question(question_id(item)).mark(typed)
    assert (verdict.given, verdict.right) == (given, is_right)


def test_votes_on_own_questions_survive_a_restart_and_phones_are_not_sent_the_answer(tmp_path):
    before = Room(Rooms(Store(tmp_path / "rooms"), COURSE))
    before.vote(question_id(NUMBER), ["9%", "0.09", "90"])
    assert before.bars() == {"9%": (2, False), "90%": (1, False)}
    seat, *_ = before.vote(question_id(CHOICE), ["2", "2", "3"])
    assert not re.search(r"own2\.|Because", json.dumps(before.phone(seat)))
    after = Room(Rooms(Store(tmp_path / "rooms"), COURSE), key=before.key)
    after.reveal()
    assert after.bars() == {f"%50% {ODD}": (0, False), "=1+1": (2, True), "-3": (1, False)}
    assert after.exported() == ["9%", "9%", "90%", "'=1+1", "'=1+1", "-3"]
    assert "own2." not in as_csv(COURSE, after.rooms.votes(*after.key))


def test_leaving_out_types_and_replacing_a_question_change_only_what_was_asked():
    def sheet(**changes):
        return Homework(COURSE, ("accuracy", "precision-recall"), 4, 1, 7, None, NEWEST, **changes)

    usual, replaced = sheet(), sheet(replaced=(2,))
    pairs = zip(usual.questions("A"), replaced.questions("A"), strict=True)
    assert [one[1].wording == other[1].wording for one, other in pairs] == [True, False, True, True]
    kept, *others = (skill.id for skill in usual.offered)
    narrow = sheet(without=tuple(others))
    assert {turn.skill.id for turn in narrow.worksheets["A"]} == {kept}
    assert len({usual.code, replaced.code, narrow.code}) == 3


def test_the_preview_the_worksheet_and_the_key_have_the_same_questions():
    settings = (
        f"seed=3&edition=2&variants=1&replaced=1,1,4&without=accuracy&own={question_id(CHOICE)}"
    )
    key = homework_file(COURSE, "key", Query.parse(settings)).text
    again = re.search(r"/teach\?(\S+)", words(key))[1]
    sheet = homework_file(COURSE, "worksheet", Query.parse(again)).text
    shown = visit(f"teach?{again}").parts["questions"].html
    prompts = [re.findall(r"<p><strong>(.*?)</strong></p>", each) for each in (key, sheet, shown)]
    assert prompts[0] == prompts[1] == prompts[2]
    assert len(prompts[0]) == 9


def test_the_editor_previews_the_explanation_of_a_question():
    item = {**CHOICE, "minutes": 2, "explanation": "A default costs more."}
    plan = linked({"title": "Credit", "steps": [item]}, 2)
    assert "A default costs more." in visit(f"teach?view=plan&preview={plan}").text("preview")


def test_own_questions_are_in_the_quizzes_with_their_answers():
    own = (question_id(CHOICE), question_id(NUMBER))
    *_, choice, number = quiz_items(Homework(COURSE, ("accuracy",), 1, 1, 7, own=own))["A"]
    assert [answer.is_right for answer in choice.answers] == [False, True, False]
    assert (number.answers[0].text, number.tolerance) == ("9.2", 1)
    query = Query.parse(f"seed=7&variants=1&own={','.join(own)}")
    *_, entry, _ = parse_gift(homework_file(COURSE, "quiz", query).text)
    assert [(words(each["text"]["text"]), each["isCorrect"]) for each in entry["choices"]] == [
        (option, option == "=1+1") for option in CHOICE["options"]
    ]
