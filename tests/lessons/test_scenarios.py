"""The scenarios' cases give the articles' figures and bear out the course's claims."""

import numpy as np
import pytest
from scipy import stats

from threshold_lab.lessons.models import LENIENT, STRICT, TWELVE, judged
from threshold_lab.metrics import Matrix
from threshold_lab.teaching.scenarios.cases import spread

from ..visit import COURSE


@pytest.mark.parametrize(
    ("name", "threshold", "matrix"),
    [
        ("guard-you", 50, Matrix(tn=870, fp=25, fn=24, tp=81)),
        ("guard-coworker", 99, Matrix(tn=894, fp=0, fn=105, tp=1)),
        ("brand-balanced", 30, Matrix(tn=25, fp=25, fn=0, tp=50)),
        ("brand-balanced", 70, Matrix(tn=50, fp=0, fn=25, tp=25)),
        ("brand-imbalanced", 30, Matrix(tn=45, fp=45, fn=0, tp=10)),
        ("brand-imbalanced", 70, Matrix(tn=90, fp=0, fn=5, tp=5)),
    ],
)
def test_a_mark_gives_the_published_matrix(name, threshold, matrix):
    assert threshold in COURSE.scenarios[name].marks.values()
    assert COURSE.scenarios[name].cases().at(threshold) == matrix


@pytest.mark.parametrize("name", ["brand-balanced", "brand-imbalanced", "brand-production"])
def test_the_lab_and_the_lessons_have_the_same_two_models(name):
    scenario = COURSE.scenarios[name]
    for mark, model in {"Strict": STRICT, "Lenient": LENIENT}.items():
        assert scenario.cases().at(scenario.marks[mark]) == judged(model, scenario.positives)


@pytest.mark.parametrize("scenario", COURSE.scenarios.values(), ids=COURSE.scenarios)
def test_the_slider_runs_from_flagging_everyone_to_nobody(scenario):
    cases = scenario.cases()
    counts = cases.summary().counts
    assert scenario.digits_model or len(cases.actual) == scenario.total
    assert (counts.predicted_positives[0], counts.predicted_positives[-1]) == (len(cases.actual), 0)


@pytest.mark.parametrize("shape", [(2.3, 1.12), (1.5, 6.31), (0.7, 0.7)])
def test_scores_are_beta_quantiles(shape):
    expected = 100 * stats.beta(*shape).ppf((np.arange(200) + 0.5) / 200)
    assert spread(shape, 200) == pytest.approx(expected, abs=0.001)


def test_precision_can_fall_as_the_threshold_rises():
    assert (TWELVE.at(55).precision, TWELVE.at(80).precision) == (4 / 5, 1 / 2)
