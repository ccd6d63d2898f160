"""The views that take the workbench's place."""

from functools import lru_cache

from ...metrics import ratio
from ...teaching.scenarios.cases import Cases
from ...teaching.scenarios.scenario import Scenario, summary_of
from ...teaching.scenarios.story import Story
from ...teaching.text.words import Words
from ...widgets.by_group import groups_frame, groups_view
from ...widgets.live import Scene, each
from ...widgets.readings import refusal
from ...widgets.reliability_curve import reliability_scene
from ...widgets.shortlist import shortlist
from ...widgets.slider import slider_view, threshold_slider

say = Words(__file__)
TIMES = 3  # between the two groups' prevalences


def story_of(scenario: Scenario, swapped: bool) -> Story:
    return scenario.story.swapped() if swapped else scenario.story


@lru_cache(maxsize=8)
def two_groups(scenario: Scenario, swapped: bool) -> Scene:
    """The model treats both alike, so only their prevalence can make a figure differ."""
    if scenario.digits_model:
        return refusal(say("groups.real"))
    usual = 100 * ratio(scenario.positives, scenario.total)
    other = usual * TIMES if usual < 25 else usual / TIMES
    groups = [
        summary_of(scenario, swapped=swapped, prevalence=proportion)
        for proportion in (usual, other)
    ]
    slider = threshold_slider(scenario.start, scenario.marks)
    named = zip(say.table("groups.names"), (g.at(slider.start) for g in groups), strict=True)
    table = groups_view(list(named), story_of(scenario, swapped), say("groups.simulated"))
    return Scene(
        [slider],
        each(lambda threshold: groups_frame([group.at(threshold) for group in groups])),
        wide=[slider_view(slider), table],
        is_swapped=swapped,
    )


@lru_cache(maxsize=8)
def top_of(scenario: Scenario, swapped: bool, k: str) -> Scene:
    cases = scenario.cases()
    cases = Cases(~cases.actual, -cases.scores) if swapped else cases
    return shortlist(cases, story_of(scenario, swapped), k, is_lower=swapped)


@lru_cache(maxsize=8)
def reliability_of(scenario: Scenario, swapped: bool) -> Scene:
    cases, story = scenario.cases(), story_of(scenario, swapped)
    reading = say("probabilities.turned" if swapped else "probabilities.usual", s=story)
    probabilities = Cases(cases.actual != swapped, cases.scores / 100)
    return reliability_scene(
        probabilities, story, f"{reading} {say('probabilities.caution')}", swapped
    )
