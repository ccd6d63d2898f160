"""What the presenter and each student see of a room, as parts for the browser to show."""

from collections import Counter
from functools import lru_cache
from statistics import median
from typing import Any, cast

from classroom.ballots import ballot
from classroom.results import bars
from classroom.rooms import HOURS, Round, View
from lessons import display
from lessons.questions import SetThreshold
from lessons.texts import say

from ..charts import Axis, Line, chart
from ..curves import pr_chart, pr_points
from ..live import Scene
from ..markup import render, view
from ..panel import Part
from ..readout import PAIR
from ..scenes.threshold import question_scene

ROUND_TONES = ("second", "ink")


def _standalone(scene: Scene, threshold: str = "") -> Part:
    part = scene.part({"threshold": threshold})
    return Part(part.name, part.html, part.behaviour, part.data | {"standalone": True})


def _class_thresholds(question: SetThreshold, rounds: tuple[Round, ...], has_goal: bool) -> Scene:
    """The class's choices on the score axis, and on the precision-recall curve."""
    summary = question.cases.summary(list(question.slips))
    tallies = [Counter(map(float, each.answers)) for each in rounds]
    most = max(max(tally.values(), default=1) for tally in tallies)
    stems, bubbles, notes = [], [], []
    for number, (tally, tone) in enumerate(
        zip(tallies, ROUND_TONES[-len(rounds) :], strict=True), 1
    ):
        name = say("room.round", number=number) if len(rounds) > 1 else ""
        stems.append(
            Line(name, tone, [(t / 100, n / most) for t, n in tally.items()], style="bars")
        )
        places = [(summary.at(t).recall, summary.at(t).precision) for t in tally]
        sizes = [10 + 22 * (n / most) ** 0.5 for n in tally.values()]
        bubbles.append(Line(name, tone, places, style="bubbles", sizes=sizes))
        if tally:
            figures = {"low": min(tally), "middle": median(tally.elements()), "high": max(tally)}
            spread = say(
                "room.spread" if len(tally) > 1 else "room.agreed",
                **{key: display.plain(v) for key, v in figures.items()},
            )
            if has_goal:
                right = sum(tally[threshold] for threshold in question.best)
                spread += " " + say("room.met", right=right, votes=tally.total())
            notes.append(f"{name}: {spread}" if name else spread)
    sentence = " ".join(notes) or say("room.no_votes")
    scores = Axis("Threshold", {share / 100: str(share) for share in range(0, 101, 25)})
    students = Axis("Students", {0: "0", 1: str(most)})
    charts = [
        chart(say("room.choices"), scores, students, stems, {}, says=sentence),
        pr_chart([Line("", "precision", pr_points(summary.counts)), *bubbles], {}),
    ]
    return Scene(
        [], lambda: {"sentence": sentence}, wide=[view("columns", views=charts), view("sentence")]
    )


@lru_cache(maxsize=32)
def _results(rounds: tuple[Round, ...]) -> list[Part]:
    asked = ballot(rounds[-1].ballot)
    question = asked.question
    is_threshold = isinstance(question, SetThreshold)
    rows = [] if is_threshold else bars(question, rounds)
    parts = [Part("bars", render("rooms/results", ballot=asked, rounds=rounds, bars=rows))]
    if isinstance(question, SetThreshold):
        parts.append(_standalone(_class_thresholds(question, rounds, asked.has_answer)))
    return parts


def presenter_screen(room: View) -> dict[str, Any]:
    present = room.rounds[-1] if room.rounds else None
    results = _results(room.rounds) if present and present.state == "revealed" else []
    return {
        "code": room.code,
        "state": "ended" if room.is_closed else present.state if present else "waiting",
        "ballot": present.ballot if present else "",
        "count": say("room.voted", votes=present.votes, seats=room.seats)
        if present
        else say("room.joined", seats=room.seats),
        "joined": say("room.joined", seats=room.seats),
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
    if isinstance(asked.question, SetThreshold) and present.state == "open":
        parts.append(_standalone(_slider(present.ballot), own or ""))
    status = say("room.own", answer=verdict.given) if verdict else say("room.no_own")
    return {
        "changes": room.changes,
        "round": present.number,
        "own": own,
        "parts": [vars(part) for part in parts],
        "status": f"{status} {say(f'room.is_{present.state}')}".strip(),
    }


def presenter_part(question: str | None, scenario: str | None, url: str) -> Part:
    """The controls of a room. `question` names the step on screen, if it asks one."""
    html = render("rooms/presenter", hours=HOURS)
    return Part(
        "room",
        html,
        "presenter",
        {"question": question, "poll": scenario and f"lab/{scenario}", "url": url},
    )
