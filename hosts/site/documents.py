"""One of the site's HTML files. It has the page's text for search engines, which run no script."""

import json
import os
import re
from functools import partial
from textwrap import shorten

from markupsafe import Markup

from ...screens import contents, titles
from ...teaching.course import Course
from ...teaching.editions import NEWEST
from ...widgets.markup import Templates
from ...widgets.page import Page
from .first_paint import FirstStyles
from .ready_made import EXERCISES, ready_seeds
from .screens import NEEDS_APP, say
from .states import HtmlFile, packed

html = Templates(__file__)
PREVIEW = "preview.png"  # beside the pages, so that links shared earlier keep their picture
_LINK = re.compile(r'href="(?:\./)?([\w-]*)((?:\?(\w+)=([\w-]+))?[^":]*)"')
_PARAGRAPH = re.compile(r"<p[ >].*?</p>", re.S)


def _with_file_names(text: str, names: set[str]) -> Markup:
    def link(found: re.Match[str]) -> str:
        path, rest, _, value = found.groups()
        name = f"{path}.{value}" if f"{path}.{value}" in names else path or "index"
        return f'href="{name}.html{rest}"' if name in names and rest[:1] != "#" else found[0]

    return Markup(_LINK.sub(link, text))


def _menu(course: Course) -> dict[str, dict[str, str]]:
    """Without the pages that could only say that they need the app. Links to them still open."""
    return {
        section: {path: title for path, title in pages.items() if path not in NEEDS_APP}
        for section, pages in contents(course).items()
    }


def _preview_address() -> str:
    """Most services show a preview only if its address is complete, which a build cannot guess."""
    address = os.environ.get("THRESHOLD_LAB_URL", "").strip().removesuffix("index.html")
    return f"{address.rstrip('/')}/{PREVIEW}" if address else PREVIEW


def document(
    course: Course,
    html_file: HtmlFile,
    first: tuple[Page, bool],
    every: list[HtmlFile],
    release: str,
    first_styles: FirstStyles,
    is_packaged: bool = False,
) -> str:
    page, names, menu_title = (
        first[0],
        {each.name for each in every},
        titles(course)[html_file.path],
    )
    told = "".join(part.html for part in page.parts if part.name in ("heading", "text", "card"))
    heading = re.search(r"<h1>.*?</h1>", told, re.S)
    title = Markup(heading[0]).striptags() if heading and html_file.param else menu_title
    title = course.own.title if course.own and not html_file.path else title
    about = (
        Markup(" ".join(_PARAGRAPH.findall(told))).striptags() if html_file.path != "teach" else ""
    )
    site = {
        "release": release,
        "isPackaged": is_packaged,
        "htmlFiles": {each.name: [each.path, each.param, each.value] for each in every},
        "titles": titles(course),
        "seeds": ready_seeds(course),
        "exercises": EXERCISES,
        "edition": str(NEWEST),
        "first": json.loads(packed({"": first})),
    }
    filled = partial(
        html,
        "document",
        title=say("title", title=title) if html_file.path else title,
        description=shorten(about, 200, placeholder=" …") or f"{title}. {say('about')}",
        preview="" if is_packaged else _preview_address(),
        menu=_menu(course),
        page=page,
        heading=menu_title,
        # A picture has no numbers without its script, and is the bulk of a page.
        parts={p.name: _with_file_names(p.html, names) for p in page.parts if p.name != "live"},
        site=site,
    )
    plain = filled(styles="")
    if html_file.path not in course.lessons:
        return plain
    # They travel while the link would be idle, between the request for the script and its reply.
    return filled(styles=Markup(first_styles.of(plain)))
