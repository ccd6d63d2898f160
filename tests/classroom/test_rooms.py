"""Rooms, their file and their results, without a server."""

import csv
import io
import sqlite3
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from threshold_lab.classroom.rooms import rooms as limits
from threshold_lab.classroom.rooms.ballots import ballot
from threshold_lab.classroom.rooms.denial import Denied
from threshold_lab.classroom.rooms.results import as_csv
from threshold_lab.classroom.rooms.rooms import Rooms
from threshold_lab.classroom.rooms.screens import presenter_screen, student_screen
from threshold_lab.classroom.rooms.store import VERSION, Store, default_path
from threshold_lab.teaching.questions.typed_numbers import Unreadable

from ..visit import COURSE
from ..voting import CHOOSE, NUMBER, POLL

VERSION_1 = Path(__file__).parents[1] / "released" / "rooms-v1.sql"
HALL, ELSEWHERE = "hall", "elsewhere"


@pytest.fixture
def clock():
    return SimpleNamespace(now=1_000_000)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rooms.sqlite"


@pytest.fixture
def rooms(path, clock):
    return Rooms(Store(path), COURSE, lambda: clock.now)


@contextmanager
def refused(reason):
    with pytest.raises(Denied) as caught:
        yield
    assert caught.value.reason == reason


def asked(rooms, name=CHOOSE):
    """A room with an open round, and a seat in it."""
    code, secret = rooms.open(HALL)
    rooms.ask(code, secret, name)
    return code, secret, rooms.join(code, HALL)


def answers(rooms, code, secret):
    rounds = rooms.presenter_view(code, secret).rounds
    return [sorted(vote.answer for vote in each.answers) for each in rounds]


def mistype(rooms, times):
    for _ in range(times):
        with refused("wrong_code"):
            rooms.join("WRONG", HALL)


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return "\n".join(db.iterdump())


def on_disk(path):
    """The file and its write-ahead log."""
    return b"".join(file.read_bytes() for file in path.parent.iterdir())


def test_a_room_expires_and_is_then_erased(rooms, clock, path):
    code, secret, seat = asked(rooms)
    clock.now += 3600 * limits.HOURS - 1
    rooms.vote(code, seat, 1, "1")
    clock.now += 1
    with refused("gone"):
        rooms.vote(code, seat, 1, "2")
    with refused("gone"):
        rooms.votes(code, secret)
    assert code in dump(path)
    with refused("wrong_code"):
        rooms.join(code, HALL)
    assert code not in dump(path)


def test_deleting_a_room_erases_it_and_no_other(rooms, path):
    (code, secret, seat), (other, *_) = asked(rooms), asked(rooms)
    rooms.vote(code, seat, 1, "1")
    rooms.delete(code, secret)
    assert [each.encode() in on_disk(path) for each in (code, other)] == [False, True]


@pytest.mark.parametrize("visit", ["opens", "joins", "mistypes", "is refused"])
@pytest.mark.parametrize("seconds", [60, 3600 * limits.HOURS], ids=["guess", "room"])
def test_an_old_address_leaves_the_disk_at_any_next_visit(rooms, clock, path, seconds, visit):
    address = "192.0.2.7"
    if seconds == 60:
        with refused("wrong_code"):
            rooms.join("WRONG", address)
    else:
        rooms.open(address)
    clock.now += seconds - 1
    code, secret = rooms.open(HALL)
    if visit == "is refused":
        rooms.close(code, secret)
    assert address.encode() in on_disk(path)
    clock.now += 1
    with suppress(Denied):
        if visit == "opens":
            rooms.open(HALL)
        else:
            rooms.join("WRONG" if visit == "mistypes" else code, HALL)
    assert address.encode() not in on_disk(path)


def test_the_file_holds_no_secret_or_token(rooms, path):
    code, secret, seat = asked(rooms)
    assert [key in dump(path) for key in (code, secret, seat)] == [True, False, False]


def test_the_limit_on_rooms_from_one_address(rooms):
    opened = [rooms.open(HALL) for _ in range(limits.MOST_ROOMS_AN_ADDRESS)]
    with refused("too_many_rooms"):
        rooms.open(HALL)
    rooms.open(ELSEWHERE)
    rooms.delete(*opened[0])
    rooms.open(HALL)


