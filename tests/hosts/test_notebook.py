"""`lab` on the inputs that a notebook has at hand."""

import json

import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn.metrics import confusion_matrix, precision_recall_curve

from threshold_lab import lab
from threshold_lab.metrics import Matrix
from threshold_lab.widgets.page import Part

from ..tensor import Tensor
from ..visit import Shown

TRUTH, SCORES = [1, 0, 1, 0, 0, 1], [0.9, 0.6, 0.5, 0.2, 0.1, 0.3]
WORDS = ["spam" if truth else "ham" for truth in TRUTH]
AT_HALF = Matrix(tp=2, fp=1, fn=1, tn=2)


def shown(widget):
    return Shown("", {part["name"]: Part(**part) for part in widget._parts})


def change(widget, **changes):
    """As the browser does."""
    widget._handle_custom_msg({"id": str(changes), "changes": changes}, [])
    widget._to_draw = str(changes)


@pytest.mark.parametrize("kind", [list, tuple, np.array, pd.Series, pl.Series])
@pytest.mark.parametrize(
    ("labels", "positive"),
    [
        (TRUTH, None),
        ([truth == 1 for truth in TRUTH], None),
        ([float(truth) for truth in TRUTH], None),
        ([2 * truth - 1 for truth in TRUTH], None),
        ([1 - truth for truth in TRUTH], 0),
        ([truth + 1 for truth in TRUTH], 2),
        (WORDS, "spam"),
    ],
)
def test_any_column_and_any_two_labels(kind, labels, positive):
    widget = lab(kind(labels), kind(SCORES), positive=positive)
    assert (widget.threshold, widget.matrix) == (0.5, AT_HALF)
    assert shown(widget).frame["cells"] == [2, 1, 1, 2]


@pytest.mark.parametrize("dtype", ["category", "string"])
def test_pandas_own_types(dtype):
    scores = pd.Series(SCORES, dtype="Float64")
    assert lab(pd.Series(WORDS, dtype=dtype), scores, positive="spam").matrix == AT_HALF


@pytest.mark.parametrize("threshold", [0.123456789, -3, 7, np.float32(0.3), 1e-9])
def test_any_threshold_is_exact_in_python_and_on_screen(threshold):
    luck = np.random.default_rng(1)
    actual, scores = luck.random(500) < 0.3, luck.random(500)
    widget = lab(actual, scores)
    widget.threshold = threshold
    cells = confusion_matrix(actual, scores >= float(threshold)).ravel().tolist()
    assert [widget.matrix.tn, widget.matrix.fp, widget.matrix.fn, widget.matrix.tp] == cells
    assert shown(widget).frame["cells"] == cells


def test_models_are_compared_and_the_matrix_is_of_the_one_on_show():
    with pytest.warns(UserWarning, match="scores of 'backwards'"):
        widget = lab(TRUTH, {"<b>good": SCORES, "backwards": [1 - score for score in SCORES]})
    assert "<b>good 0.778" in shown(widget).text("rivals")
    assert "<b>good" not in "".join(part["html"] for part in widget._parts)
    change(widget, threshold="0.45")
    change(widget, model="1")
    assert (widget.threshold, widget.matrix) == (0.45, Matrix(tp=2, fp=2, fn=1, tn=1))


def test_a_model_on_another_scale_has_its_own_threshold_and_pin():
    widget = lab(TRUTH, {"chance": SCORES, "points": [600 + 100 * score for score in SCORES]})
    change(widget, threshold="0.4", pin="0.2")
    change(widget, model="1")
    assert 610 < widget.threshold < 690
    assert shown(widget).parts["live"].data["pin"] is None
    widget.threshold = 655
    change(widget, model="0")
    assert (widget.threshold, widget._query.count("pin=0.2")) == (0.4, 1)
    change(widget, model="1")
    assert widget.threshold == 655


@pytest.mark.parametrize(
    ("scores", "positive", "cause"),
    [(SCORES, "ham", "lower for the “ham” cases .ROC AUC 0.222"), (TRUTH, "spam", "not predict")],
)
def test_a_likely_slip_is_warned_of(scores, positive, cause):
    with pytest.warns(UserWarning, match=cause):
        lab(WORDS, scores, positive=positive)


def test_a_table_of_one_column_is_that_column():
    assert lab(pd.DataFrame({"y": TRUTH}), np.c_[SCORES]).matrix == AT_HALF


def test_what_is_sent_does_not_grow_with_the_rows():
    def sent(rows):
        luck = np.random.default_rng(0)
        return len(json.dumps(lab(luck.random(rows) < 0.3, luck.random(rows))._parts))

    assert sent(200_000) < 1.3 * sent(2_000)


