"""Serve the scripts and styles: compressed once, and cached by browsers until one changes."""

import gzip
import hashlib
from functools import cache
from importlib.resources import files
from pathlib import Path

import plotly
import streamlit as st
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

HERE = Path(__file__).parent
SCRIPTS = {
    file.relative_to(HERE / "static").as_posix(): file.read_text(encoding="utf-8")
    for file in sorted((HERE / "static").rglob("*.js"))
}
_STYLES = "\n".join(f.read_text(encoding="utf-8") for f in sorted((HERE / "styles").glob("*.css")))
STYLESHEET, PLOTLY = "styles.css", "plotly.min.js"
_VERSION = hashlib.sha256(f"{SCRIPTS}{_STYLES}{plotly.__version__}".encode()).hexdigest()[:12]
# Relative to a page, so that it also holds under server.baseUrlPath.
FOLDER = f"assets/{_VERSION}"


def source(name: str) -> str:
    if name == PLOTLY:
        return (files("plotly") / "package_data" / PLOTLY).read_text(encoding="utf-8")
    return _STYLES if name == STYLESHEET else SCRIPTS[name]


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(source(name).encode(), compresslevel=6)


def _serve(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in SCRIPTS and name not in (STYLESHEET, PLOTLY):
        return Response(status_code=404)
    headers = {"Content-Encoding": "gzip", "Cache-Control": "public, max-age=31536000, immutable"}
    kind = "text/css" if name == STYLESHEET else "text/javascript"
    return Response(_compressed(name), media_type=kind, headers=headers)


def under_base(path: str) -> str:
    """Streamlit does not put an app's own routes under server.baseUrlPath."""
    return "/" + f"{st.get_option('server.baseUrlPath').strip('/')}/{path}".lstrip("/")


def route() -> Route:
    return Route(under_base("assets/{version}/{name:path}"), _serve)
