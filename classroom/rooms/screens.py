"""What the presenter and each student see of a room, as parts for the browser to show."""

from functools import lru_cache
from typing import Any, cast

from ...teaching.course import Course
from ...teaching.own.links import is_linked
from ...teaching.query import Query
from ...teaching.questions.set_threshold import SetThreshold
from ...teaching.scenarios.story import Noun
from ...widgets.card import answer_fields
from ...widgets.live import Scene, live
from ...widgets.markup import Templates
from ...widgets.page import Part
from ...widgets.rates import PAIR
from ...widgets.threshold_scene import question_scene
from .ballots import Ballot, ballot
from .denial import say
from .results import bars, reason
from .thresholds import are_thresholds, class_thresholds
from .views import Round, View, Vote

html = Templates(__file__)


@lru_cache(maxsize=32)
def _results(course: Course, rounds: tuple[Round, ...]) -> list[Part]:
    last, asked = rounds[-1], ballot(course, rounds[-1].ballot)
    question = asked.question if asked else None
    shows_answer = bool(asked and asked.has_answer) and last.state == "revealed"
    names = [say("earlier"), say("latest")] if len(rounds) > 1 else [""]
    named = dict(zip(names, rounds, strict=True))
    if isinstance(question, SetThreshold) and are_thresholds(question, rounds):
        heading = html("chosen", prompt=last.prompt, key=shows_answer and question.key)
        picture = class_thresholds(question, named, shows_answer)
        return [Part("question", heading), live(picture, Query())]
    if question and question.prompt != last.prompt:
        question = None  # the class answered another question than this step asks now
    tally, key = bars(course, question, rounds), question.key if question and shows_answer else ""
    is_named = key in (bar.label for bar in tally)
    heading = html("chosen", prompt=last.prompt, key="" if is_named else key)
    table = html("tally", rounds=named, bars=tally, votes_noun=Noun(*say.table("vote")))
    return [Part("question", heading + table)]


def presenter_screen(course: Course, room: View) -> dict[str, Any]:
    present = room.rounds[-1] if room.rounds else None
    results = _results(course, room.rounds) if present and present.state != "open" else []
    asked = present and ballot(course, present.ballot)
    joined = say("joined", seats=room.seats)
    return {
        "code": room.code,
        "state": "ended" if room.is_closed else present.state if present else "waiting",
        "ballot": present.ballot if present else "",
        "hasAnswer": bool(asked and asked.has_answer),
        "count": say("voted", votes=present.votes, seats=room.seats) if present else joined,
        "joined": joined,
        "results": [vars(part) for part in results],
    }


@lru_cache(maxsize=32)
def _slider(asked: Ballot) -> Scene:
    """A whole room asks for it at the same moment."""
    return question_scene(cast(SetThreshold, asked.question), PAIR)


def _ballot_parts(asked: Ballot, present: Round, own: Vote | None) -> list[Part]:
    marked = own if present.state == "revealed" else None
    why, fields = marked and reason(asked.question, marked), answer_fields(asked.question, "vote")
    card = html("ballot", ballot=asked, round=present, vote=marked, why=why, fields=fields)
    if not isinstance(asked.question, SetThreshold):
        return [Part("card", card, "hands_on")]
    place = Query({"threshold": [own.given if own else ""]})
    return [Part("card", card, "hands_on"), live(_slider(asked), place)]


def student_screen(course: Course, room: View) -> dict[str, Any]:
    """The right answer, and any word on the student's own, wait for the reveal."""
    if room.is_closed or not room.rounds:
        parts = [Part("card", html("waiting", state="thanks" if room.is_closed else "seated"))]
        return {"changes": room.changes, "parts": [vars(part) for part in parts], "status": ""}
    present, own = room.rounds[-1], room.own_vote
    if asked := ballot(course, present.ballot):
        parts = _ballot_parts(asked, present, own)
    else:
        parts = [Part("card", html("waiting", state="seated"))]
    status = say("own", answer=own.given.removesuffix(".")) if own else say("no_own")
    return {
        "changes": room.changes,
        "round": present.number,
        # The name of a lecturer's own question holds its answer.
        "ballot": present.prompt if is_linked(present.ballot) else present.ballot,
        "own": own and own.answer,
        "parts": [vars(part) for part in parts],
        "status": f"{status} {say(f'is_{present.state}')}".strip(),
    }
