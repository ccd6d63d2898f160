from dataclasses import replace
from functools import cache

from markupsafe import Markup

from ...metrics import Matrix, grid
from ...teaching.course import Course
from ...teaching.glossary import metric
from ...teaching.query import Query
from ...teaching.scenarios.story import CELLS, Story
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.groups import columns
from ...widgets.live import Frame, Scene, each, still
from ...widgets.markup import Templates
from ...widgets.piles import piles_view
from ...widgets.rates import readout
from ...widgets.slider import Slider, slider_view
from .figures import retested, tested
from .odds import odds
from .tree import Tree

say, html = Words(__file__), Templates(__file__)
STORY = Story.of(say.table("story"))
NAMES = ("recall", "specificity", "precision", "npv")
PERCENT = "{:.0f}%".format
FEW_ILL = Tree([18, 18, 24, 40], is_crowded=True)
MANY_ILL = Tree([18, 24, 24, 34], is_crowded=True)
AGAIN = Tree([16, 26, 26, 32], is_crowded=False)


def picture(course: Course, step: str, query: Query) -> Scene:
    match step:
        case "positive":
            return screening()
        case "names":
            return four_names()
        case "clinic":
            return clinic()
        case "odds":
            return odds(STORY)
        case "second-test":
            return second_test()
        case "same-mistake":
            return same_mistake()
    raise KeyError(step)


def _frame(tree: Tree, matrix: Matrix) -> Frame:
    shown = readout(matrix, STORY, NAMES) | tree.frame(matrix)
    for name in NAMES:
        part, whole = (
            display.count(sum(getattr(matrix, cell) for cell in cells))
            for cells in (metric(name).part_cells, metric(name).whole_cells)
        )
        shown[f"{name}.people"] = say("out_of", part=part, whole=whole)
    return shown


def _room(*matrices: Matrix) -> dict[str, float]:
    return {cell: max(getattr(matrix, cell) for matrix in matrices) for cell in CELLS}


def _named(*names: str, is_qualified: bool = False) -> Markup:
    """A qualified name ends with the frame's `situation`, so that no figure passes for another."""
    labels = {name: say(f"names.{name}") for name in names}
    return html("readings", labels=labels, is_qualified=is_qualified)


def _probability() -> Markup:
    return html("readings", labels={"precision": say("probability")}, is_qualified=True)


@cache
def screening() -> Scene:
    matrix = tested(10)
    positive = replace(matrix, fn=0, tn=0)
    frame = _frame(FEW_ILL, matrix) | readout(positive, STORY, (), "positive.")
    frame["situation"] = say("situations.once")
    people = piles_view(
        STORY, "positive.", pens="one", height=8, phone_height=3.6, is_predicted=False
    )
    below = columns(html("positives", people=people), _probability(), widths=(5, 2), stacks=True)
    return Scene([], still(frame), wide=[FEW_ILL.view(STORY, say("people"), {}, 23), below])


@cache
def four_names() -> Scene:
    sliders = [
        Slider("sensitivity", say("names.recall"), grid(50, 100, 10), 90, PERCENT),
        Slider("specificity", say("names.specificity"), grid(80, 100, 1), 91, PERCENT),
    ]

    def frame(sensitivity: float, specificity: float) -> Frame:
        return _frame(FEW_ILL, tested(10, 1000, sensitivity / 100, specificity / 100))

    tree = FEW_ILL.view(STORY, say("people"), {"tn": 990}, 24)
    both = html("sliders", sliders=columns(*map(slider_view, sliders)))
    return Scene(sliders, each(frame), wide=[both, _named(*NAMES), tree])


@cache
def clinic() -> Scene:
    marks = {say("screening"): 1, say("clinic"): 30}
    slider = Slider("prevalence", say("prevalence"), grid(1, 50, 1), 1, PERCENT, marks)
    tree = MANY_ILL.view(STORY, say("people"), _room(tested(10), tested(500)), 25)

    def frame(prevalence: float) -> Frame:
        situation = say("situations.prevalence", percent=PERCENT(prevalence))
        return _frame(MANY_ILL, tested(10 * prevalence)) | {"situation": situation}

    values = _named("precision", "npv", is_qualified=True)
    return Scene([slider], each(frame), wide=[slider_view(slider), values, tree])


@cache
def second_test() -> Scene:
    tree = AGAIN.view(STORY, say("again"), {}, 28)
    frame = _frame(AGAIN, retested()) | {"situation": say("situations.twice")}
    return Scene([], still(frame), wide=[tree, _probability()])


@cache
def same_mistake() -> Scene:
    marks = {say("independent"): 0, say("copy"): 100}
    slider = Slider("copied", say("copied"), grid(0, 100, 10), 0, PERCENT, marks)
    tree = AGAIN.view(STORY, say("again"), _room(retested(0), retested(1)), 25)

    def frame(copied: float) -> Frame:
        key = "situations.copied" if copied else "situations.independent"
        situation = say(key, percent=PERCENT(copied))
        return _frame(AGAIN, retested(copied / 100)) | {"situation": situation}

    return Scene([slider], each(frame), wide=[slider_view(slider), _probability(), tree])
