"""The counts are those of `scores >= threshold`, whatever holds the scores."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as oracle

from threshold_lab import metrics

from ..tensor import Tensor

KINDS = [np.float16, np.float32, np.float64, np.longdouble]
TRUTH, SCORES = [1, 0, 1, 0], [0.875, 0.75, 0.5, 0.125]
# Short decimals, so that a score often equals a threshold but for its rounding.
decimals = st.integers(0, 20).map(lambda n: n / 20)
thresholds = st.builds(lambda kind, n: kind(n), st.sampled_from([float, int, *KINDS]), decimals)


@pytest.mark.parametrize("kind", KINDS)
@given(
    st.lists(st.tuples(st.booleans(), decimals), min_size=1, max_size=30),
    st.lists(thresholds, min_size=1, max_size=8),
    st.sampled_from([list, tuple, np.array]),
)
def test_a_sweep_counts_what_numpy_counts(kind, rows, thresholds, holder):
    actual, scores = np.array([row[0] for row in rows]), np.array([row[1] for row in rows], kind)
    counts = metrics.sweep(actual, scores, holder(thresholds))
    for place, threshold in enumerate(holder(thresholds)):
        assert counts.at(place) == metrics.confusion_matrix(actual, scores >= threshold)


@pytest.mark.parametrize("kind", KINDS[:3])
def test_scikit_learns_thresholds_give_its_values(kind):
    luck = np.random.default_rng(0)
    actual, scores = luck.random(400) < 0.3, luck.random(400).round(2).astype(kind)
    precision, recall, thresholds = oracle.precision_recall_curve(actual, scores)
    for given_as in (thresholds, thresholds.tolist()):
        counts = metrics.sweep(actual, scores, given_as)
        assert counts.precision == pytest.approx(precision[:-1])
        assert counts.recall == pytest.approx(recall[:-1])
    assert metrics.roc_auc(actual, scores) == pytest.approx(oracle.roc_auc_score(actual, scores))
    brier = oracle.brier_score_loss(actual, scores.astype(float))
    assert metrics.brier_score(actual, scores) == pytest.approx(brier)


@pytest.mark.parametrize("kind", KINDS)
def test_the_closest_scores_of_a_type_are_not_a_tie(kind):
    assert metrics.roc_auc([0, 1], np.array([kind(1), np.nextafter(kind(1), kind(2))])) == 1


def test_a_threshold_beyond_the_scores_type_is_above_or_below_them_all():
    counts = metrics.sweep(TRUTH, np.array(SCORES, np.float16), [1e9, -1e9])
    assert counts.predicted_positives.tolist() == [0, 4]


@pytest.mark.parametrize(
    "settings", [{"requires_grad": True}, {"dtype": "torch.bfloat16"}, {"device": "cuda"}]
)
def test_a_tensor_gives_what_its_values_give(settings):
    assert metrics.roc_auc(Tensor(TRUTH, **settings), Tensor(SCORES, **settings)) == 0.75
    assert metrics.top_k_accuracy([0, 0], Tensor([[1, 0], [0, 1]], **settings), 1) == 0.5


def test_a_list_of_tensors_that_cannot_be_read_names_the_cause():
    with pytest.raises(ValueError, match=r"scores could not be read.*requires grad"):
        metrics.roc_auc(TRUTH, [Tensor(score, requires_grad=True) for score in SCORES])


@pytest.mark.parametrize("dtype", ["boolean", "Int64", "Float64", object])
@pytest.mark.parametrize("function", [metrics.confusion_matrix, metrics.roc_auc])
def test_pandas_missing_value_is_named(function, dtype):
    holed = pd.Series([1, 0, 1, pd.NA], dtype=dtype)
    for arguments in ((holed, TRUTH), (TRUTH, holed)):
        with pytest.raises(ValueError, match=r"missing|NaN"):
            function(*arguments)
