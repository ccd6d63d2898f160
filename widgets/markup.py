"""HTML from a folder's templates. Every value is escaped unless it is already Markup."""

import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, ModuleLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from ..teaching.glossary import metric
from ..teaching.scenarios.story import CELLS
from ..teaching.text import display
from ..teaching.text.words import Words, capital, say
from .chart_table import histogram_table, points_table, stops_table
from .formula import typeset

COMPILED = "compiled_templates"  # a folder that only the browser's copy of the package has
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
# The only fenced blocks in our texts are formulas.
_MARKDOWN.add_render_rule("fence", lambda _, tokens, at, *__: str(typeset(tokens[at].content)))
_METRIC_NAME = re.compile(r"<strong>(precision|recall|specificity|f1)</strong>", re.IGNORECASE)
_TABLE = re.compile(r"<table>.*?</table>", re.DOTALL)
_OUTCOME_CELL = re.compile(r"<td>(?=(TN|FP|FN|TP):)")


def markdown(text: str) -> Markup:
    """Our own Markdown. HTML inside it stays text."""
    return Markup(_MARKDOWN.render(text))


@lru_cache(maxsize=512)
def prose(text: str) -> Markup:
    """With each metric's name, and each outcome in a matrix, in its colour."""
    html = _TABLE.sub(_as_matrix, markdown(text))
    toned = r'<strong data-tone="{}">{}</strong>'.format
    return Markup(_METRIC_NAME.sub(lambda name: toned(name[1].lower(), name[1]), html))


def _as_matrix(table: re.Match[str]) -> str:
    """A table with cells such as "FP: 1" is a matrix, which has the actual class in its rows."""
    html, outcomes = _OUTCOME_CELL.subn(lambda td: f'<td data-outcome="{td[1].lower()}">', table[0])
    return matrix_axes(caller=lambda: Markup(html)) if outcomes == len(CELLS) else table[0]


def matrix_axes(transposed: bool = False, *, caller: Callable[[], str]) -> Markup:
    """`{% call matrix_axes() %}` around a confusion matrix titles its axes Actual and Predicted."""
    rows, columns = ("predicted", "actual") if transposed else ("actual", "predicted")
    title = Markup('<b class="axis-{}"><span class="unseen">{} </span>{}</b>').format
    return Markup('<div class="matrix-axes">{}{}{}</div>').format(
        title("columns", say("axes.columns"), say(f"axes.{columns}")),
        title("rows", say("axes.rows"), say(f"axes.{rows}")),
        caller(),
    )


def noun_after(key: str, one: str, many: str) -> Markup:
    """The words after the frame's count `key`. The styles show `one` while that count is 1."""
    noun = Markup('<span class="noun" data-state="{}" data-one="{}"><span>{}</span></span>')
    return noun.format(key, one, many)


class Templates:
    """`html = Templates(__file__)`, and then `html("name", **values)`. They have `say` too."""

    def __init__(self, beside: str) -> None:
        self._folder = folder = Path(beside).parent
        compiled = [ModuleLoader(folder / COMPILED)] if (folder / COMPILED).exists() else []
        self._jinja = Environment(
            loader=ChoiceLoader([*compiled, FileSystemLoader(folder)]),
            autoescape=True,
            undefined=StrictUndefined,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        # Jinja would sort the keys, but scripts rely on their order, such as that of the steps.
        self._jinja.policies["json.dumps_kwargs"] = {}
        self._jinja.globals.update(
            say=Words(beside),
            metric=metric,
            CELLS=CELLS,
            matrix_axes=matrix_axes,
            noun_after=noun_after,
            histogram_table=histogram_table,
            points_table=points_table,
            stops_table=stops_table,
        )
        self._jinja.filters.update(
            markdown=markdown,
            prose=prose,
            typeset=typeset,
            inline=lambda text: Markup(_MARKDOWN.renderInline(text)),
            capital=capital,
            n=display.count,
        )

    def compiled(self) -> dict[str, str]:
        """Each template as a Python module, by its path from the folder."""
        return {
            f"{COMPILED}/{ModuleLoader.get_module_filename(file.name)}": self._jinja.compile(
                file.read_text(encoding="utf-8"), file.name, raw=True, defer_init=True
            )
            for file in sorted(self._folder.glob("*.html"))
        }

    def __call__(self, template: str, /, **values: object) -> Markup:
        return Markup(self._jinja.get_template(f"{template}.html").render(values))
