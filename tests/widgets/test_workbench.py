"""Frames are computed a track at a time. They agree with `metrics` at each position."""

import json
import random
import re
from itertools import product
from urllib.parse import urlencode

import numpy as np
import pytest

from threshold_lab.metrics import average_precision, confusion_matrix, roc_auc
from threshold_lab.screens.lab import playground
from threshold_lab.teaching.glossary import metric
from threshold_lab.teaching.scenarios.scenario import summary_of
from threshold_lab.teaching.scenarios.story import CELLS, Story
from threshold_lab.teaching.text import display
from threshold_lab.widgets.costs import PRICES
from threshold_lab.widgets.workbench.options import VIEWS, Options

from ..own import LOANS, linked
from ..visit import COURSE, visit

HELD = {"threshold": 37, "prevalence": 20, "separation": 60, "fp_cost": 3, "fn_cost": 7}
PROPORTIONS = ("precision", "recall", "accuracy", "specificity", "false_positive_rate", "f1")
STORE = COURSE.scenarios["guard-you"]


def expected(positive, threshold, prevalence, separation, fp_cost, fn_cost):
    cases = STORE.cases(round(STORE.total * prevalence / 100), separation / 100)
    actual, scores, flagged = cases.actual, cases.scores, cases.scores >= threshold
    if positive == "other":
        actual, scores, flagged = ~actual, -scores, ~flagged
    matrix = confusion_matrix(actual, flagged)
    as_usual = confusion_matrix(cases.actual, cases.scores >= threshold)  # costs follow decisions
    return {
        **{cell: display.count(getattr(matrix, cell)) for cell in CELLS},
        **{name: display.percent(getattr(matrix, name)) for name in PROPORTIONS},
        "balanced_accuracy": display.percent(matrix.balanced_accuracy),
        "mcc": display.decimal(matrix.mcc),
        "cost": display.count(as_usual.cost(fp_cost, fn_cost)),
        "roc_auc": display.decimal(roc_auc(actual, scores)),
        "average_precision": display.decimal(average_precision(actual, scores)),
    }


@pytest.mark.parametrize("positive", ["usual", "other"])
@pytest.mark.parametrize("param", HELD)
def test_each_frame_of_a_track_is_what_metrics_gives(param, positive):
    page = visit(f"lab?show=metrics&positive={positive}&{urlencode(HELD)}")
    (stops,) = [each["values"] for each in page.live["controls"] if each["param"] == param]
    for stop, frame in zip(stops, page.along(param), strict=True):
        wanted = expected(positive, **HELD | {param: float(stop)})
        assert {name: frame[name] for name in wanted} == wanted, stop


def test_neutral_words_stay_true_when_the_other_class_is_positive():
    story = Story.of({"positive": ["cat", "cats"], "negative": ["dog", "dogs"], "fn": "lost"})
    swapped = story.swapped()
    assert (swapped.positive.one, swapped.flagged) == ("dog", "predicted positive")
    assert (swapped.fp, swapped.fn) == ("lost", "missed")
    assert swapped.swapped() == story
    assert "always predict positive" in metric("accuracy").note(0.5, swapped)


@pytest.mark.parametrize("name", [*COURSE.scenarios, "own"])
def test_counting_without_the_cases_gives_what_the_cases_give(name):
    scenario = COURSE.scenarios.get(name) or COURSE.scenario(linked(LOANS | {"tn": 6000}))
    _, *population = playground(scenario, Options(("population",))).controls
    for values in product(*(slider.values for slider in population)):
        at = dict(zip(("prevalence", "separation"), values, strict=False))
        positives = round(scenario.total * at.get("prevalence", 0) / 100)
        cases = scenario.cases(positives, at.get("separation", 100) / 100)
        counted, plain = summary_of(scenario, **at).counts, cases.summary().counts
        assert all((getattr(counted, cell) == getattr(plain, cell)).all() for cell in CELLS), at


@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize("name", ["fraud", "own"])
def test_the_areas_of_a_population_are_exactly_those_of_its_cases(name, swapped):
    scenario = COURSE.scenarios.get(name) or COURSE.scenario(linked(LOANS))
    for prevalence, separation in product((0, 0.1, 50, 100), (-100, 0, 200)):
        summary = summary_of(
            scenario, swapped=swapped, prevalence=prevalence, separation=separation
        )
        cases = scenario.cases(round(scenario.total * prevalence / 100), separation / 100)
        np.testing.assert_array_equal(summary.areas(), cases.areas(swapped))


@pytest.mark.parametrize(("name", "positive"), [("fraud", "usual"), ("digits", "other")])
def test_a_track_made_of_cached_layers_has_the_frames_of_each_position_alone(name, positive):
    scene = playground(COURSE.scenarios[name], Options(tuple(VIEWS), positive))
    dice, indices = random.Random(1), [3] * len(scene.controls)
    for moved, control in enumerate(scene.controls):
        indices[moved] = dice.randrange(len(control.values))
        for along, slider in enumerate(scene.controls):
            track = json.loads(scene.track((*indices[:along], None, *indices[along + 1 :])))
            stop = dice.randrange(len(slider.values))
            at = {c.param: c.values[n] for c, n in zip(scene.controls, indices, strict=True)}
            (alone,) = scene.frames([at | {slider.param: slider.values[stop]}])
            assert (
                track["fixed"] | {k: cells[stop] for k, cells in track["moving"].items()} == alone
            )


def test_tracks_that_are_computed_together_are_those_computed_one_by_one():
    scene = playground(STORE, Options(tuple(VIEWS)))
    live = visit(f"lab?show={','.join(VIEWS)}&{urlencode(HELD)}").live
    at = live["indices"]
    assert live["tracks"] == [scene.track((*at[:n], None, *at[n + 1 :])) for n in range(len(at))]


def test_the_cost_curve_and_the_cheapest_threshold_of_each_price():
    page = visit(f"lab?{urlencode(HELD)}")
    counts = STORE.cases(200, 0.6).summary().counts
    for fn_cost, frame in zip(PRICES, page.along("fn_cost"), strict=True):
        costs = counts.cost(HELD["fp_cost"], fn_cost).tolist()
        last = max(stop for stop, cost in enumerate(costs) if cost == min(costs))
        numbers = re.findall(r"\d[\d,]*\d|\d", frame["cheapest"])
        assert (numbers[0], numbers[-1]) == (f"{min(costs):,}", f"{last}")
        top = float(frame["cost.top"].replace("k", "e3"))
        points = [(n / 100, cost / top) for n, cost in enumerate(costs) if cost <= top]
        pixels = [f"{round(1000 * x)},{round(1000 * (1 - y))}" for x, y in points]
        assert frame["cost.path"].split() == pixels


@pytest.mark.parametrize("scenario", ["guard-you", "fraud"])
def test_the_cost_at_the_starting_threshold_is_on_the_chart_at_every_price(scenario):
    page = visit(f"lab?scenario={scenario}&show=costs")
    for price in ("fp_cost", "fn_cost"):
        assert all(frame["cost.dot"] for frame in page.along(price))
