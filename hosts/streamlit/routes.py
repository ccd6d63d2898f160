"""What the server answers beside Streamlit's pages."""

import asyncio
import hashlib
from collections.abc import Callable
from functools import cache
from threading import Lock

import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ...classroom.download import Download
from ...classroom.rooms.api import RoomsApi
from ...screens.search.files import SEARCH_FILES, search_file
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.text.words import Words
from ..assets import plotly_script, script, stylesheet
from ..files import made_file
from . import pyodide
from .worker import Busy, worker_for
from .your_data.api import FilesApi

say = Words(__file__)

IMMUTABLE = {"Cache-Control": "public, max-age=31536000, immutable"}
LARGEST_BODY = 1_000_000
FILES = ("qr.svg", "homework/{paper}", "files/{name}", "offline.html")
SLOW_FILES = ("homework/", "files/course.json", "offline.html")
ASSETS: dict[str, Callable[[], str]] = {
    "app.js": lambda: script("hosts/streamlit/host.js"),
    "styles.css": stylesheet,
    "plotly.min.js": plotly_script,
}


@cache
def assets_folder() -> str:
    """Relative to a page, so that it also holds under server.baseUrlPath."""
    contents = "".join(read() for read in ASSETS.values())
    return f"assets/{hashlib.sha256(contents.encode()).hexdigest()[:12]}"


def _asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in ASSETS:
        return Response(status_code=404)
    kind = "text/css" if name.endswith(".css") else "text/javascript"
    # A page that outlives an upgrade asks under the old version.
    is_current = assets_folder().endswith(f"/{request.path_params['version']}")
    return Response(ASSETS[name](), media_type=kind, headers=IMMUTABLE if is_current else {})


async def _made(course: Course, path: str, query: Query) -> Download | None:
    if path.startswith(SLOW_FILES):
        job = worker_for(course).submit(made_file, path, query, plotly_script)
        return await asyncio.wrap_future(job)
    return await run_in_threadpool(made_file, course, path, query, plotly_script)


def routes(course: Course) -> list[Route]:
    async def file(request: Request) -> Response:
        """A query that is too long for a URL comes as the body."""
        path, body = request.url.path.removeprefix(f"{base}/"), b""
        async for chunk in request.stream():
            if len(body := body + chunk) > LARGEST_BODY:
                return Response(status_code=413)
        query = Query.parse(body.decode(errors="replace") or request.url.query)
        try:
            made = await _made(course, path, query)
        except Busy:
            return Response(say("busy.text"), 503, {"Retry-After": "60"}, "text/plain")
        if not made:
            return Response(status_code=400 if path == "qr.svg" else 404)
        saved_as = {"Content-Disposition": f'attachment; filename="{made.name}"'}
        return Response(made.binary or made.text, media_type=made.kind, headers=saved_as)

    def search(request: Request) -> Response:
        """Not immutable, since the index follows the lessons and the course file."""
        name = request.url.path.rpartition("/")[2]
        kind = "application/json" if name.endswith(".json") else "text/javascript"
        with one_at_a_time:
            return Response(search_file(course, name), media_type=kind)

    one_at_a_time = Lock()  # the first of a class builds the index for all
    assets_folder()  # now, or each of a class that arrives together would work it out
    # Streamlit does not put an app's own routes under server.baseUrlPath.
    base = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    rooms = RoomsApi(course).serve
    # A ballot's slider is 40 kB for each student. Streamlit's own level takes twice as long.
    lightly_packed = Middleware(GZipMiddleware, minimum_size=1000, compresslevel=1)
    return [
        *(
            Route(
                f"{base}/assets/{{version}}/{name}", search, middleware=[Middleware(GZipMiddleware)]
            )
            for name in SEARCH_FILES
        ),
        Route(base + "/assets/{version}/{name}", _asset),
        *(Route(f"{base}/{path}", file, methods=["GET", "POST"]) for path in FILES),
        Route(base + "/python/{name}", pyodide.serve),
        Route(base + "/your-data/{action}", FilesApi().serve, methods=["POST"]),
        Route(base + "/rooms/{action}", rooms, methods=["POST"], middleware=[lightly_packed]),
    ]
