"""A class opens a page within 10 s, over Streamlit's websocket, and stays.

A wait runs from connecting to the end of the page's first run, on a warm server. It leaves out
the static files and the browser's own work. "Alone" is the median wait with nobody else there.
In a mixed wave, a third of the class opens each page. The students share the server's cores.
The last wave is mixed, and meets a server that has just started.
"""

import asyncio
import math
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from typing import NamedTuple

from harness.server import Server
from threshold_lab.hosts.streamlit.process import allow_many_sockets

from .support import hall
from .support.report import table, target

PAGES = ("lab", "threshold?step=3", "join")
GROWTH = (1.5, 2, 3)
HEADINGS = ("students", "failed", "p95 wait", "p95 / alone", "memory")


class Wave(NamedTuple):
    students: int
    failed: int
    wait: float
    slowdown: float
    megabytes: float

    @property
    def holds(self) -> bool:
        is_quick = self.slowdown <= hall.MOST_SLOWDOWN
        return is_quick and not self.failed and self.megabytes < hall.MOST_MEGABYTES

    def cells(self) -> tuple[str, ...]:
        counts = str(self.students), str(self.failed)
        return *counts, hall.ms(self.wait), f"{self.slowdown:.1f}×", f"{self.megabytes:,.0f} MB"


async def arrive(
    server: Server, students: int, pages: Sequence[str], alone: Mapping[str, float]
) -> Wave:
    links = [pages[number % len(pages)] for number in range(students)]
    async with AsyncExitStack() as tabs:
        waits = await hall.wave(students, lambda n: hall.open_page(server, links[n], tabs))
        memory = hall.megabytes(server)
    await asyncio.sleep(1)
    slowdowns = [wait / alone[link] for wait, link in zip(waits, links, strict=True)]
    return Wave(students, waits.count(math.inf), hall.p95(waits), hall.p95(slowdowns), memory)


async def measure(server: Server) -> None:
    students = hall.STUDENTS
    alone = {link: await hall.wait_alone(server, link) for link in PAGES}
    table(("page", "alone"), *((f"/{link}", hall.ms(wait)) for link, wait in alone.items()))

    waves = {f"/{link}": await arrive(server, students, [link], alone) for link in PAGES}
    mixed = [await arrive(server, students, PAGES, alone) for _ in range(hall.WAVES - len(PAGES))]
    waves |= {f"mixed, wave {number}": wave for number, wave in enumerate(mixed, 1)}
    table(("", *HEADINGS), *((name, *wave.cells()) for name, wave in waves.items()))
    failed = sum(wave.failed for wave in waves.values())
    worst = max(wave.slowdown for wave in waves.values())
    target("no student fails", f"{failed} failed", not failed)
    goal = f"p95 wait at most {hall.MOST_SLOWDOWN}× that of one student alone"
    target(goal, f"{worst:.1f}× in the worst wave", worst <= hall.MOST_SLOWDOWN)
    hall.memory_targets([wave.megabytes for wave in waves.values()])

    grown = [mixed[-1]]
    for size in (round(students * factor) for factor in GROWTH):
        if grown[-1].holds:
            grown.append(await arrive(server, size, PAGES, alone))
    print()
    table(("", *HEADINGS), *(("mixed, growing", *wave.cells()) for wave in grown))
    verdict = "still holds at the largest size tried," if grown[-1].holds else "stops holding at"
    print(f"It {verdict} {grown[-1].students} students.")


async def arrive_cold(server: Server) -> list[float]:
    async with AsyncExitStack() as tabs:
        return await hall.wave(
            hall.STUDENTS, lambda n: hall.open_page(server, PAGES[n % len(PAGES)], tabs)
        )


def run() -> None:
    allow_many_sockets()
    with Server() as server:
        asyncio.run(measure(server))
    with Server() as server:
        waits = asyncio.run(arrive_cold(server))
    failed = waits.count(math.inf)
    found = f"{failed} failed, and the p95 wait is {hall.ms(hall.p95(waits))}"
    target("no student fails on a server that has just started", found, not failed)
