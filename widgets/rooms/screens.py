"""What the presenter and each student see of a room, as parts for the browser to show."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from classroom.ballots import ballot
from classroom.results import bars
from classroom.rooms import Round, View
from lessons.questions import SetThreshold
from lessons.texts import say

from ..live import Scene
from ..markup import render
from ..panel import Part
from ..readout import PAIR
from ..scenes.threshold import question_scene
from .thresholds import class_thresholds


def _standalone(scene: Scene, threshold: str = "") -> Part:
    part = scene.part({"threshold": threshold})
    return replace(part, data=part.data | {"standalone": True})


@lru_cache(maxsize=32)
def _results(rounds: tuple[Round, ...]) -> list[Part]:
    asked = ballot(rounds[-1].ballot)
    question, shows_answer = asked.question, asked.has_answer and rounds[-1].state == "revealed"
    names = [say("room.earlier"), say("room.latest")] if len(rounds) > 1 else [""]
    named = dict(zip(names, rounds, strict=True))
    if isinstance(question, SetThreshold):
        html = render("rooms/chosen", question=question, shows_answer=shows_answer)
        return [
            Part("question", html),
            _standalone(class_thresholds(question, named, shows_answer)),
        ]
    html = render("rooms/tally", question=question, rounds=named, bars=bars(question, rounds))
    return [Part("question", html)]


def presenter_screen(room: View) -> dict[str, Any]:
    present = room.rounds[-1] if room.rounds else None
    results = _results(room.rounds) if present and present.state != "open" else []
    joined = say("room.joined", seats=room.seats)
    return {
        "code": room.code,
        "state": "ended" if room.is_closed else present.state if present else "waiting",
        "ballot": present.ballot if present else "",
        "hasAnswer": bool(present and ballot(present.ballot).has_answer),
        "count": say("room.voted", votes=present.votes, seats=room.seats) if present else joined,
        "joined": joined,
        "results": [vars(part) for part in results],
    }


@lru_cache(maxsize=32)
def _slider(name: str) -> Scene:
    """A whole room asks for it at the same moment."""
    return question_scene(cast(SetThreshold, ballot(name).question), PAIR)


def student_screen(room: View) -> dict[str, Any]:
    """The right answer, and any word on the student's own, wait for the reveal."""
    if room.is_closed or not room.rounds:
        parts = [Part("card", render("rooms/waiting", room=room))]
        return {"changes": room.changes, "parts": [vars(part) for part in parts], "status": ""}
    present, own = room.rounds[-1], room.own_answer
    asked = ballot(present.ballot)
    verdict = asked.question.mark(own) if own is not None else None
    shown = verdict if present.state == "revealed" else None
    parts = [Part("card", render("rooms/ballot", ballot=asked, round=present, verdict=shown))]
    if isinstance(asked.question, SetThreshold):
        parts.append(_standalone(_slider(present.ballot), own or ""))
    status = say("room.own", answer=verdict.given) if verdict else say("room.no_own")
    return {
        "changes": room.changes,
        "round": present.number,
        "own": own,
        "parts": [vars(part) for part in parts],
        "status": f"{status} {say(f'room.is_{present.state}')}".strip(),
    }
