"""HTML from the templates. Every value is escaped unless it is already Markup."""

import re
from functools import lru_cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from lessons import display
from lessons.glossary import METRICS
from lessons.story import CELLS
from lessons.texts import capital, html

from .assets import HERE

_METRIC_NAME = re.compile(r"<strong>(precision|recall|specificity|f1)</strong>", re.IGNORECASE)


@lru_cache(maxsize=512)
def prose(text: str) -> Markup:
    """Our own Markdown, with each metric's name in its colour."""
    return Markup(
        _METRIC_NAME.sub(
            lambda m: f'<strong data-tone="{m[1].lower()}">{m[1]}</strong>', html(text)
        )
    )


_TEMPLATES = Environment(
    loader=FileSystemLoader(HERE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(prose=prose, capital=capital, pct=display.percent, n=display.count)
_TEMPLATES.globals.update(METRICS=METRICS, CELLS=CELLS)


def render(template: str, /, **values: object) -> Markup:
    return Markup(_TEMPLATES.get_template(f"{template}.html").render(values))


def view(name: str, /, **values: object) -> Markup:
    """One of the live widget's views, from `templates/views/`."""
    return render(f"views/{name}", **values)
