"""What surrounds every page: the HTML document, the menu and the styles."""

from importlib.resources import files

import streamlit as st
from starlette.responses import HTMLResponse
from starlette.routing import Route

from . import assets
from .markup import render

Contents = dict[str, dict[str, str]]

NAME = "Threshold Lab"
_ICON = (assets.HERE / "templates" / "icon.svg").read_text(encoding="utf-8")


def routes(contents: Contents) -> list[Route]:
    """Streamlit's own document for each page, with our scripts loading beside Streamlit's."""
    scripts = [name for name in assets.SCRIPTS if name not in ("loader.js", "offline.js")]
    static = files("streamlit") / "static"
    document = (static / "index.html").read_text(encoding="utf-8")
    document = document.replace("<title>Streamlit</title>", f"<title>{NAME}</title>")
    # Streamlit would fetch the code that shows components only once a page asks for it.
    chunks = (file.name for file in (static / "static" / "js").iterdir())
    component = next(name for name in chunks if name.startswith("BidiComponent."))
    # Last in the body, so that our styles win a tie with those that Streamlit adds to the head.
    ours = render("includes", folder=assets.FOLDER, scripts=scripts, component_script=component)
    document = document.replace("</body>", f"{ours}</body>")
    pages = [_route(path, document) for section in contents.values() for path in section]
    return [*pages, _route("menu.html", render("menu", contents=contents))]


def _route(path: str, html: str) -> Route:
    headers = {"Cache-Control": "no-cache"}
    return Route(assets.under_base(path), lambda _: HTMLResponse(html, headers=headers))


def _page(path: str, title: str) -> st.Page:
    script = assets.HERE.parent / "pages" / f"{path.replace('-', '_') or 'home'}.py"
    return st.Page(script, title=title, url_path=path or None, default=not path)


def run(contents: Contents) -> None:
    pages = [_page(*entry) for section in contents.values() for entry in section.items()]
    page = st.navigation(pages, position="hidden")
    title = NAME if page.title == NAME else f"{page.title} · {NAME}"
    st.set_page_config(page_title=title, page_icon=_ICON, layout="wide")
    page.run()


def apologise(_: Exception) -> bool:
    """Streamlit has logged the error; the visitor gets a way forward instead of a traceback."""
    st.error("Something went wrong on this page. Reload it, or choose another from the menu.")
    return True
