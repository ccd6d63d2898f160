"""Where the parts of this lesson's pictures stand. On a phone, the results are beside the map."""

from collections.abc import Sequence

from markupsafe import Markup

from ...widgets.drawings import visitor
from ...widgets.markup import Templates
from .feature_map import THIEF

html = Templates(__file__)


def legend_view(kinds: Sequence[str], *, with_people: bool = False) -> Markup:
    """The key to a map's marks. A map that draws people has people in its key too."""
    people = {"thieves": visitor(0, True), "shoppers": visitor(0, False)} if with_people else {}
    return html("legend", legend=kinds, thief=THIEF, people=people)


def layout_view(
    picture: Markup,
    *,
    controls: Sequence[Markup],
    results: Sequence[Markup] = (),
    methods: Sequence[Markup] = (),
    details: Sequence[Markup] = (),
    legend: Sequence[str] = (),
    controls_beside: bool = False,
    with_people: bool = False,
) -> Markup:
    """On a phone, the buttons for the `methods` and then the `details` come under the picture."""
    parts = {"controls": controls, "picture": [picture], "results": results}
    parts |= {"methods": methods, "details": details}
    key = legend_view(legend, with_people=with_people) if legend else Markup()
    return html("layout", parts=parts, legend=key, controls_beside=controls_beside)