def test_the_limit_on_all_rooms(rooms, clock):
    for number in range(limits.MOST_ROOMS):
        rooms.open(f"address {number}")
    with refused("too_many_rooms"):
        rooms.open(HALL)
    clock.now += 3600 * limits.HOURS
    rooms.open(HALL)


def test_the_limit_on_seats(rooms):
    code, _ = rooms.open(HALL)
    for _ in range(limits.MOST_SEATS):
        rooms.join(code, HALL)
    with refused("full"):
        rooms.join(code, ELSEWHERE)


def test_the_limit_on_rounds(rooms):
    code, secret = rooms.open(HALL)
    for _ in range(limits.MOST_ROUNDS):
        rooms.ask(code, secret, CHOOSE)
        rooms.stop(code, secret)
    with refused("too_many_rounds"):
        rooms.ask(code, secret, CHOOSE)


def test_too_many_wrong_codes_stop_one_address_joining_for_a_minute(rooms, clock):
    code, _, seat = asked(rooms)
    mistype(rooms, limits.MOST_WRONG_CODES_A_MINUTE)
    with refused("too_many_guesses"):
        rooms.join(code, HALL)
    rooms.vote(code, seat, 1, "1")
    rooms.join(code, ELSEWHERE)
    clock.now += 60
    rooms.join(code, HALL)


def test_a_class_behind_one_address_can_all_mistype_and_then_join(rooms):
    code, secret = rooms.open(HALL)
    mistype(rooms, 300)
    for _ in range(300):
        rooms.join(code, HALL)
    assert rooms.presenter_view(code, secret).seats == 300


def test_a_seat_has_one_vote_and_the_last_readable_one_counts(rooms):
    code, secret, seat = asked(rooms)
    rooms.vote(code, seat, 1, "1")
    rooms.vote(code, seat, 1, "3")
    with pytest.raises(Unreadable):
        rooms.vote(code, seat, 1, "4")
    (present,) = rooms.presenter_view(code, secret).rounds
    assert (present.state, present.votes, present.answers) == ("open", 1, ())
    rooms.reveal(code, secret)
    assert answers(rooms, code, secret) == [["3"]]


@pytest.mark.parametrize("ending", [["stop"], ["reveal"], ["close"], ["ask", NUMBER]])
def test_a_late_vote_changes_nothing(rooms, ending):
    code, secret, seat = asked(rooms)
    rooms.vote(code, seat, 1, "1")
    getattr(rooms, ending[0])(code, secret, *ending[1:])
    with refused("late"):
        rooms.vote(code, seat, 1, "3")
    assert [vote["given"] for vote in rooms.votes(code, secret)] == [
        ballot(COURSE, CHOOSE).question.options[0].text
    ]


def test_a_double_click_asks_once(rooms):
    code, secret, _ = asked(rooms)
    rooms.ask(code, secret, CHOOSE)
    assert [each.number for each in rooms.presenter_view(code, secret).rounds] == [1]


@pytest.mark.parametrize("name", ["", "lab/nowhere", "accuracy/nothing", "threshold/scores"])
def test_asking_no_question_leaves_the_vote_open(rooms, name):
    code, secret, seat = asked(rooms)
    with refused("no_question"):
        rooms.ask(code, secret, name)
    rooms.vote(code, seat, 1, "1")


def test_a_closed_room_takes_no_students_or_questions(rooms):
    code, secret, _ = asked(rooms)
    rooms.close(code, secret)
    with refused("closed"):
        rooms.join(code, HALL)
    with refused("closed"):
        rooms.ask(code, secret, NUMBER)


def test_every_question_in_the_course_can_be_asked_and_revealed(rooms):
    code, secret, seat = asked(rooms, POLL)
    for step in (step for step in COURSE.steps if step.question):
        rooms.ask(code, secret, step.name)
        assert 'id="prompt"' in str(student_screen(COURSE, rooms.student_view(code, seat)))
        for act in (rooms.stop, rooms.reveal):
            act(code, secret)
            assert presenter_screen(COURSE, rooms.presenter_view(code, secret))["results"]


