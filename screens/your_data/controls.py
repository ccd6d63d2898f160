"""Select boxes, text boxes and notes. Each is a part, so that a reply leaves the rest alone."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from ...teaching.scenarios.story import Noun
from ...widgets.page import Part
from . import html, say


def noun(id: str, **values: str) -> Noun:
    return Noun(*(form.format(**values) for form in say.table("nouns")[id]))


def select(
    param: str, label: str, options: Mapping[str, str], value: str, clears: Sequence[str] = ()
) -> Part:
    """A change also takes the parameters in `clears` out of the address."""
    shown = html("select", param=param, label=label, options=options, value=value, clears=clears)
    return Part(f"choice-{param}", shown)


def box(param: str, start: object = "", clears: Sequence[str] = (), marks: str = "") -> Part:
    """Entering a text also sets the parameter `marks` to this box's name."""
    label = say(f"box.{param}")
    shown = html("box", param=param, label=label, start=start, clears=clears, marks=marks)
    return Part(f"choice-{param}", shown, "typed_box")


def toggles(
    param: str, options: Mapping[str, str], chosen: Sequence[str], clears: Sequence[str] = ()
) -> Markup:
    """A button for each option. The parameter lists the chosen ones, each followed by a comma."""

    def after(id: str) -> str:
        ids = [each for each in chosen if each != id] if id in chosen else [*chosen, id]
        return ",".join(ids) + "," * (len(ids) < 2)

    buttons = [(id, text, after(id), id in chosen) for id, text in options.items()]
    return html(
        "toggles", param=param, label=say(f"toggles.{param}"), buttons=buttons, clears=clears
    )


def notes(name: str, *texts: str, warnings: Sequence[str] = ()) -> Part:
    return Part(name, html("notes", texts=[*filter(None, texts)], warnings=warnings))


def rows_table(
    caption: str, rows: list[list[str]], roles: Mapping[int, str] = {}, longest: int = 40
) -> Markup:
    """The first row is the headings. `roles` names the highlighted columns, by their places."""
    return html("rows", caption=caption, rows=rows, roles=roles, longest=longest)
