"""Within 10 s, 300 students each ask for the lab with a population and costs of their own.

That is what the release of a slider asks of the server. The class also votes in those 10 s. Each
scenario has a server that has just started. A wait runs from connecting to the end of the page's
run, and "alone" is the median wait for the plain lab with nobody else there. A student fails
unless their page has every track, with the counts and the cost that the cases themselves give.
"""

import asyncio
import json
import math
import random
from contextlib import AsyncExitStack
from typing import NamedTuple
from urllib.parse import urlencode

from harness.server import Server
from threshold_lab.hosts.streamlit.process import allow_many_sockets
from threshold_lab.lessons import load
from threshold_lab.screens.lab import playground
from threshold_lab.teaching.scenarios.scenario import Scenario
from threshold_lab.teaching.scenarios.story import CELLS
from threshold_lab.teaching.text import display
from threshold_lab.widgets.workbench.options import Options

from .support import hall
from .support.report import table, target


class Lecture(NamedTuple):
    failed: int
    wait: float
    vote: float
    cpu_per_student: float


def positions(scenario: Scenario) -> list[dict[str, str]]:
    threshold, *sliders = playground(scenario, Options(("costs", "population"))).controls
    dice = random.Random(1)
    return [
        {threshold.param: display.plain(scenario.start)}
        | {slider.param: display.plain(dice.choice(slider.values)) for slider in sliders}
        for _ in range(hall.STUDENTS)
    ]


def is_right(page: hall.Messages, scenario: Scenario, position: dict[str, str]) -> bool:
    if not (live := hall.picture(page)):
        return False
    at = {param: float(value) for param, value in position.items()}
    positives = round(scenario.total * at.get("prevalence", 0) / 100)
    matrix = scenario.cases(positives, at.get("separation", 100) / 100).at(at["threshold"])
    wanted = {cell: display.count(getattr(matrix, cell)) for cell in CELLS}
    wanted["cost"] = display.count(matrix.cost(at["fp_cost"], at["fn_cost"]))
    frames = [
        track["fixed"] | {key: cells[index] for key, cells in track["moving"].items()}
        for track, index in zip(map(json.loads, live["tracks"]), live["indices"], strict=True)
    ]
    return len(frames) == len(at) and all(wanted.items() <= frame.items() for frame in frames)


async def lecture(server: Server, scenario: Scenario) -> Lecture:
    asked, vote = positions(scenario), await hall.seated_class(server)
    pages: dict[int, hall.Messages] = {}

    async def move(student: int) -> None:
        link = f"lab?scenario={scenario.id}&{urlencode(asked[student])}"
        pages[student] = await hall.open_page(server, link, tabs)

    before = hall.cpu_seconds(server)
    async with AsyncExitStack() as tabs:
        waits, votes = await asyncio.gather(*(hall.wave(len(asked), act) for act in (move, vote)))
        cpu = hall.cpu_seconds(server) - before
    right = sum(is_right(page, scenario, asked[student]) for student, page in pages.items())
    failed = len(asked) - right + votes.count(math.inf)
    return Lecture(failed, hall.p95(waits), hall.p95(votes), cpu / len(asked))


def run() -> None:
    allow_many_sockets()
    with Server() as server:
        alone = asyncio.run(hall.wait_alone(server, "lab"))
    lectures = {}
    for name, scenario in load().scenarios.items():
        with Server() as server:
            lectures[name] = asyncio.run(lecture(server, scenario))
    table(
        ("scenario", "failed", "p95 wait", "p95 vote", "server's CPU per student"),
        *((name, str(failed), *map(hall.ms, times)) for name, (failed, *times) in lectures.items()),
    )
    failed = sum(each.failed for each in lectures.values())
    target("every page is right and every vote is accepted", f"{failed} failed", not failed)
    for what in ("wait", "vote"):
        worst = max(getattr(each, what) for each in lectures.values()) / alone
        goal = f"p95 {what} at most {hall.MOST_SLOWDOWN}× one visitor alone ({hall.ms(alone)})"
        target(goal, f"{worst:.1f}× in the worst scenario", worst <= hall.MOST_SLOWDOWN)
