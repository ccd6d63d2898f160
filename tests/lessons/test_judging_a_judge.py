"""The published figures, and what the lesson claims of its simulated judges."""

import re

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score

from threshold_lab.lessons.judging_a_judge import figures
from threshold_lab.lessons.judging_a_judge.scenes import LABEL_COUNTS
from threshold_lab.metrics import Matrix, corrected_interval

from ..visit import COURSE, visit


def shown(step, query=""):
    return visit(f"{COURSE.step(f'judging-a-judge/{step}').link}&reveal=1&{query}").frame


def test_passing_everything_agrees_often_and_has_no_kappa():
    assert (shown("agreement")["accuracy"], shown("agreement")["kappa"]) == ("90%", "0.000")


@pytest.mark.parametrize("caught", range(11))
def test_kappa_is_scikit_learns_and_luck_stays_where_it_is_drawn(caught):
    m = figures.failing_ten(caught)
    counts = [m.tn, m.fp, m.fn, m.tp]
    people, judge = np.repeat([0, 0, 1, 1], counts), np.repeat([0, 1, 0, 1], counts)
    assert m.kappa == pytest.approx(cohen_kappa_score(people, judge))
    assert m.chance_agreement == pytest.approx(0.82)
    assert (m.by_chance().tp, m.by_chance().tn) == pytest.approx((81, 1))


def test_the_same_judge_has_a_lower_kappa_when_one_label_is_rare():
    assert figures.graded(0.98, total=1000).kappa < figures.graded(0.5, total=1000).kappa


@pytest.mark.parametrize("good", range(0, 101, 10))
def test_the_report_is_too_high_below_80_and_the_correction_undoes_it(good):
    passed = figures.graded(good / 100).predicted_positives
    assert np.sign(passed - good) == np.sign(80 - good)
    assert figures.corrected(passed / 100) == pytest.approx(good / 100)


def test_a_report_of_70_is_truly_60_and_one_out_of_range_says_so():
    assert (shown("correct")["reported"], shown("correct")["true"]) == ("70%", "60%")
    assert "No true rate" in shown("correct", "passed=20")["sentence"]
    assert "No true rate" not in shown("correct", "passed=40")["sentence"]


def test_stale_rates_show_a_gain_that_is_not_there():
    assert [shown("new-chatbot")[key] for key in ("true", "stale")] == ["60%", "84%"]


@pytest.mark.parametrize("labels", LABEL_COUNTS)
def test_labels_alone_beat_the_weak_judge_but_not_the_sharp_one(labels):
    sharp, alone, soft = (figures.width(labels, r) for r in (figures.SHARP, None, figures.SOFT))
    assert sharp < alone < soft


@pytest.mark.parametrize(
    ("flagged", "total", "checked", "published"),
    [
        (4060, 11284, Matrix(tp=178, fn=1, tn=358, fp=1), (0.349, 0.372)),
        (51, 2971, Matrix(tp=32, fn=1, tn=20, fp=0), (0, 0.053)),
        (51, 509, Matrix(tp=23, fn=18, tn=187, fp=8), (0.037, 0.195)),
    ],
)
def test_the_interval_gives_lang_and_reiczigels_examples(flagged, total, checked, published):
    assert corrected_interval(flagged, total, checked) == pytest.approx(published, abs=0.001)


def test_the_interval_holds_the_truth_about_95_times_in_100():
    luck, held = np.random.default_rng(0), []
    for _ in range(2000):
        tp, fn, fp, tn = luck.multinomial(100, [0.54, 0.06, 0.16, 0.24])
        checked = Matrix(tp=tp, fn=fn, fp=fp, tn=tn)
        low, high = corrected_interval(luck.binomial(10_000, 0.7), 10_000, checked)
        held.append(low <= 0.6 <= high)
    assert 0.93 < np.mean(held) < 0.98


def test_the_interval_needs_a_judge_with_skill_and_a_possible_count():
    for checked in (figures.graded(0.9, figures.STAMP), Matrix(tp=9, fn=1, fp=0, tn=0)):
        assert np.isnan(corrected_interval(70, 100, checked)).all()
    with pytest.raises(ValueError, match="positives"):
        corrected_interval(101, 100, figures.graded(0.6))


def test_labels_cannot_narrow_the_interval_beyond_what_the_graded_answers_allow():
    sampling_error = 1.96 * np.sqrt(0.7 * 0.3 / 1000) / (0.9 + 0.6 - 1)
    assert figures.narrowest(1000) == pytest.approx(2 * sampling_error, abs=0.001)
    few, many = (np.ptp(figures.interval(labels, answers=1000)) for labels in (1600, 6400))
    assert many > 0.8 * few


def test_the_rule_of_four_times_the_labels_always_comes_with_its_condition():
    lesson = COURSE.lessons["judging-a-judge"]
    texts = [lesson.read("plan")["takeaways"], *(f"{s.text}\n{s.after}" for s in lesson.steps)]
    claims = [line for text in texts for line in text.splitlines() if "four times" in line]
    assert len(claims) == 3
    assert all("only if the judge has graded a very large number" in claim for claim in claims)


def test_the_worked_table_gives_scikit_learns_kappa():
    (_, method), _ = COURSE.step("judging-a-judge/kappa").methods
    rows = re.findall(r"\*\*A: \w+\*\* \| (\d+) \| (\d+)", method)
    counts = [int(count) for row in rows for count in row]
    kappa = cohen_kappa_score(np.repeat([1, 1, 0, 0], counts), np.repeat([1, 0, 1, 0], counts))
    assert f"= {kappa:.3f}\n" in method
