"""A tally shows what was voted: on the projector, on the phone and in the CSV."""

import csv
import io
import json
import re
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import combinations, product
from pathlib import Path

import pytest

from threshold_lab.classroom.rooms.ballots import ballot
from threshold_lab.classroom.rooms.denial import say
from threshold_lab.classroom.rooms.results import MOST_BARS, as_csv
from threshold_lab.classroom.rooms.rooms import Rooms
from threshold_lab.classroom.rooms.screens import presenter_screen, student_screen
from threshold_lab.classroom.rooms.store import Store
from threshold_lab.lessons import load
from threshold_lab.teaching.own import file
from threshold_lab.teaching.scenarios.story import CELLS

from ..browser.answering import right_answer
from ..visit import COURSE, words
from ..voting import CHOOSE, NUMBER, POLL

ROOT = Path(__file__).parents[2]
BALLOTS = sorted({step.ballot for step in COURSE.steps if step.has_ballot})


class Room:
    def __init__(self, rooms, course=COURSE, key=None):
        self.rooms, self.course, self.key = rooms, course, key or rooms.open("hall")

    def vote(self, name, answers):
        self.rooms.ask(*self.key, name)
        number = self.rooms.presenter_view(*self.key).rounds[-1].number
        seats = [self.rooms.join(self.key[0], "hall") for _ in answers]
        for seat, answer in zip(seats, answers, strict=True):
            self.rooms.vote(self.key[0], seat, number, answer)
        self.rooms.stop(*self.key)
        return seats

    def reveal(self):
        self.rooms.reveal(*self.key)

    def projector(self):
        screen = presenter_screen(self.course, self.rooms.presenter_view(*self.key))
        return "".join(part["html"] for part in screen["results"])

    def bars(self):
        """Each bar's label, with its votes in each round and whether it is marked as correct."""
        rows = re.findall(
            r'<tr([^>]*)>\s*<th scope="row">([^<]*)(.*?)</tr>', self.projector(), re.S
        )
        return {
            words(label): (*map(int, re.findall(r"<b>(\d+)</b>", rest)), "right" in tag)
            for tag, label, rest in rows
        }

    def phone(self, seat):
        return student_screen(self.course, self.rooms.student_view(self.key[0], seat))

    def exported(self):
        text = as_csv(self.course, self.rooms.votes(*self.key))
        return [row["answer"] for row in csv.DictReader(io.StringIO(text))]


@pytest.fixture
def room():
    return Room(Rooms(Store(Path(":memory:")), COURSE))


def possible_answers(question):
    match question.kind:
        case "choose":
            return [str(number + 1) for number in range(len(question.options))]
        case "estimate":
            return list(map(question.answer_at, question.stops))
        case "dot":
            return [f"{x}%;{y}%" for x, y in product(range(0, 101, 5), repeat=2)]
        case "cells":
            return [";".join(cells) for size in (1, 2, 3) for cells in combinations(CELLS, size)]
        case "sort":
            bins = [str(number + 1) for number in range(len(question.bins))]
            return list(map(";".join, product(bins, repeat=len(question.items))))
        case "matrix":
            wrong = [";".join(f"{getattr(m, c):g}" for c in CELLS) for m in question.routes()]
            return [right_answer(question), *wrong, "1;2;3;4", "4;3;2;1"]
        case "threshold":
            return [f"{threshold:g}" for threshold in question.slips]
    return [question.key, *(trap.given for trap in question.traps()), "17", "19"]


def each_kind_of_answer(question):
    """Two answers for each verdict, because answers that are marked alike must not be merged."""
    kinds = {}
    for answer in possible_answers(question):
        verdict = question.mark(answer)
        kind = verdict.right, verdict.slip and verdict.slip.misconception, bool(verdict.slip)
        kinds.setdefault(
            kind if question.kind == "threshold" else (*kind, verdict.slip), []
        ).append(answer)
    return [answer for alike in kinds.values() for answer in dict.fromkeys([alike[0], alike[-1]])]


def charted_thresholds(room):
    """The positions and relative heights of the bars in the chart of a class's thresholds."""
    figure = re.search(r"data-figure=(['\"])(.*?)\1", room.projector(), re.S)[2]
    (bars,) = (trace for trace in json.loads(words(figure))["data"] if trace["type"] == "bar")
    return {round(100 * x, 6): y for x, y in zip(bars["x"], bars["y"], strict=True)}


