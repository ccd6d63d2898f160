"""The images in the lesson on a real model are the ones that its figures count."""

import re

import numpy as np
import pytest

from threshold_lab.lessons.real_model.bands import in_band
from threshold_lab.metrics import reliability
from threshold_lab.teaching.scenarios import digits
from threshold_lab.teaching.text import display

from ..visit import COURSE, visit


def shown(step, query=""):
    return visit(f"{COURSE.step(f'real-model/{step}').link}&{query}")


def marked(frame, key):
    return [image for n, image in enumerate(frame[key]) if frame[f"{key}.{n}"] == "marked"]


def test_the_envelope_holds_its_results_until_the_lock():
    assert not any(key.startswith("half1") for key in shown("lock").frame)


@pytest.mark.parametrize("half", [0, 1])
def test_the_framed_eights_are_the_missed_ones(half):
    missed = marked(shown("lock", "reveal=1").frame, f"half{half}.eights")
    assert len(missed) == digits.halves()[half].at(20).fn
    assert (digits.truth()[missed] == 8).all()
    assert (digits.eights().scores[missed] < 20).all()


def test_the_framed_flags_are_the_false_ones():
    wrong = marked(shown("intervals").frame, "flagged")
    assert len(wrong) == digits.halves()[1].at(20).fp
    assert (digits.truth()[wrong] != 8).all()


@pytest.mark.parametrize("model", ["forest", "linear"])
def test_a_band_holds_the_images_of_its_point_on_the_curve(model):
    cases = digits.eights(model)
    sizes = [len(in_band(cases, band)) for band in range(0, 100, 10)]
    assert np.array_equal(sizes, reliability(cases.actual, cases.scores / 100).cases)


def test_the_close_up_says_why_its_dots_are_gone():
    assert "outside the chart" in shown("retune", "threshold=60").frame["caption"]
    assert "outside the chart" not in shown("retune", "threshold=35").frame["caption"]


def numbers(text):
    return [int(number) for number in re.findall(r"\b\d+\b(?![.%]\d|%)", text)]


@pytest.mark.parametrize("query", ["reveal=1", "answer=20", "answer=60&answer=5"])
def test_the_opened_envelope_shows_the_recalls_that_the_text_gives(query):
    page = shown("lock", query)
    for half, cases in enumerate(digits.halves()):
        recall = page.frame[f"half{half}.recall"]
        assert recall == display.percent(cases.at(20).recall)
        assert recall in page.text("card")


def test_the_validation_set_says_how_many_false_positives_it_shows():
    for threshold, frame in enumerate(shown("lock").along("threshold")):
        matrix, said = digits.halves()[0].at(threshold), numbers(frame["half0.others.more"])
        assert (said[0], said[-1]) == (matrix.fp, len(frame["half0.others"]))
        assert ("frames" in frame["half0.eights.more"]) == bool(marked(frame, "half0.eights"))


def test_the_caption_of_the_predicted_eights_describes_the_images():
    for frame in shown("intervals", "reveal=1").along("threshold"):
        caption, images = frame["flagged.more"], frame["flagged"]
        said = numbers(caption) or [0]
        if said[0] > len(images):
            assert said[-1] == len(images)
        else:
            assert said[0] == len(images)
            assert ("frames" in caption) == bool(marked(frame, "flagged"))


@pytest.mark.parametrize("model", ["forest", "linear"])
def test_a_group_of_scores_mentions_frames_only_if_it_has_some(model):
    for frame in shown("reliability", f"reveal=1&model={model}").along("band"):
        assert ("frames" in frame["band.more"]) == bool(marked(frame, "band"))
