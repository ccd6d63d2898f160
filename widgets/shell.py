"""What surrounds every page: the HTML document, the menu and the styles."""

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route

from lessons.texts import say

from . import address, assets
from .lab import lab_parts
from .markup import render
from .panel import page_data
from .presenting import is_presenting

Contents = dict[str, dict[str, str]]

NAME = "Threshold Lab"
ROOT = '<div id="root"></div>'
NOT_FETCHED = ("start.js", "early.js", "loader.js", "offline.js")


def _document() -> str:
    """Streamlit's own, with our scripts loading beside Streamlit's."""
    ours = render(
        "includes",
        folder=assets.FOLDER,
        start=assets.text("start.js"),
        scripts=[name for name in assets.SCRIPTS if name not in NOT_FETCHED],
        component_script=assets.starting_with("streamlit/js/BidiComponent."),
    )
    return (
        (assets.STREAMLIT / "index.html")
        .read_text(encoding="utf-8")
        .replace("<title>Streamlit</title>", f"<title>{NAME}</title>")
        .replace("./favicon.png", f"{assets.FOLDER}/icon.svg")
        .replace("./static/", f"{assets.FOLDER}/streamlit/")
        # Last, so that our styles win a tie with those that Streamlit adds to the head.
        .replace("</body>", f"{ours}</body>")
    )


def routes(contents: Contents) -> list[Route]:
    document = _document()
    pages = [_route(path, document) for section in contents.values() for path in section]

    def lab(request: Request) -> HTMLResponse:
        """It brings its own first numbers, which then need not wait for Streamlit to start."""
        with address.reading(request.query_params):
            data = None if is_presenting() else page_data("lab", *lab_parts())
        early = render("early", folder=assets.FOLDER, data=data) if data else ""
        return _html(document.replace(ROOT, f"{ROOT}{early}"))

    return [
        Route(assets.under_base("lab"), lab),
        *pages,
        _route("menu.html", render("menu", contents=contents)),
    ]


def _html(html: str) -> HTMLResponse:
    return HTMLResponse(html, headers={"Cache-Control": "no-cache"})


def _route(path: str, html: str) -> Route:
    return Route(assets.under_base(path), lambda _: _html(html))


def _page(path: str, title: str) -> st.Page:
    script = assets.HERE.parent / "pages" / f"{path.replace('-', '_') or 'home'}.py"
    return st.Page(script, title=title, url_path=path or None, default=not path)


def run(contents: Contents) -> None:
    pages = [_page(*entry) for section in contents.values() for entry in section.items()]
    page = st.navigation(pages, position="hidden")
    title = NAME if page.title == NAME else f"{page.title} · {NAME}"
    st.set_page_config(page_title=title, layout="wide")
    page.run()


def apologise(_: Exception) -> bool:
    """Streamlit has logged the error; the visitor gets a way forward instead of a traceback."""
    st.error(say("app.error"))
    return True