@pytest.mark.parametrize(
    ("actual", "scores", "positive", "cause"),
    [
        (WORDS, SCORES, None, "as in positive="),
        ([t + 1 for t in TRUTH], SCORES, None, "as in positive="),
        (WORDS, SCORES, "Spam", "positive is 'Spam'"),
        (SCORES, TRUTH, None, "wrong way round"),
        ([1] * 6, SCORES, None, "only one label"),
        ([*WORDS[:5], float("nan")], SCORES, "spam", "missing"),
        (pd.Series([*TRUTH[:5], None], dtype="Int64"), SCORES, None, "missing"),
        (pd.Series([*WORDS[:5], None], dtype="string"), SCORES, "spam", "missing"),
        (pl.Series([*WORDS[:5], None]), SCORES, "spam", "missing"),
        (TRUTH, SCORES[:5], None, "differ in length"),
        (TRUTH, np.column_stack([SCORES, SCORES]), None, r"predict_proba\(X\)\[:, 1\]"),
        (TRUTH, {"b": [*SCORES[:5], None]}, None, r"scores\['b'\] must not hold NaN"),
        (TRUTH, WORDS, None, "not a model or its predicted labels"),
        (TRUTH, object(), None, "pass model.predict_proba"),
        (TRUTH, [*SCORES[:5], [1, 2]], None, "one value for each case"),
        (TRUTH, np.multiply(SCORES, 1j), None, "real numbers"),
        (TRUTH, {1: SCORES, "1": SCORES}, None, "different names"),
        (TRUTH, {}, None, "1 to 5 models"),
        ([], [], None, "empty"),
        (pd.Series(TRUTH), pd.Series(SCORES).sort_values(), None, "different orders"),
    ],
)
def test_bad_input_names_its_cause(actual, scores, positive, cause):
    with pytest.raises(ValueError, match=cause):
        lab(actual, scores, positive=positive)


@pytest.mark.parametrize("threshold", [float("nan"), "0.5", None])
def test_a_bad_threshold_is_refused_and_changes_nothing(threshold):
    widget = lab(TRUTH, SCORES)
    with pytest.raises(ValueError, match="finite number"):
        widget.threshold = threshold
    assert widget.matrix == AT_HALF


@pytest.mark.parametrize("kind", [np.float16, np.float32, np.float64])
def test_a_score_at_the_threshold_is_flagged_in_any_precision(kind):
    widget = lab([1, 1, 0, 0], np.array([0.9, 0.7, 0.6, 0.1], dtype=kind))
    widget.threshold = 0.7
    assert widget.matrix == Matrix(tp=2, fp=0, fn=0, tn=2)


@pytest.mark.parametrize("kind", [np.float16, np.float32, np.float64, np.longdouble])
def test_the_lab_counts_what_numpy_counts_in_any_precision(kind):
    luck = np.random.default_rng(2)
    actual = luck.random(300) < 0.3
    scores = ((luck.random(300) + actual / 2) / 1.5).round(1).astype(kind)
    widget = lab(actual, scores)
    exact = precision_recall_curve(actual, scores.astype(float))[2]
    for threshold in [*exact, *(tenths / 10 for tenths in range(11))]:
        widget.threshold = threshold
        cells = confusion_matrix(actual, scores >= threshold).ravel().tolist()
        assert [widget.matrix.tn, widget.matrix.fp, widget.matrix.fn, widget.matrix.tp] == cells
        assert shown(widget).frame["cells"] == cells


@pytest.mark.parametrize("settings", [{"requires_grad": True}, {"dtype": "torch.bfloat16"}])
def test_a_tensor_is_read_as_its_values(settings):
    column = Tensor([[score] for score in SCORES], **settings)
    assert lab(Tensor(TRUTH, "torch.int64"), column).matrix == AT_HALF


def test_what_is_sent_is_of_jsons_own_types():
    """marimo's encoder sends a subclass of str, such as Markup, as an empty object."""

    def types(value):
        inner = value.values() if type(value) is dict else value if type(value) is list else []
        return {type(value)}.union(*map(types, inner))

    widget = lab(TRUTH, {"one": SCORES, "other": np.array(SCORES, np.float32)})
    change(widget, show="metrics,curves,costs", pin="0.3")
    assert types(widget._parts) <= {dict, list, str, int, float, bool, type(None)}


def test_the_costs_view_claims_only_the_cheapest_of_the_sliders_thresholds():
    widget = lab([0, 0, 1, 1], [0.1, 0.152, 0.1533, 0.9])  # free of errors only at 0.1533
    change(widget, show="costs")
    frames = shown(widget).along("threshold")
    least = min(int(frame["cost"]) for frame in frames)
    assert frames[0]["cheapest"].startswith(f"The lowest total cost on this slider is {least},")
