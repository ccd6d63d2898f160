"""Within 10 s, each student opens the lab with a prevalence, separation and cost of their own.

That is what a release of one of those sliders asks of the server. A wait runs from connecting to
the end of the page's run. "Alone" is the median wait for the plain lab with nobody else there.
Each scenario has a fresh server that has shown this view once.
"""

import asyncio
import math
import random
from contextlib import AsyncExitStack

from harness.server import Server
from threshold_lab.hosts.streamlit.process import allow_many_sockets

from .crowd import MOST_SLOWDOWN, wait_alone
from .support import hall
from .support.report import table, target

SCENARIOS = ("guard-you", "fraud")
CLASSES = (100, 300)


async def measure(server: Server, scenario: str, students: int) -> tuple[float, list[float]]:
    alone, dice = await wait_alone(server, "lab"), random.Random(1)

    def link() -> str:
        proportion, separation, cost = (
            dice.randint(1, 50),
            dice.randint(20, 160),
            dice.randint(1, 50),
        )
        population = f"prevalence={proportion}&separation={separation}"
        return f"lab?scenario={scenario}&{population}&fn_cost={cost}"

    async with AsyncExitStack() as tabs:
        await hall.open_page(server, link(), tabs)
        return alone, await hall.wave(students, lambda _: hall.open_page(server, link(), tabs))


def run() -> None:
    allow_many_sockets()
    rows, slowdowns = [], {}
    for scenario in SCENARIOS:
        for students in CLASSES:
            with Server() as server:
                alone, waits = asyncio.run(measure(server, scenario, students))
            slowdowns[scenario, students] = times = hall.p95(waits) / alone
            counts = str(students), str(waits.count(math.inf))
            rows.append(
                (scenario, *counts, hall.ms(alone), hall.ms(hall.p95(waits)), f"{times:.1f}×")
            )
    table(("scenario", "students", "failed", "alone", "p95 wait", "p95 / alone"), *rows)
    for scenario in SCENARIOS:
        times = slowdowns[scenario, CLASSES[0]]
        goal = f"{CLASSES[0]} students on {scenario} wait at most {MOST_SLOWDOWN}× one alone"
        target(goal, f"{times:.1f}×", times <= MOST_SLOWDOWN)
