"""POST rooms/{action} with a JSON body. A refusal is an ordinary reply: {"refused", "message"}."""

import asyncio
import json
import logging
import re
import sqlite3
import time
from collections.abc import Awaitable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from ...teaching.course import Course
from ...teaching.questions.typed_numbers import Unreadable
from .denial import Denied
from .results import as_csv
from .rooms import Rooms
from .screens import presenter_screen, student_screen
from .store import Store, default_path

Reply = dict[str, Any]
ACTIONS = (
    "open",
    "board",
    "ask",
    "stop",
    "clear",
    "reveal",
    "close",
    "delete",
    "export",
    "join",
    "watch",
    "vote",
)
_BAD_BODY = (ValueError, TypeError, AttributeError, OverflowError, RecursionError, ClientDisconnect)
LARGEST_BODY = 10_000  # a ballot may hold a whole scenario or question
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
    waits: bool  # whether to hold a watch until that count changes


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
        waits=bool(fields.get("waits", True)),
    )


class RoomsApi:
    def __init__(self, course: Course) -> None:
        self._course = course
        self._changes = lru_cache(maxsize=512)(self._look)

    @cached_property
    def _rooms(self) -> Rooms:
        return Rooms(Store(default_path()), self._course)

    def _act(self, action: str, call: Call) -> Reply:
        rooms, course, key = self._rooms, self._course, (call.code, call.token)
        match action:
            case "open":
                return dict(zip(("code", "token"), rooms.open(call.address), strict=True))
            case "join":
                return {"code": call.code, "token": rooms.join(call.code, call.address)}
            case "watch":  # empty while the student's screen is current
                room = rooms.student_view(*key)
                return {} if room.changes == call.seen else student_screen(course, room)
            case "vote":
                rooms.vote(*key, call.round, call.answer)
                return student_screen(course, rooms.student_view(*key))
            case "export":
                return {"csv": as_csv(course, rooms.votes(*key))}
            case "delete":
                rooms.delete(*key)
                return {}
            case "ask":
                rooms.ask(*key, call.ballot)
            case "stop" | "clear" | "reveal" | "close":
                getattr(rooms, action)(*key)
        return presenter_screen(course, rooms.presenter_view(*key))

    def _look(self, code: str, _moment: int) -> Awaitable[int | None]:
        """One look at the file serves a whole room, whichever process made the change."""
        # In a thread, because the file may be waiting for another process to finish writing.
        return asyncio.create_task(asyncio.to_thread(self._rooms.changes, code))

    async def _reply(self, action: str, call: Call) -> Reply:
        reply = await run_in_threadpool(self._act, action, call)
        if action == "watch" and call.waits and not reply:
            for _ in range(int(HOLD_SECONDS / LOOK_SECONDS)):
                await asyncio.sleep(LOOK_SECONDS)
                moment = int(time.monotonic() / LOOK_SECONDS)
                if await self._changes(call.code, moment) != call.seen:
                    return await run_in_threadpool(self._act, action, call)
        return reply

    async def serve(self, request: Request) -> Response:
        action, kind = request.path_params["action"], request.headers.get("content-type", "")
        # Another site's page cannot send this content type, so it cannot act for a visitor.
        if action not in ACTIONS or not kind.startswith("application/json"):
            return Response(status_code=400)
        try:
            call = await _read(request)
        except _BAD_BODY:
            return Response(status_code=400)
        try:
            return JSONResponse(await self._reply(action, call))
        except Unreadable as error:
            return JSONResponse({"refused": "unreadable", "message": str(error)})
        except Denied as error:
            refusal = error
        except (sqlite3.Error, OSError):
            logging.getLogger(__name__).exception("The rooms' file at %s failed", default_path())
            refusal = Denied("store_failed")
        return JSONResponse({"refused": refusal.reason, "message": str(refusal)})
