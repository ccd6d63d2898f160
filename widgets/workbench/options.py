"""Which views are open, and how the matrix is laid out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from ...teaching.query import Query
from ...teaching.scenarios.story import Story
from ...teaching.text.words import Words
from ..markup import Templates

say, html = Words(__file__), Templates(__file__)
# Each optional view, and the URL parameters of its sliders. A link that sets one opens the view.
VIEWS = {
    "metrics": (),
    "curves": (),
    "costs": ("fp_cost", "fn_cost"),
    "population": ("prevalence", "separation"),
}
# Of the closer views, one is open at a time. These have parameters that open them too.
CLOSER = {"top": ("k",), "rates": ("sensitivity", "specificity")}
CLOSED = "none"  # as the view, it keeps them closed, so that what was typed in them can stay


@dataclass(frozen=True)
class Options:
    show: tuple[str, ...] = ()
    positive: str = "usual"
    rows: str = "actual"
    first: str = "negative"
    view: str = ""
    group: str = ""

    @property
    def shows_areas(self) -> bool:
        return "metrics" in self.show or "curves" in self.show

    @classmethod
    def of(cls, query: Query, closer: Sequence[str] = ()) -> "Options":
        """`closer` names the closer views that the page has."""
        asked = query.text("show").split(",")
        implied = (view for view in closer if any(map(query.text, CLOSER.get(view, ()))))
        view = query.choice("view", ("", CLOSED, *closer)) or next(implied, "")
        return cls(
            tuple(v for v, params in VIEWS.items() if v in asked or any(map(query.text, params))),
            query.choice("positive", ("usual", "other")),
            query.choice("rows", ("actual", "predicted")),
            query.choice("first", ("negative", "positive")),
            "" if view == CLOSED else view,
            query.text("group") if view == "groups" else "",
        )


def toolbox(
    options: Options,
    closer: Sequence[str],
    *,
    toggles: Sequence[str] = tuple(VIEWS),
    swappable: Story | None = None,
    has_matrix: bool = True,
    columns: Mapping[str, str] = {},
) -> Markup:
    """It offers the `closer` views, one at a time, and `toggles`, which open together.

    Given a story, it also offers to call its other class positive. `columns` are to group by.
    """
    first = {CLOSED: say("view.back")} if options.view else {"": say("view.none")}
    choices = {"view": first | {view: say(f"view.options.{view}") for view in closer}}
    choices = choices if closer else {}
    if columns and options.view == "groups":
        choices["group"] = {"": say("group.none"), **columns}
    if swappable:
        classes = {"usual": swappable.positive, "other": swappable.negative}
        choices["positive"] = {
            id: say("positive.option", cases=noun.many) for id, noun in classes.items()
        }
    if has_matrix:
        choices |= {param: say.table(param)["options"] for param in ("rows", "first")}
    return html(
        "options",
        options=options,
        views={name: VIEWS[name] for name in toggles},
        choices=choices,
    )
