"""A class sits in one room, is asked a question, and votes within 10 s; five times over.

Each student holds a /join websocket and a waiting request, and each wave is a new class in a
new room. One student in five changes their vote. The presenter looks at the count every second.
The students share the server's cores.
"""

import asyncio
import csv
import io
import math
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from itertools import cycle, islice
from typing import Any, NamedTuple, cast

from harness.server import Server
from threshold_lab.hosts.streamlit.process import allow_many_sockets
from threshold_lab.lessons import load
from threshold_lab.teaching.questions.question import Choose

from .support import hall
from .support.report import table, target

MOST_SECONDS = 3
CHOICE = cast(Choose, load().step("accuracy/two-models").question)
# A ballot, and answers as they are sent and as they are exported. The slider is the heaviest.
BALLOTS = (
    ("lab/guard-you", {str(threshold): str(threshold) for threshold in range(20, 80)}),
    ("accuracy/two-models", {str(n): each.text for n, each in enumerate(CHOICE.options, 1)}),
)


class Wave(NamedTuple):
    ballot: str
    failed: int
    reach: float
    wait: float
    counted: int
    is_exact: bool
    megabytes: float

    def cells(self) -> tuple[str, ...]:
        waits = hall.ms(self.reach), hall.ms(self.wait)
        return self.ballot, str(self.failed), *waits, str(self.counted), f"{self.megabytes:,.0f} MB"


class Student:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.seat: dict[str, Any] = {}
        self.watching: asyncio.Task[None] | None = None
        self.asked_at = math.inf
        self.has_question = asyncio.Event()

    async def sit(self, code: str, tabs: AsyncExitStack) -> None:
        await hall.open_page(self.server, "join", tabs)
        self.seat = await hall.call(self.server, "join", code=code)
        first = await hall.call(self.server, "watch", **self.seat)
        self.watching = asyncio.create_task(self._watch(first["changes"]))
        tabs.callback(self.watching.cancel)

    async def _watch(self, seen: int) -> None:
        with suppress(*hall.FAILURES):
            while True:
                reply = await hall.call(self.server, "watch", **self.seat, seen=seen)
                seen = reply.get("changes", seen)
                if "round" in reply:
                    self.asked_at = min(self.asked_at, time.perf_counter())
                    self.has_question.set()

    async def vote(self, *answers: str) -> None:
        for answer in answers:
            await hall.call(self.server, "vote", **self.seat, round=1, answer=answer)
        if not self.watching or self.watching.done():
            raise hall.Failed("the waiting request failed")


async def look_at_the_count(server: Server, room: dict[str, Any]) -> None:
    while True:
        await hall.call(server, "board", **room)
        await asyncio.sleep(1)


async def hold_vote(server: Server, size: int, ballot: str, options: dict[str, str]) -> Wave:
    room = await hall.call(server, "open")
    students = [Student(server) for _ in range(size)]
    answers = list(islice(cycle(options), size + 1))
    async with AsyncExitStack() as tabs:
        tabs.callback(asyncio.create_task(look_at_the_count(server, room)).cancel)
        sitting = await hall.wave(size, lambda n: students[n].sit(room["code"], tabs))

        start = time.perf_counter()
        await hall.call(server, "ask", **room, ballot=ballot)
        with suppress(TimeoutError):
            async with asyncio.timeout(hall.PATIENCE_SECONDS):
                for student in students:
                    await student.has_question.wait()
        reach = max(student.asked_at for student in students) - start

        def first_thought(n: int) -> list[str]:
            return [] if n % 5 else [answers[n + 1]]

        voting = await hall.wave(size, lambda n: students[n].vote(*first_thought(n), answers[n]))
        await hall.call(server, "reveal", **room)
        rows = list(csv.DictReader(io.StringIO((await hall.call(server, "export", **room))["csv"])))
        memory = hall.megabytes(server)

    expected = Counter(options[answer] for answer in answers[:size])
    voters = {row["student"] for row in rows}
    is_exact = Counter(row["answer"] for row in rows) == expected and len(voters) == size
    failed = sum(math.inf in waits for waits in zip(sitting, voting, strict=True))
    return Wave(ballot, failed, reach, hall.p95(voting), len(rows), is_exact, memory)


def run() -> None:
    students = hall.STUDENTS
    allow_many_sockets()
    with Server() as server:
        ballots = islice(cycle(BALLOTS), hall.WAVES)
        waves = [asyncio.run(hold_vote(server, students, *ballot)) for ballot in ballots]
    table(
        (f"{students} students", "failed", "question reached all", "p95 vote", "counted", "memory"),
        *(wave.cells() for wave in waves),
    )
    failed, reach = sum(wave.failed for wave in waves), max(wave.reach for wave in waves)
    exact = sum(wave.is_exact for wave in waves)
    target("no student fails", f"{failed} failed", not failed)
    target(f"a question reaches all within {MOST_SECONDS} s", hall.ms(reach), reach <= MOST_SECONDS)
    target(
        "each last vote is counted once", f"in {exact} of {len(waves)} waves", exact == len(waves)
    )
    hall.memory_targets([wave.megabytes for wave in waves])
