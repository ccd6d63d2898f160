"""Serve the scripts, styles and fonts: compressed once, and cached by browsers until one changes.

Streamlit's own are among them, because Streamlit would send its 3 MB uncompressed.
"""

import gzip
import hashlib
from functools import cache
from pathlib import Path

import plotly
import streamlit as st
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

HERE = Path(__file__).parent
STREAMLIT = Path(st.__file__).with_name("static")
STYLESHEET, PLOTLY = "styles.css", "plotly.min.js"


def _files(folder: Path, prefix: str = "") -> dict[str, Path]:
    return {prefix + f.relative_to(folder).as_posix(): f for f in sorted(folder.rglob("*.*"))}


_OURS = _files(HERE / "static")
SCRIPTS = [name for name in _OURS if name.endswith(".js")]
_STYLES = _files(HERE / "styles").values()
_FILES = _OURS | _files(STREAMLIT / "static", "streamlit/")
# Not `mimetypes`: on Windows it reads the registry, which may call a script plain text.
_KINDS = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
# Chromium then compiles Plotly off the page's thread, which halves the time that it holds the page.
_COMPILE_AHEAD = b"//# allFunctionsCalledOnLoad\n"


def content(name: str) -> bytes:
    if name == PLOTLY:
        return (
            _COMPILE_AHEAD + (Path(plotly.__file__).with_name("package_data") / name).read_bytes()
        )
    return b"".join(map(Path.read_bytes, _STYLES if name == STYLESHEET else [_FILES[name]]))


def text(name: str) -> str:
    return content(name).decode()


def starting_with(start: str) -> str:
    """The name of one of Streamlit's files, which ends in a hash."""
    return next(name for name in _FILES if name.startswith(start))


_SOURCES = [plotly.__version__, st.__version__, *map(text, [STYLESHEET, *_OURS])]
# Relative to a page, so that it also holds under server.baseUrlPath.
FOLDER = f"assets/{hashlib.sha256(str(_SOURCES).encode()).hexdigest()[:12]}"


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(content(name), compresslevel=6)


def _serve(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _FILES and name not in (STYLESHEET, PLOTLY):
        return Response(status_code=404)
    headers = {"Content-Encoding": "gzip", "Cache-Control": "public, max-age=31536000, immutable"}
    return Response(_compressed(name), media_type=_KINDS.get(Path(name).suffix), headers=headers)


def under_base(path: str) -> str:
    """Streamlit does not put an app's own routes under server.baseUrlPath."""
    return "/" + f"{st.get_option('server.baseUrlPath').strip('/')}/{path}".lstrip("/")


def route() -> Route:
    return Route(under_base("assets/{version}/{name:path}"), _serve)
