"""What one visitor's upload costs everybody else.

A student votes 50 times a second while files are sent, read and shown. The visitors speak
Streamlit's protocol without a browser, which would take the server's cores. Each case has a new
server, whose memory includes its reading process.
"""

import asyncio
import io
import json
import secrets
import zipfile
from contextlib import closing, suppress
from functools import partial
from statistics import median
from time import perf_counter
from timeit import timeit

import numpy as np
import openpyxl
import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets import ClientConnection, Subprotocol, connect

from harness.cases import guard_like
from harness.server import HOST, Server
from threshold_lab.hosts.streamlit.your_data.api import KEY_HEADER
from threshold_lab.predictions.file import open_file
from threshold_lab.predictions.limits import say

from .support import hall
from .support.report import table, target

ROWS = 1_000_000
MOST_MEGABYTES = 1500


def saved(rows: int, separator: str, form: str = "%.18e") -> bytes:
    np.savetxt(
        data := io.BytesIO(),
        np.c_[guard_like(np.random.default_rng(0), ROWS // 10)],
        form,
        separator,
    )
    return data.getvalue() * (rows * 10 // ROWS)


def workbook(rows: int, after_each: str) -> bytes:
    """`after_each` is the XML of the cells that end each row."""
    openpyxl.Workbook().save(empty := io.BytesIO())
    row = '<row r="{n}"><c><v>{y}</v></c><c><v>0.{n}</v></c>' + after_each + "</row>"
    sheet = "".join(row.format(n=n, y=n % 2) for n in range(1, rows + 1))
    source, data = zipfile.ZipFile(empty), io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as book:
        for name in source.namelist():
            is_sheet = name.endswith("sheet1.xml")
            xml = f"<worksheet><sheetData>{sheet}</sheetData></worksheet>"
            book.writestr(name, xml if is_sheet else source.read(name))
    return data.getvalue()


async def replies(socket: ClientConnection, request: BackMsg) -> list[ForwardMsg]:
    await socket.send(request.SerializeToString())
    found = []
    while True:
        found.append(message := ForwardMsg.FromString(await socket.recv(decode=False)))
        is_last = message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
        if message.HasField("script_finished") and is_last:
            return found


async def post(server: Server, key: str, data: bytes) -> dict[str, str]:
    reader, writer = await asyncio.open_connection(HOST, server.port)
    with closing(writer):
        writer.write(
            f"POST /your-data/open HTTP/1.0\r\nHost: {HOST}\r\n{KEY_HEADER}: {key}\r\n"
            f"Content-Length: {len(data)}\r\n\r\n".encode()
        )
        for start in range(0, len(data), 2**16):
            writer.write(data[start : start + 2**16])
            await writer.drain()
            await asyncio.sleep(0)  # the voter shares this loop
        if b" 200 " not in (status := await reader.readline()):
            raise hall.Failed(status)
        reply: dict[str, str] = json.loads((await reader.read()).partition(b"\r\n\r\n")[2])
        return reply


async def visit(server: Server, data: bytes) -> str:
    """Upload a file, ask for its page, and say what came of it."""
    address = f"ws://{HOST}:{server.port}/_stcore/stream"
    protocols = [Subprotocol("streamlit")]
    async with connect(address, subprotocols=protocols, proxy=None, max_size=None) as socket:
        request = BackMsg()
        request.rerun_script.page_name = "your-data"
        page = await replies(socket, request)
        reply = await post(server, hall.panel(page)["fileKey"], data)
        if problem := reply.get("problem"):
            return "busy" if problem == say("refusal.busy") else "refused"
        request.rerun_script.query_string = f"file={reply['id']}"
        shown = b"".join(message.SerializeToString() for message in await replies(socket, request))
    return "open" if b"Close file" in shown else "failed"


def megabytes(server: Server) -> float:
    process = psutil.Process(server.process.pid)
    total = process.memory_info().rss
    with suppress(psutil.Error):
        total += sum(child.memory_info().rss for child in process.children())
    return total / 1e6


async def measure(
    server: Server, files: list[bytes]
) -> tuple[str, float, float, list[float], float]:
    """The outcomes, their seconds, a usual vote, the votes meanwhile, and the peak memory."""
    room = await hall.call(server, "open")
    seat = await hall.call(server, "join", code=room["code"])
    await hall.call(server, "ask", **room, ballot="lab/guard-you")
    await visit(server, b"truth,score\n0,0.1\n1,0.9\n0,0.6\n1,0.5\n")  # loads the page's modules

    async def vote() -> float:
        await asyncio.sleep(0.02)
        start = perf_counter()
        await hall.call(server, "vote", **seat, round=1, answer=str(20 + secrets.randbelow(60)))
        return perf_counter() - start

    usual = hall.p95([await vote() for _ in range(100)])
    start, waits, peak = perf_counter(), [], 0.0
    visits = asyncio.gather(*(visit(server, data) for data in files))
    while not visits.done():
        waits.append(await vote())
        peak = max(peak, megabytes(server))
    return ", ".join(sorted(visits.result())), perf_counter() - start, usual, waits, peak


def compare_separators() -> None:
    for name, form in (("np.savetxt", "%.18e"), ("padded", "%12.6f")):
        ways = [partial(open_file, "", saved(ROWS, separator, form)) for separator in " ,"]
        rounds = [[timeit(way, number=1) for way in ways] for _ in range(5)]
        spaces, commas = map(median, zip(*rounds, strict=True))
        found = f"{spaces:.2f} s and {commas:.2f} s"
        target(f"{name}: spaces at most 1.5× commas", found, spaces <= 1.5 * commas)


def run() -> None:
    cases = {
        "1,000,000 rows, spaces": [saved(ROWS, " ")],
        "five of 95 MB at once": [saved(19 * ROWS // 10, ",")] * 5,
        "styled cells in XFD": [workbook(20_000, '<c r="XFD{n}" s="0"/>')],
        "8,000,000 empty cells": [workbook(500, "<c/>" * 16_000)],
    }
    results = {}
    for name, files in cases.items():
        with Server() as server:
            results[name] = asyncio.run(measure(server, files))
    rows = [
        (
            name,
            end,
            f"{seconds:.1f} s",
            *map(hall.ms, (usual, hall.p95(waits), max(waits))),
            f"{peak:,.0f} MB",
        )
        for name, (end, seconds, usual, waits, peak) in results.items()
    ]
    table(("upload", "outcome", "time", "usual p95 vote", "p95 vote", "longest", "memory"), *rows)
    for name, (_, _, usual, waits, _) in results.items():
        times = hall.p95(waits) / usual
        target(f"{name}: p95 vote at most 5× the usual", f"{times:.1f}×", times <= 5)
    peak = max(peak for *_, peak in results.values())
    target(f"under {MOST_MEGABYTES:,} MB", f"{peak:,.0f} MB", peak < MOST_MEGABYTES)
    compare_separators()
