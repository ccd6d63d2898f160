"""A lecture hall without browsers: students who speak the app's protocols over loopback."""

import asyncio
import gzip
import json
import math
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, closing
from statistics import median
from typing import Any

import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets import Subprotocol, WebSocketException, connect

from harness.server import HOST, Server
from threshold_lab.hosts.streamlit.payload import unpacked

from .report import target

WAVES = 5
STUDENTS = 300
SPREAD_SECONDS = 10
PATIENCE_SECONDS = 15
MOST_MEGABYTES = 1000
MOST_GROWTH = 0.1
MOST_SLOWDOWN = 5
VISITS_ALONE = 15
Messages = list[ForwardMsg]


class Failed(Exception):
    """The server answered, but not with what a student came for."""


FAILURES = (Failed, OSError, WebSocketException)  # a timeout is an OSError


async def open_page(server: Server, link: str, tabs: AsyncExitStack) -> Messages:
    """The page's messages, once all have come. Its websocket stays open until `tabs` closes."""
    socket = await connect(
        f"ws://{HOST}:{server.port}/_stcore/stream",
        subprotocols=[Subprotocol("streamlit")],
        proxy=None,
        max_size=None,
        open_timeout=None,
        ping_interval=None,
    )
    tabs.callback(socket.transport.abort)
    request = BackMsg()
    request.rerun_script.page_name, _, request.rerun_script.query_string = link.partition("?")
    await socket.send(request.SerializeToString())
    shown, received = set(), []
    while True:
        received.append(message := ForwardMsg.FromString(await socket.recv(decode=False)))
        shown.add(message.delta.new_element.WhichOneof("type"))
        if message.HasField("page_not_found"):
            raise Failed(link)
        if message.HasField("script_finished"):
            break
    if "bidi_component" not in shown or shown & {"exception", "alert"}:
        raise Failed(link)
    return received


def panel(page: Messages) -> dict[str, Any]:
    return unpacked(max(message.delta.new_element.bidi_component.bytes for message in page))


def parts(page: Messages) -> dict[str, dict[str, Any]]:
    return {part["name"]: part for part in panel(page)["parts"]}


def picture(page: Messages) -> dict[str, Any] | None:
    """The tracks and positions of the page's picture. A page that says "busy" has none."""
    return parts(page).get("live", {}).get("data")


async def wait_alone(server: Server, link: str) -> float:
    waits = []
    for _ in range(1 + VISITS_ALONE):
        async with AsyncExitStack() as tabs, asyncio.timeout(PATIENCE_SECONDS):
            start = time.perf_counter()
            await open_page(server, link, tabs)
            waits.append(time.perf_counter() - start)
        await asyncio.sleep(0.1)  # for the server to see the visitor out
    return median(waits[1:])


async def call(server: Server, action: str, **fields: object) -> dict[str, Any]:
    """One request to the rooms. A new connection each time is harder work than a browser makes.

    It is written by hand because the students share the server's cores, so they must cost little.
    """
    body = json.dumps(fields)
    async with asyncio.timeout(PATIENCE_SECONDS):
        reader, writer = await asyncio.open_connection(HOST, server.port)
        with closing(writer):
            writer.write(
                f"POST /rooms/{action} HTTP/1.0\r\nHost: {HOST}\r\nAccept-Encoding: gzip\r\n"
                f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n".encode()
            )
            writer.write(body.encode())
            head, _, content = (await reader.read()).partition(b"\r\n\r\n")
    if head.split()[1:2] != [b"200"]:
        raise Failed(head)
    is_packed = b"content-encoding: gzip" in head.lower()
    reply: dict[str, Any] = json.loads(gzip.decompress(content) if is_packed else content)
    if "refused" in reply:
        raise Failed(reply["message"])
    return reply


async def seated_class(server: Server) -> Callable[[int], Awaitable[object]]:
    """Opens a room with a question and a full class, and returns how a student votes in it."""
    room = await call(server, "open")
    await call(server, "ask", **room, ballot="lab/guard-you")
    seats = [await call(server, "join", code=room["code"]) for _ in range(STUDENTS)]
    return lambda n: call(server, "vote", **seats[n], round=1, answer=str(n % 100))


async def wave(students: int, act: Callable[[int], Awaitable[object]]) -> list[float]:
    """Each student's wait, from the moment that they were due to act. A failure is endless."""
    clock = asyncio.get_running_loop().time
    start = clock()

    async def student(number: int) -> float:
        due = start + SPREAD_SECONDS * number / students
        await asyncio.sleep(due - clock())
        began = min(clock(), due + 0.001)  # the timer's own coarseness is not the server's
        try:
            await asyncio.wait_for(act(number), PATIENCE_SECONDS)
        except FAILURES:
            return math.inf
        return clock() - began

    return await asyncio.gather(*map(student, range(students)))


def p95(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(0.95 * len(values)) - 1]


def ms(seconds: float) -> str:
    return f"{1000 * seconds:,.0f} ms" if math.isfinite(seconds) else "never"


def _processes(server: Server) -> list[psutil.Process]:
    own = psutil.Process(server.process.pid)
    return [own, *own.children()]


def megabytes(server: Server) -> float:
    return sum(each.memory_info().rss for each in _processes(server)) / 1e6


def cpu_seconds(server: Server) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in _processes(server))


def memory_targets(sizes: Sequence[float]) -> None:
    """The first wave fills the caches, so growth counts from the second."""
    target(f"under {MOST_MEGABYTES:,} MB", f"{max(sizes):,.0f} MB", max(sizes) < MOST_MEGABYTES)
    growth = sizes[-1] / sizes[1] - 1
    goal = f"flat memory, within {MOST_GROWTH:.0%} from wave 2 to wave {len(sizes)}"
    target(goal, f"{growth:+.1%}", growth <= MOST_GROWTH)
