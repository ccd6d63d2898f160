"""A class votes while one visitor floods the server with slow requests.

Each wave is 300 votes within 10 s. A flood starts with its wave, and every request in it differs,
so no cache helps. The usual wait is measured just before each flood. The students and the visitor
share the server's cores.
"""

import asyncio
import base64
import json
import math
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, closing

from harness.server import HOST, Server
from threshold_lab.hosts.streamlit.panel import say
from threshold_lab.hosts.streamlit.process import allow_many_sockets

from .support import hall
from .support.report import table, target

Request = Callable[[Server, int], Awaitable[str]]


async def largest_homework(server: Server, number: int) -> str:
    reader, writer = await asyncio.open_connection(HOST, server.port)
    with closing(writer):
        link = f"/homework/key?questions=40&variants=26&seed={number}"
        writer.write(f"GET {link} HTTP/1.0\r\nHost: {HOST}\r\n\r\n".encode())
        status = b"".join((await reader.read()).split(maxsplit=2)[1:2])
    return {b"200": "served", b"503": "busy"}.get(status, "failed")


async def largest_lab(server: Server, number: int) -> str:
    nouns = {noun: [noun, f"{noun}s"] for noun in ("case", "positive", "negative")}
    rates = {"total": 100_000, "prevalence": 10 + number, "sensitivity": 80, "specificity": 90}
    scenario = base64.urlsafe_b64encode(json.dumps({"title": "Large"} | nouns | rates).encode())
    views = "more=1&show=metrics,curves,costs,population"
    link = f"lab?scenario=own1.{scenario.decode().rstrip('=')}&{views}"
    try:
        async with AsyncExitStack() as tabs:
            page = await hall.open_page(server, link, tabs)
    except hall.FAILURES:
        return "failed"
    if hall.picture(page):
        return "served"
    is_busy = any(say("busy.title") in part["html"] for part in hall.parts(page).values())
    return "busy" if is_busy else "failed"


FLOODS: dict[str, tuple[Request, int]] = {
    "30 homework files of 40 questions and 26 variants": (largest_homework, 30),
    "20 lab links of 100,000 cases with every view": (largest_lab, 20),
}


async def flood(server: Server, request: Request, size: int) -> tuple[float, float, Counter[str]]:
    """The usual p95 wait, the p95 wait during the flood, and what became of its requests."""
    vote = await hall.seated_class(server)
    async with AsyncExitStack() as tabs:
        await hall.open_page(server, "lab", tabs)  # as on a server that a class is using
    usual = await hall.wave(hall.STUDENTS, vote)
    requests = asyncio.gather(*(request(server, number) for number in range(size)))
    during = await hall.wave(hall.STUDENTS, vote)
    longest = math.inf if math.inf in during else hall.p95(during)
    return hall.p95(usual), longest, Counter(await requests)


def run() -> None:
    allow_many_sockets()
    results = {}
    for name, (request, size) in FLOODS.items():
        with Server() as server:
            results[name] = asyncio.run(flood(server, request, size))
    fates = ("served", "busy", "failed")
    table(
        ("flood", "usual p95 vote", "p95 in the flood", *fates),
        *(
            (name, hall.ms(usual), hall.ms(during), *(str(counts[fate]) for fate in fates))
            for name, (usual, during, counts) in results.items()
        ),
    )
    for name, (usual, during, counts) in results.items():
        goal = f"{name}: a vote waits at most {hall.MOST_SLOWDOWN} times as long"
        target(goal, f"{during / usual:.1f} times", during <= hall.MOST_SLOWDOWN * usual)
        failed = counts["failed"]
        target("each request is served or told to wait", f"{failed} failed", not failed)
