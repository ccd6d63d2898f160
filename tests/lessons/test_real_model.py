"""The images in the lesson on a real model are the ones that its figures count."""

import numpy as np
import pytest

from threshold_lab.lessons.real_model.score_groups import in_band
from threshold_lab.metrics import reliability
from threshold_lab.teaching.scenarios import digits
from threshold_lab.teaching.text import display
from threshold_lab.widgets.gallery import SLOTS

from ..visit import COURSE, visit


def shown(step, query=""):
    return visit(f"{COURSE.step(f'real-model/{step}').link}&{query}")


def marked(frame, key):
    return [image for n, image in enumerate(frame[key]) if frame[f"{key}.{n}"] == "marked"]


def test_the_envelope_holds_its_results_until_the_lock():
    assert not any(key.startswith("test.") for key in shown("lock").frame)


def check_cells(frame, key, half, threshold):
    matrix, cases = digits.halves()[half].at(threshold), digits.eights()
    for cell in ("tp", "fn", "fp"):
        images, count = frame[f"{key}.{cell}"], getattr(matrix, cell)
        assert frame[f"{key}.{cell}.count"] == display.count(count)
        assert len(set(images)) == min(SLOTS, count)
        assert all(image // matrix.total == half for image in images)
        assert (cases.actual[images] == (cell != "fp")).all()
        assert ((cases.scores[images] >= threshold) == (cell != "fn")).all()


@pytest.mark.parametrize(("half", "key"), [(0, "validation"), (1, "test")])
def test_the_opened_envelope_shows_each_sets_own_images(half, key):
    check_cells(shown("lock", "reveal=1").frame, key, half, 20)


@pytest.mark.parametrize(
    ("step", "key", "half"), [("lock", "validation", 0), ("intervals", "test", 1)]
)
def test_a_cell_has_its_own_count_and_images_at_every_threshold(step, key, half):
    for threshold, frame in enumerate(shown(step).along("threshold")):
        check_cells(frame, key, half, threshold)


@pytest.mark.parametrize("model", ["forest", "linear"])
def test_a_band_holds_the_images_of_its_point_on_the_curve(model):
    cases = digits.eights(model)
    sizes = [len(in_band(cases, band)) for band in range(0, 100, 10)]
    assert np.array_equal(sizes, reliability(cases.actual, cases.scores / 100).cases)


def test_the_close_up_says_why_its_dots_are_gone():
    assert "outside the chart" in shown("retune", "threshold=60").frame["caption"]
    assert "outside the chart" not in shown("retune", "threshold=35").frame["caption"]


@pytest.mark.parametrize("query", ["reveal=1", "answer=20", "answer=60&answer=5"])
def test_the_opened_envelope_shows_the_recalls_that_the_text_gives(query):
    page = shown("lock", query)
    for key, cases in zip(("validation", "test"), digits.halves(), strict=True):
        recall = page.frame[f"{key}.recall"]
        assert recall == display.percent(cases.at(20).recall)
        assert recall in page.text("card")


@pytest.mark.parametrize("model", ["forest", "linear"])
def test_a_group_of_scores_mentions_frames_only_if_it_has_some(model):
    for frame in shown("reliability", f"reveal=1&model={model}").along("band"):
        assert ("frame" in frame["band.more"]) == bool(marked(frame, "band"))
