"""The lab: any scenario on the workbench."""

from dataclasses import replace
from functools import lru_cache, partial

from markupsafe import Markup

from ...classroom.presenting import presented, tools_part
from ...classroom.presenting.own_items import lab_in_plan
from ...classroom.rooms import room_part
from ...metrics import ratio
from ...teaching.course import Course
from ...teaching.query import Query
from ...teaching.scenarios.scenario import Scenario, summary_of
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.gallery import digits_credit, mistakes
from ...widgets.groups import columns
from ...widgets.live import Scene, live
from ...widgets.markup import Templates
from ...widgets.page import Page, Part
from ...widgets.shortlist import exact_k, k_box
from ...widgets.slider import Slider, separation_slider, threshold_slider
from ...widgets.typed_rates import rate_boxes, typed_rates
from ...widgets.workbench import workbench
from ...widgets.workbench.options import VIEWS, Options, toolbox
from .views import reliability_of, story_of, top_of, two_groups

say, html = Words(__file__), Templates(__file__)
PROPORTIONS = (0, 0.01, 0.1, 0.5, 1, 2, 5, 10, 16, 20, 30, 40, 50, 70, 90, 99, 100)
LAB_VIEWS = ("groups", "top", "reliability", "rates")
BOXES = {"top": k_box, "rates": rate_boxes}


def _prevalence_slider(scenario: Scenario) -> Slider:
    """Only proportions that come to whole cases, so that the label is true."""
    counts = {round(scenario.total * proportion / 100) for proportion in PROPORTIONS} | {
        scenario.positives
    }
    proportions = {n: round(100 * ratio(n, scenario.total), 6) for n in sorted(counts)}
    return Slider(
        "prevalence",
        say("proportion", cases=scenario.story.positive.many),
        list(proportions.values()),
        proportions[scenario.positives],
        lambda proportion: display.percent(proportion / 100),
        {say("original"): proportions[scenario.positives]},
    )


@lru_cache(maxsize=24)
def playground(scenario: Scenario, options: Options) -> Scene:
    swapped, population = options.positive == "other", []
    if "population" in options.show and not scenario.digits_model:
        population = [_prevalence_slider(scenario), separation_slider()]
    scene = workbench(
        partial(summary_of, scenario, swapped=swapped),
        story_of(scenario, swapped),
        threshold_slider(scenario.start, scenario.marks),
        options,
        population,
        costs=scenario.costs and (scenario.costs[::-1] if swapped else scenario.costs),
    )
    if not scenario.digits_model:
        return scene
    images, galleries = mistakes(scenario.cases())
    below = [columns(*galleries), digits_credit(), *scene.below]
    return replace(scene.adding(images, ["threshold"]), below=below)


def chosen_scenario(course: Course, query: Query) -> Scenario:
    return course.scenario_in(query, "scenario") or next(iter(course.scenarios.values()))


def heading(scenario: Scenario, options: Options) -> dict[str, str]:
    """The topic, the question that the view answers, and a word on its data."""
    topic = say(f"headings.{options.view or 'workbench'}")
    if not options.view:
        return {"topic": topic, "question": scenario.question, "about": scenario.about}
    # What a scenario says of itself is about the workbench's threshold and marks.
    source = "real" if scenario.digits_model else "simulated"
    about = say("rates.about" if options.view == "rates" else source)
    return {"topic": topic, "question": say(f"questions.{options.view}"), "about": about}


def picture(scenario: Scenario, options: Options, query: Query) -> Scene:
    swapped = options.positive == "other"
    if options.view == "groups":
        return two_groups(scenario, swapped)
    if options.view == "top":
        total = scenario.total or len(scenario.cases().actual)
        return top_of(scenario, swapped, exact_k(query.text("k"), total))
    if options.view == "reliability":
        return reliability_of(scenario, swapped)
    if options.view == "rates":
        transposed, reverse = options.rows == "predicted", options.first == "positive"
        return typed_rates(query, transposed=transposed, reverse=reverse)
    return playground(scenario, options)


def _toolbox(scenario: Scenario, options: Options) -> Markup:
    toggles = [name for name in VIEWS if name != "population" or not scenario.digits_model]
    return toolbox(
        options,
        LAB_VIEWS,
        toggles=() if options.view else toggles,
        swappable=None if options.view == "rates" else scenario.story,
        has_matrix=options.view in ("", "rates"),
    )


@lru_cache(maxsize=64)
def _masthead(course: Course, scenario: Scenario, options: Options, has_toolbox: bool) -> Markup:
    return html(
        "lab",
        scenario=scenario,
        scenarios={} if options.view == "rates" else course.scenarios | {scenario.id: scenario},
        toolbox=_toolbox(scenario, options) if has_toolbox else "",
        **heading(scenario, options),
    )


@lru_cache(maxsize=8)
def _tools(course: Course, *flags: str) -> Part:
    query = Query({flag: ["1"] for flag in flags})
    return tools_part(query, back=course.core[-1].steps[-1].link, can_save=True)


def render(course: Course, query: Query) -> Page:
    scenario, options = chosen_scenario(course, query), Options.of(query, LAB_VIEWS)
    parts = [
        _tools(course, *filter(query.flag, ("present", "hide"))),
        Part("heading", _masthead(course, scenario, options, query.flag("more"))),
        *([BOXES[options.view]()] if options.view in BOXES else []),
        live(picture(scenario, options, query), query),
    ]
    if query.flag("present") and not options.view:
        parts.append(room_part(f"lab/{scenario.id}"))
    return lab_in_plan(course, query, Page(presented("lab", query), parts))
