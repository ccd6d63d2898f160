"""The route that takes a visitor's file, closes it, and makes its downloads.

A request names its session by a key in a header, which no other site can know or send.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from ....predictions import limits
from ....predictions.limits import Refusal
from ....screens.your_data import OwnData, download
from ....teaching.query import Query
from .budget import Budget
from .holder import HOLDERS, Holder

KEY_HEADER = "X-File-Key"
MOST_ARRIVING_BYTES = 250 * 2**20  # of all the files that are not yet open
SMALL_BYTES = 2**20  # always let in


class FilesApi:
    def __init__(self) -> None:
        self._budget, self._arriving = Budget(), 0
        # Threads of their own, so that files which wait for their turn hold up no vote.
        self._readers, self._writer = ThreadPoolExecutor(32), ThreadPoolExecutor(1)

    async def _open(self, request: Request, holder: Holder) -> str:
        """Gives the file's id. A file that is refused leaves the open one as it is."""
        size = int(request.headers.get("content-length", limits.BYTES))
        limits.fits(size, "bytes")
        if size > SMALL_BYTES and self._arriving + size > MOST_ARRIVING_BYTES:
            async for _ in request.stream():  # a browser reads no reply until it has sent all
                pass
            raise Refusal("busy")
        self._arriving += size
        try:
            chunks, received = [], 0
            async for chunk in request.stream():
                limits.fits(received := received + len(chunk), "bytes")
                chunks.append(chunk)
            data, name = b"".join(chunks), request.query_params.get("name", "")[:200]
            chunks.clear()
            reading = self._readers.submit(self._budget.open, name, data, holder.file)
            file = await asyncio.wrap_future(reading)
        finally:
            self._arriving -= size
        if holder.key in HOLDERS:  # the visitor may have left meanwhile
            holder.file = file
        return file.id

    async def serve(self, request: Request) -> Response:
        action = request.path_params["action"]
        if not (holder := HOLDERS.get(request.headers.get(KEY_HEADER, ""))):
            return Response(status_code=403)
        if action == "open":
            try:
                return JSONResponse({"id": await self._open(request, holder)})
            except Refusal as refusal:
                return JSONResponse({"problem": str(refusal)})
            except ClientDisconnect:
                return Response(status_code=400)
        if action == "close":
            holder.file = None
            return JSONResponse({})
        own, query = OwnData(holder.file), Query.parse(request.url.query)
        made = await asyncio.wrap_future(self._writer.submit(download, own, action, query))
        if not made:
            return Response(status_code=404)
        saved_as = {"Content-Disposition": f'attachment; filename="{made.name}"'}
        return Response(made.text, media_type=made.kind, headers=saved_as)
