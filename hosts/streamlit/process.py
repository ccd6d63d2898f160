"""Settings of the server's process that Streamlit has no option for."""

import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit import net_util

from ...teaching.text.words import Words

say = Words(__file__)

SOCKETS = 10_000
_MODULE = b'<script type="module"'


def never_look_up_addresses() -> None:
    """Streamlit asks outside hosts for this machine's address when it meets a foreign Origin."""
    for look_up in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, look_up, lambda: None)


def allow_many_sockets() -> None:
    """A student in a room holds two or three, and macOS allows 256 unless asked."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = SOCKETS if hard == resource.RLIM_INFINITY else min(SOCKETS, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _local_url() -> str:
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    host = st.get_option("server.address")
    host = "127.0.0.1" if host in (None, "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    path = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    return f"{scheme}://{host}:{st.get_option('server.port')}{path}/"


@asynccontextmanager
async def welcome(_: object) -> AsyncIterator[None]:
    """Streamlit's own welcome comes with an advert, and for an `st.App` it opens no browser."""
    url = _local_url()
    print(say("address", url=url), flush=True)
    if not st.get_option("server.headless"):
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    yield


class RunFirst:
    """Middleware that puts a script into Streamlit's page, ahead of Streamlit's own."""

    def __init__(self, app: ASGIApp, script: str) -> None:
        self._app = app
        self._both = _MODULE + f">{script}</script>".encode() + _MODULE

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope.get("method") == "GET" and "." not in scope["path"].rpartition("/")[2]
        if not is_page or "text/html" not in Headers(scope=scope).get("accept", ""):
            await self._app(scope, receive, send)
            return
        messages: list[Message] = []

        async def collect(message: Message) -> None:
            messages.append(message)

        # Whole and uncompressed, and never "not modified": that would speak of Streamlit's file.
        unwanted = (b"accept-encoding", b"range", b"if-")
        plain = [header for header in scope["headers"] if not header[0].startswith(unwanted)]
        await self._app({**scope, "headers": plain}, receive, collect)
        start, body = messages[0], b"".join(message.get("body", b"") for message in messages)
        if b'<div id="root">' in body:
            body = body.replace(_MODULE, self._both, 1)
            MutableHeaders(scope=start)["content-length"] = str(len(body))
        await send(start)
        await send({"type": "http.response.body", "body": body})
