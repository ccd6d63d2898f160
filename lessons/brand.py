"""One hundred web pages, judged by models that are known by their two recognition rates."""

from collections.abc import Sequence
from functools import cache

from markupsafe import Markup

from ..metrics import Matrix, grid
from ..teaching.course import Course
from ..teaching.scenarios.story import Story
from ..teaching.text.words import Words
from ..widgets.drawings import web_page
from ..widgets.groups import columns, group
from ..widgets.live import Frame, Scene, each
from ..widgets.markup import Templates
from ..widgets.piles import piles_view
from ..widgets.rates import headline_view, readout
from ..widgets.slider import Slider, slider_view
from .models import ALWAYS_SAFE, LENIENT, STRICT, judged

say, html = Words(__file__), Templates(__file__)
MODELS = {"always-safe": ALWAYS_SAFE, "strict": STRICT, "lenient": LENIENT}
ALL_PAGES = {"tn": 100, "tp": 100}  # room for every page on either side


def brand(course: Course) -> Story:
    return course.scenarios["brand-balanced"].story


def model_name(model: str) -> str:
    return say(f"names.{model}")


def unsafe_slider(start: float) -> Slider:
    # Even numbers, so that "half of them" is always whole pages.
    stops = grid(0, 100, 2)
    return Slider("unsafe", say("unsafe"), stops, start, lambda n: say("of_all_pages", unsafe=n))


def example_page(cell: str, is_judged: bool = True) -> Markup:
    """A page from one cell of the matrix. Until it is judged, it still has its ad."""
    is_blocked = is_judged and cell == "fp"
    return web_page(say(f"headlines.{cell}"), is_unsafe=cell == "fn", is_blocked=is_blocked)


def example_view(*beside: Markup, key: str = "") -> Markup:
    """One page to read: one that was wrongly allowed, or else one that was wrongly blocked."""
    pages = {cell: example_page(cell) for cell in ("fn", "fp", "tn")}
    return html("example", pages=pages, key=key, beside=beside)


def pages_frame(story: Story, matrix: Matrix, key: str = "") -> Frame:
    shown = "fn" if matrix.fn else "fp" if matrix.fp else "tn" if matrix.tn else "none"
    return readout(matrix, story, key=key) | {f"{key}example": shown}


def model_view(story: Story, model: str, names: Sequence[str], bare: bool = False) -> Markup:
    key = f"{model}."
    pages = piles_view(story, key, pens="stacked", room=ALL_PAGES, height=21, phone_height=12)
    metrics = headline_view(names, key, bare=bare)
    top = example_view(metrics, key=key) if len(names) == 1 else metrics
    return group(model_name(model), top, pages)


@cache
def side_by_side(course: Course, names: tuple[str, ...], bare: bool = False) -> Scene:
    """`bare` leaves out the baseline, for steps that come before it is explained."""
    slider, story = unsafe_slider(50), brand(course)

    def frame(unsafe: float) -> Frame:
        strict, lenient = judged(STRICT, unsafe), judged(LENIENT, unsafe)
        return pages_frame(story, strict, "strict.") | pages_frame(story, lenient, "lenient.")

    both = columns(*(model_view(story, model, names, bare) for model in ("strict", "lenient")))
    return Scene([slider], each(frame), wide=[slider_view(slider), both])
