"""Taking a view elsewhere: its QR code, and the lab as one file that needs no server."""

import base64
import io
import json
import posixpath
import re

import segno
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from . import address, assets
from .live import live
from .markup import render
from .scenes.lab import chosen_scenario, lab_scene

LONGEST_LINK = 1000


def _qr_code(request: Request) -> Response:
    link = request.query_params.get("link", "")
    if not 0 < len(link.encode()) <= LONGEST_LINK:
        return Response(status_code=400)
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


def _data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _inline_module(name: str) -> str:
    """A module in a data URL has no folder, so its imports go by their names in the import map."""

    def by_name(relative: re.Match[str]) -> str:
        return f'from "{posixpath.normpath(posixpath.join(posixpath.dirname(name), relative[1]))}"'

    source = re.sub(r'from "(\.[^"]+)"', by_name, assets.text(name))
    return _data_url("text/javascript", source.encode())


def _offline_copy(request: Request) -> Response:
    with address.reading(request.query_params):
        scenario, part = chosen_scenario(), live(lab_scene())
    modules = [name for name in assets.SCRIPTS if name.startswith("live/") or name == "address.js"]
    font = assets.starting_with("streamlit/media/SourceSansVF-Upright")
    # The copy has no key that could lift a veil.
    alone = {"tracks": part.data["tracks"][:1], "standalone": True, "veil": "nothing"}
    page = render(
        "class/offline",
        scenario=scenario,
        widget=part.html,
        data=part.data | alone,
        imports=json.dumps({"imports": {name: _inline_module(name) for name in modules}}),
        start=_inline_module("offline.js"),
        plotly=assets.text(assets.PLOTLY),
        styles=assets.text(assets.STYLESHEET),
        font=_data_url("font/woff2", assets.content(font)),
    )
    saved_as = f'attachment; filename="threshold-lab-{scenario.id}.html"'
    return HTMLResponse(page, headers={"Content-Disposition": saved_as})


def routes() -> list[Route]:
    return [
        Route(assets.under_base("qr.svg"), _qr_code),
        Route(assets.under_base("offline.html"), _offline_copy),
    ]