def test_the_setting_names_a_file_that_is_made_on_first_use(tmp_path, monkeypatch):
    monkeypatch.setenv("THRESHOLD_LAB_DB", str(tmp_path / "new" / "votes.db"))
    Store(default_path())
    assert "CREATE TABLE rooms" in dump(tmp_path / "new" / "votes.db")


def test_a_newer_file_is_refused_untouched(path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"CREATE TABLE future (x); PRAGMA user_version={VERSION + 1}")
    before = path.read_bytes()
    with refused("newer_store"):
        Store(path)
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == {path: before}


def test_a_version_1_file_opens_whole(path, clock):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(VERSION_1.read_text(encoding="utf-8"))
    rooms = Rooms(Store(path), COURSE, lambda: clock.now)
    assert rooms.student_view("ABC234", "first").own_vote.answer == "3"
    rooms.vote("ABC234", "second", 3, "2")
    prompt = "Which model has the higher accuracy?"
    assert list(map(tuple, rooms.votes("ABC234", "presenter")))[:4] == [
        (1, POLL, "Where would you set the threshold?", 1, "35", None, None),
        (2, CHOOSE, prompt, 1, "Strict", 0, "accuracy-means-good"),
        (2, CHOOSE, prompt, 2, "They tie", 1, None),
        (3, CHOOSE, prompt, 1, "They tie", 1, None),
    ]
    rooms.reveal("ABC234", "presenter")
    assert answers(rooms, "ABC234", "presenter") == [["1", "3"], ["2", "3"]]


def test_a_later_download_keeps_every_row_of_an_earlier_one(rooms):
    other, *_ = asked(rooms)
    code, secret, first = asked(rooms)
    rooms.join(other, HALL)
    second, third = rooms.join(code, HALL), rooms.join(code, HALL)
    earlier = set()
    for number, seat in enumerate((third, first, second), 1):
        rooms.vote(code, seat, number, "1")
        rows = set(map(tuple, rooms.votes(code, secret)))
        assert earlier < rows
        earlier = rows
        rooms.join(code, HALL)
        rooms.stop(code, secret)
        rooms.ask(code, secret, CHOOSE)
    assert [vote["student"] for vote in rooms.votes(code, secret)] == [3, 1, 2]


def test_the_csv_holds_our_wording_and_never_what_was_typed(rooms):
    code, secret, seat = asked(rooms, NUMBER)
    rooms.vote(code, seat, 1, "=A1=50%")
    text = as_csv(COURSE, rooms.votes(code, secret)).encode().decode("utf-8-sig")
    assert list(csv.DictReader(io.StringIO(text))) == [
        {
            "round": "1",
            "question": NUMBER,
            "prompt": ballot(COURSE, NUMBER).question.prompt,
            "student": "1",
            "answer": "50%",
            "right": "0",
            "misconception": "wrong-denominator",
            "belief": COURSE.misconceptions["wrong-denominator"].belief,
        }
    ]


@pytest.mark.parametrize("left", ["stop", "reveal", None])
def test_a_second_class_sees_nothing_of_the_first_and_the_export_keeps_both(rooms, left):
    code, secret, seat = asked(rooms)
    rooms.vote(code, seat, 1, "1")
    if left:
        getattr(rooms, left)(code, secret)
    before = rooms.changes(code)
    for _ in range(2):
        rooms.clear(code, secret)
    assert rooms.changes(code) == before + 1
    assert presenter_screen(COURSE, rooms.presenter_view(code, secret))["state"] == "waiting"
    assert rooms.student_view(code, seat).rounds == ()
    with refused("late"):
        rooms.vote(code, seat, 1, "2")

    rooms.ask(code, secret, CHOOSE)
    (present,) = rooms.student_view(code, seat).rounds
    rooms.vote(code, seat, present.number, "2")
    rooms.stop(code, secret)
    assert answers(rooms, code, secret) == [["2"]]
    assert len(rooms.votes(code, secret)) == 2
