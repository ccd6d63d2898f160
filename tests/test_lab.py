"""However extreme its settings, the lab shows no raw or made-up value."""

import json

import pytest

from lessons import digits
from lessons.cases import THRESHOLDS
from lessons.scenarios import SCENARIOS
from metrics import grid
from widgets.gallery import SLOTS
from widgets.live import Slider
from widgets.scenes import classes, handwriting
from widgets.scenes.lab import VIEWS, Options, playground

from .visit import leaks, visit

EVERYTHING = f"lab?show={','.join(VIEWS)}&more=1&rows=predicted&first=positive"


@pytest.mark.parametrize("positive", ["usual", "other"])
@pytest.mark.parametrize("name", SCENARIOS)
def test_no_corner_of_the_sliders_leaks(name, positive):
    scene = playground(name, Options(tuple(VIEWS), positive))
    corners = [{}]
    for slider in scene.sliders:
        ends = (slider.values[0], slider.values[-1])
        corners = [corner | {slider.param: end} for corner in corners for end in ends]
    frames = [json.dumps(scene.frame(**corner), allow_nan=False) for corner in corners]
    assert leaks([f'{{"fixed": {frame}, "moving": {{}}}}' for frame in frames]) == set()


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("prevalence=0", dict.fromkeys(["recall", "roc_auc", "average_precision"], "undefined")),
        ("prevalence=100", dict.fromkeys(["specificity", "roc_auc", "mcc"], "undefined")),
        ("prevalence=100&positive=other", {"recall": "undefined", "precision": "0%"}),
        ("threshold=0", {"recall": "100%", "precision": "10.5%", "mcc": "undefined"}),
        ("threshold=100", {"precision": "undefined", "f1": "0%"}),
        ("fp_cost=0&fn_cost=0", {"cost": "0"}),
        ("separation=0", {"roc_auc": "0.500"}),
        ("scenario=fraud&threshold=100", {"accuracy": "99.99%", "recall": "0%"}),
        ("scenario=digits&threshold=0&prevalence=0", {"recall": "100%", "missed.more": "none"}),
    ],
)
def test_an_extreme_with_every_view_open(query, shown):
    page = visit(f"{EVERYTHING}&{query}")
    assert {name: page.frame[name] for name in shown} == shown
    assert page.leaks() == set()


@pytest.mark.parametrize(
    ("model", "part", "scene"),
    [
        ("forest", slice(None), lambda: playground("digits", Options())),
        ("forest", digits.FIRST_HALF, lambda: handwriting.wrong_images("forest")),
        ("linear", digits.FIRST_HALF, lambda: handwriting.wrong_images("linear")),
    ],
    ids=["lab", "forest", "linear"],
)
def test_the_images_are_the_mistakes(model, part, scene):
    scores, is_eight = digits.eights(model).scores[part], digits.DIGITS[part] == 8
    for threshold in THRESHOLDS:
        frame, flagged = scene().frame(threshold=threshold), scores >= threshold
        for key, wrong in [("missed", is_eight & ~flagged), ("false_alarms", ~is_eight & flagged)]:
            assert wrong[frame[key]].all()
            assert len(set(frame[key])) == min(SLOTS, wrong.sum())
            if wrong.sum() > SLOTS:
                assert frame[f"{key}.more"] == f"{SLOTS} of {wrong.sum():,} shown"


def test_the_top_k_images_are_outside_the_top_k():
    shown = [(k, n) for k in (1, 2, 5) for n in classes.top_k().frame(k=k)["wrong"]]
    assert len(shown) >= SLOTS
    for k, image in shown:
        scores = digits.SCORES["forest"][image]
        assert scores[digits.DIGITS[image]] <= sorted(scores)[-k - 1]


def test_an_extra_stop_leaves_the_ticks_round():
    stops = sorted([*grid(0, 1, 0.01), 0.08408])
    assert list(Slider("t", "", stops, 0.5).ticks().values()) == ["0", "0.25", "0.5", "0.75", "1"]
