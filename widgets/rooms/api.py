"""POST rooms/{action} with a JSON body. A refusal is an ordinary reply: {"refused", "message"}."""

import asyncio
import json
import logging
import re
import sqlite3
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from classroom.denial import Denied
from classroom.results import as_csv
from classroom.rooms import Rooms
from classroom.store import Store, default_path
from lessons.typed import Unreadable

from .. import assets
from .screens import presenter_screen, student_screen

Reply = dict[str, Any]
LARGEST_BODY = 2000
HOLD_SECONDS = 5  # short, because stopping the server waits for held requests
LOOK_SECONDS = 0.4


@dataclass(frozen=True)
class Call:
    address: str
    code: str
    token: str  # the room's secret, or a seat's token
    ballot: str
    answer: str
    round: int
    seen: int  # the room's count of changes that the student already shows


@cache
def rooms() -> Rooms:
    return Rooms(Store(default_path()))


def _student(call: Call) -> Reply:
    return student_screen(rooms().student_view(call.code, call.token))


def _news(call: Call) -> Reply:
    """Empty while the student's screen is current."""
    room = rooms().student_view(call.code, call.token)
    return {} if room.changes == call.seen else student_screen(room)


def _presenter(call: Call) -> Reply:
    return presenter_screen(rooms().presenter_view(call.code, call.token))


def _open(call: Call) -> Reply:
    code, secret = rooms().open(call.address)
    return {"code": code, "token": secret}


def _then(act: Callable[[Call], None], screen: Callable[[Call], Reply]) -> Callable[[Call], Reply]:
    def action(call: Call) -> Reply:
        act(call)
        return screen(call)

    return action


ACTIONS: dict[str, Callable[[Call], Reply]] = {
    "open": _open,
    "board": _presenter,
    "ask": _then(lambda c: rooms().ask(c.code, c.token, c.ballot), _presenter),
    "stop": _then(lambda c: rooms().stop(c.code, c.token), _presenter),
    "reveal": _then(lambda c: rooms().reveal(c.code, c.token), _presenter),
    "close": _then(lambda c: rooms().close(c.code, c.token), _presenter),
    "delete": _then(lambda c: rooms().delete(c.code, c.token), lambda _: {}),
    "export": lambda c: {"csv": as_csv(rooms().votes(c.code, c.token))},
    "join": lambda c: {"code": c.code, "token": rooms().join(c.code, c.address)},
    "watch": _news,
    "vote": _then(lambda c: rooms().vote(c.code, c.token, c.round, c.answer), _student),
}


@lru_cache(maxsize=512)
def _changes(code: str, _moment: int) -> Awaitable[int | None]:
    """One look at the file serves a whole room, whichever process made the change."""
    # In a thread, because the file may be waiting for another process to finish writing.
    return asyncio.create_task(asyncio.to_thread(rooms().changes, code))


async def _wait_for_news(call: Call) -> bool:
    for _ in range(int(HOLD_SECONDS / LOOK_SECONDS)):
        await asyncio.sleep(LOOK_SECONDS)
        if await _changes(call.code, int(time.monotonic() / LOOK_SECONDS)) != call.seen:
            return True
    return False


async def _read(request: Request) -> Call:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > LARGEST_BODY:
            raise ValueError("too large")
    fields = json.loads(body)
    return Call(
        address=request.client.host if request.client else "",
        code=re.sub("[^A-Z0-9]", "", str(fields.get("code", "")).upper()),
        token=str(fields.get("token", "")),
        ballot=str(fields.get("ballot", "")),
        answer=str(fields.get("answer", "")).encode(errors="replace").decode(),  # as SQLite needs
        round=int(fields.get("round", 0)),
        seen=int(fields.get("seen", -1)),
    )


async def _act(name: str, call: Call) -> Reply:
    reply = await run_in_threadpool(ACTIONS[name], call)
    if name == "watch" and not reply and await _wait_for_news(call):
        return await run_in_threadpool(_news, call)
    return reply


async def _serve(request: Request) -> Response:
    name = request.path_params["action"]
    # Another site's page cannot send this content type, so it cannot act for a visitor.
    if name not in ACTIONS or not request.headers.get("content-type", "").startswith(
        "application/json"
    ):
        return Response(status_code=400)
    try:
        call = await _read(request)
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError, ClientDisconnect):
        return Response(status_code=400)
    try:
        return JSONResponse(await _act(name, call))
    except Unreadable as error:
        return JSONResponse({"refused": "unreadable", "message": str(error)})
    except Denied as error:
        refusal = error
    except (sqlite3.Error, OSError):
        logging.getLogger(__name__).exception("The rooms' file at %s failed", default_path())
        refusal = Denied("store_failed")
    return JSONResponse({"refused": refusal.reason, "message": str(refusal)})


def route() -> Route:
    return Route(assets.under_base("rooms/{action}"), _serve, methods=["POST"])