@pytest.mark.parametrize("name", BALLOTS)
def test_each_kind_of_answer_is_read_back_as_it_was_given(room, name):
    question, cast = ballot(COURSE, name).question, []
    kinds = each_kind_of_answer(question)
    for start in range(0, len(kinds), MOST_BARS):
        answers = [kinds[start], *kinds[start : start + MOST_BARS]]
        verdicts = list(map(question.mark, answers))
        room.vote(name, answers)
        cast += [verdict.given for verdict in verdicts]
        for is_revealed in (False, True):
            if question.kind == "threshold":
                heights = {float(given): n / 2 for given, n in Counter(answers).items()}
                assert charted_thresholds(room) == heights
            else:
                assert {label: bar for label, bar in room.bars().items() if bar[0]} == {
                    " ".join(verdict.given.split()): (votes, is_revealed and verdict.right)
                    for verdict, votes in Counter(verdicts).items()
                }
            room.reveal()
        room.rooms.clear(*room.key)
    assert room.exported() == cast


def test_a_receipt_ends_a_vote_with_one_full_stop(room):
    question = COURSE.step("accuracy/rare").question
    (seat,) = room.vote("accuracy/rare", [right_answer(question)])
    status = room.phone(seat)["status"]
    assert question.key.removesuffix(".") in status
    assert ".." not in status


def test_rare_answers_are_pooled_and_the_correct_ones_among_them_are_told_apart(room):
    room.vote(NUMBER, [*2 * ["5%", "10%", "15%", "20%", "25%"], "30%", "75%"])
    assert list(room.bars().items())[MOST_BARS:] == [(say("other"), (2, False))]
    assert "75%" not in room.projector()
    room.reveal()
    assert list(room.bars().items())[MOST_BARS:] == [
        (say("other_right"), (1, True)),
        (say("other"), (1, False)),
    ]
    assert "75%" in room.projector()


def test_every_option_has_a_bar_in_both_rounds_and_the_reveal_names_the_misconception(room):
    room.vote(CHOOSE, ["1", "1", "2"])
    room.vote(CHOOSE, ["3", "3", "1"])
    belief = COURSE.misconceptions["accuracy-means-good"].belief
    assert belief not in words(room.projector())
    room.reveal()
    assert list(room.bars().values()) == [(2, 1, False), (1, 0, False), (0, 2, True)]
    assert belief in words(room.projector())


@pytest.mark.parametrize(
    ("name", "votes", "bars"),
    [
        ("accuracy/fraud", [("1", "Nearly all of it", 0), ("3", "Possibly none", 1)], None),
        ("accuracy/rare", [("2", "Lenient", 1), ("3", "They still tie", 0)], None),
        ("which-mistake/children", [("1", "Precision", 1), ("=2", "2", 0)], None),
        ("which-mistake/prices", [("=50", "50", 0), ("1", "It falls", 1)], None),
        ("threshold/crossing", [("=50", "50", 1), ("=2", "2", 0)], {50: 1, 2: 1}),
    ],
)
def test_votes_that_an_earlier_release_stored_keep_their_answers(tmp_path, name, votes, bars):
    with closing(sqlite3.connect(tmp_path / "rooms")) as db, db:
        db.executescript((ROOT / "tests/released/rooms-v1.sql").read_text(encoding="utf-8"))
        db.execute("INSERT INTO rounds VALUES ('ABC234', 4, ?, 'As asked?', 'revealed')", [name])
        for seat, vote in enumerate(votes, 1):
            db.execute("INSERT INTO votes VALUES ('ABC234', 4, ?, ?, ?, ?, NULL)", [seat, *vote])
    rooms = Rooms(Store(tmp_path / "rooms"), COURSE, lambda: 1_000_000)
    room = Room(rooms, key=("ABC234", "presenter"))
    assert "As asked?" in room.projector()
    if bars:
        assert charted_thresholds(room) == bars
    else:
        assert room.bars() == {given: (1, bool(is_right)) for _, given, is_right in votes}
    assert room.exported()[-2:] == [given for _, given, _ in votes]
    assert say("own", answer=votes[0][1]) in room.phone("first")["status"]


def test_a_room_keeps_its_votes_when_the_server_restarts_without_its_course_file(tmp_path):
    own = load(file.parse((ROOT / "examples/medicine.toml").read_bytes()))
    before = Room(Rooms(Store(tmp_path / "rooms"), own), own)
    seat, *_ = before.vote("lab/screening", ["40", "40", "65"])
    after = Room(Rooms(Store(tmp_path / "rooms"), COURSE), key=before.key)
    assert after.bars() == {"40": (2, False), "65": (1, False)}
    assert say("own", answer="40") in after.phone(seat)["status"]
    after.vote(POLL, ["30"])
    assert after.exported() == ["40", "40", "65", "30"]
