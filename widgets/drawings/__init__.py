"""The people and things of the stories. No face has a real skin tone, and looks never tell guilt.

Each is an SVG of paths alone, so that a canvas can copy it. A case shows its class by its hue and
its mark, and is filled inside an element whose `data-is` is "stopped".
"""

from functools import cache

from markupsafe import Markup

from ...teaching.scenarios.story import Story
from ..markup import Templates

html = Templates(__file__)
PEOPLE = ("shopper", "visitor")
_TONES = {None: "", True: "diamond", False: "circle"}


@cache
def person(look: int, is_positive: bool | None = None, is_masked: bool = False) -> Markup:
    """Until the truth is known, a grey coat and a bag."""
    hair, dye, tone = look // 2 % 5, (look + look // 4) % 4, _TONES[is_positive]
    return html("person", hair=hair, dye=dye, tone=tone, is_guard=False, is_masked=is_masked)


def visitor(look: int, is_thief: bool | None = None) -> Markup:
    """A visitor of the store. Only one who is known to be a thief is drawn with a mask."""
    return person(look, is_thief, is_masked=bool(is_thief))


def guard(look: int = 0) -> Markup:
    """Looks 0 to 3 differ in their hair."""
    hair = (None, 1, 3, 1)[look]
    return html("person", hair=hair, dye=look, tone="", is_guard=True, is_masked=False)


def ferret() -> Markup:
    return html("ferret")


@cache
def thing(name: str, is_positive: bool, look: int = 0, as_mark: bool = False) -> Markup:
    """A store's "shopper", a "visitor", a "page" with an ad, "site", "bag", "letter" or "mark".

    In a large crowd it is drawn `as_mark`, and a thief still has a mask.
    """
    is_masked = is_positive and name == "shopper"
    if name in PEOPLE and not as_mark:
        return person(look, is_positive, is_masked)
    shape = "mark" if as_mark else name
    return html("things", name=shape, tone=_TONES[is_positive], is_masked=is_masked)


def case_in(story: Story, cell: str, look: int = 0, as_mark: bool = False) -> Markup:
    """One of the story's cases as it looks in a cell. It keeps its hue when the classes swap."""
    is_diamond, is_filled = (
        (cell in pair) != story.is_swapped for pair in (("tp", "fn"), ("tp", "fp"))
    )
    drawing = thing(story.thing, is_diamond, look, as_mark)
    return html("case", drawing=drawing, is_filled=is_filled)


def web_page(headline: str, is_unsafe: bool, is_blocked: bool = False) -> Markup:
    """A page that is large enough to read, with the ad unless it is blocked."""
    return html("web_page", headline=headline, tone=_TONES[is_unsafe], is_blocked=is_blocked)
