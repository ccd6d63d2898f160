"""Conventional headings propose a choice. Any other file waits, and the form can open it."""

import io

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from threshold_lab.predictions.limits import Refusal, say

from ..files import (
    ACTUAL,
    CLEAN,
    SCORES,
    answered,
    empty_choices,
    file_of,
    opened,
    workbook,
    written,
)

AREA = roc_auc_score(ACTUAL, SCORES)
PAIRS = [(actual, score >= 0.5) for actual, score in zip(ACTUAL, SCORES, strict=True)]
MATRIX = [[PAIRS.count((row, column)) for column in (0, 1)] for row in (0, 1)]
YES = ("no", "yes")
REVERSED = {"pairs": "each", "pair0": "1", "pair1": "0"}


def area(text, **answers):
    return pytest.approx(opened(text, **answers).areas[0])


def matrix(text, **answers):
    return opened(text, **answers).matrix.tolist()


def waits_for(text, **answers):
    form = answered(file_of(text), **answers)
    assert not form.mapping
    return empty_choices(form)


def respelled(truth, said):
    return "truth,pred\n" + "".join(f"{truth[actual]},{said[y]}\n" for actual, y in PAIRS)


CONVENTIONAL = {
    "scikit-learn": written("y_pred,y_score,y_true\n", "{said},{s},{y}"),
    "tidymodels": written("truth,.pred_no,.pred_yes,.pred_class\n", "{y},{rest},{s},{said}", YES),
    "broom": written("y,.hat,.fitted\n", "{y},0.{age},{s}"),
    "Weka": written("inst#,actual,predicted,error,prediction\n", "{n1},{y},{said},,{sure}", YES),
    "PyCaret": written("target,prediction_label,prediction_score\n", "{y},{said},{sure}"),
    "SAS": written("JOB,BAD,I_BAD,P_BAD1,P_BAD0\n", "{coin},{y},{said},{s},{rest}"),
    "KNIME": written(
        "Churn,P (Churn=no),P (Churn=yes),Prediction (Churn)\n", "{y},{rest},{s},{said}", YES
    ),
    "SPSS Modeler": written("wet,late,$R-late,$RC-late\n", "{coin},{y},{said},{sure}"),
    "Spark": written("label,probability\n", '{y},"DenseVector([{rest}, {s}])"'),
    "a class in the heading": written("label,p_fig\n", "{y},{s}", ("plums", "figs")),
    "a feature named margin": written("y_true,net_margin,y_prob\n", "{y},{shifted},{s}"),
    "a feature named method": written("y_true,method,proba\n", "{y},m{coin},{s}"),
    "weights of 1": written("truth,score,weight\n", "{y},{s},1"),
}


@pytest.mark.parametrize("tool", CONVENTIONAL)
def test_conventional_headings_need_no_answer(tool):
    assert area(CONVENTIONAL[tool]) == AREA


@pytest.mark.parametrize(
    ("head", "row", "answers"),
    [
        ("is_fraud,reference,score", "{y},{coin},{s}", {"actual": "is_fraud"}),
        ("gold,late,prob", "{coin},{y},{s}", {"actual": "late"}),
        ("TrainingDays,Adopted,p", "{coin},{y},{s}", {"actual": "Adopted"}),
        ("default,Label,Score", "{y},{said},{sure}", {"actual": "default", "kind": "confidence"}),
        ("y_true,y_test,prob", "{coin},{y},{s}", {"actual": "y_test"}),
        ("a_true,b_true,a_pred,b_pred", "{coin},{y},0.{age},{s}", {"actual": "b_true"}),
        ("truth,model_0,model_1", "{y},{s},0.{age}", {"output": "model_0"}),
        ("truth,score_0,score_1,score_2", "{y},0.{age},0.{n},{s}", {"output": "score_2"}),
        ("truth,lr_p_1,rf_p_1", "{y},0.{age},{s}", {"output": "rf_p_1"}),
        ("truth,pred,prob_cracked", "{y},{said},{s}", {"output": "prob_cracked"}),
        ("Score,actual,predicted,xgb", "{age}0,{y},{said},{s}", {"output": "xgb"}),
        ("truth,t,xgb", "{y},{age},{s}", {"output": "xgb"}),
        ("truth,pred,confidence", "{y},{said},{sure}", {"kind": "confidence"}),
        ("true_label,label,score", "{y},LABEL_{said},{sure}", {"kind": "confidence"}),
        ("y,logit_0,logit_1", "{y},{age},{shifted}", {"output": "1,2", "kind": "margin"}),
    ],
)
def test_a_doubtful_choice_is_empty_until_it_is_answered(head, row, answers):
    text = written(head + "\n", row)
    assert waits_for(text)[0] == next(iter(answers))
    assert area(text, **answers) == AREA


@pytest.mark.parametrize(
    "text",
    [
        written("id,late,late_probability\n", "{n},{said},{s}"),
        written("prediction,probability\n", "{y},{s}"),
        written("labels 1 0\n", "{said} {s} {rest}"),
        written("id,target\n", "{n},{s}"),
        written("text,label,score\n", "note {n},{said},{sure}", ("NEGATIVE", "POSITIVE")),
        written("Roof,Prediction\n", "{coin},{said}"),
    ],
)
def test_no_column_is_proposed_as_the_actual_class_for_fitting_well(text):
    assert "actual" in waits_for(text)


def test_only_a_usual_name_proposes_the_positive_class():
    text = written("truth,score\n", "{y},{s}", ("cat", "dog"))
    assert waits_for(text) == ["positive"]
    assert (area(text, positive="dog"), area(text, positive="cat")) == (AREA, 1 - AREA)
    assert waits_for(CLEAN + "pending,0.5\n" * 5) == ["positive"]


def test_a_score_that_runs_backwards_is_never_turned_round_unasked():
    text = written("truth,score\n", "{y},{rest}")
    assert (area(text), area(text, lower="yes")) == (1 - AREA, AREA)


@pytest.mark.parametrize("heading", ["split", "model"])
def test_rows_of_several_parts_are_filtered_or_pooled_as_the_user_says(heading):
    text = written(f"{heading},truth,score\n", "b,{y},{s}") + "a,1,1\na,0,0\n" * 9
    assert waits_for(text) == ["part"]
    assert (area(text, part="b"), len(opened(text, part=say("all_rows")).rows)) == (AREA, 78)


def test_any_column_can_filter_the_rows():
    text = written("epoch,truth,score\n", "9,{y},{s}") + written("", "1,{y},{sure}")
    assert area(text, only="epoch", part="9") == AREA


def test_a_column_of_counts_is_asked_about():
    text, weights = written("truth,score,count\n", "{y},{s},{age}"), 20 + np.arange(60) * 7 % 53
    assert waits_for(text) == ["counts"]
    assert area(text, counts="count") == roc_auc_score(ACTUAL, SCORES, sample_weight=weights)
    assert area(text, counts="none") == AREA


def test_a_matrix_in_long_form_is_counted():
    text = "actual,predicted,patients\n0,0,90\n0,1,4\n1,0,2\n1,1,7\n"
    assert matrix(text, counts="patients") == [[90, 4], [2, 7]]
    for count, cause in (("99999999", "add up to more than"), ("0.9", "not whole numbers")):
        with pytest.raises(Refusal, match=cause):
            opened(text.replace("90", count), counts="patients")


@pytest.mark.parametrize("offset", [0, 2])
def test_a_merged_cell_counts_for_each_of_its_rows(offset):
    counts, data = pd.DataFrame(PAIRS, columns=["actual", "pred"]).value_counts(), io.BytesIO()
    counts.sort_index().to_excel(data, startrow=offset, startcol=offset)
    assert matrix(data.getvalue(), counts="count") == MATRIX


@pytest.mark.parametrize("mark", ".,")
def test_a_mark_that_may_separate_thousands_is_asked_about(mark):
    text = "truth;score\n1;3.061\n0;865\n1;1.200\n0;90\n".replace(".", mark)
    assert waits_for(text) == ["marks"]
    assert opened(text, marks="thousands").cases.scores.tolist() == [3061, 865, 1200, 90]
    assert opened(text, marks="decimals").cases.scores.tolist() == [3.061, 865, 1.2, 90]


@pytest.mark.parametrize(
    "text",
    [
        written(",y_true,y_pred\n", "{n},{y},{said}", YES),
        written(",True,Predicted\n", "{n}.0,{y},{said}", ("False", "True")),
        written("Actual_Return,Predicted_Return,age\n", "{y},{said},{age}"),
        respelled("01", ("No", "Yes")),
        respelled("01", ("LABEL_0", "LABEL_1")),
    ],
)
def test_predicted_classes_in_another_spelling_are_paired_by_name(text):
    assert matrix(text) == MATRIX


@pytest.mark.parametrize(
    ("said", "answers"),
    [(("1", "-1"), REVERSED), ("xz", {"pairs": "order"}), ("zx", REVERSED)],
)
def test_other_classes_are_never_paired_by_how_well_they_fit(said, answers):
    text = respelled("01", said)
    assert waits_for(text) == ["pairs"]
    assert matrix(text, **answers) == MATRIX


def test_classes_can_be_paired_one_by_one():
    text = "truth,pred\n" + "cat,x\ndog,z\nhen,w\nhen,w\ncat,x\ndog,z\ndog,x\n"
    assert waits_for(text, pairs="each") == ["pair0", "pair1", "pair2"]
    found = matrix(text, pairs="each", pair0="hen", pair1="cat", pair2="dog")
    assert found == [[2, 0, 0], [1, 2, 0], [0, 0, 2]]


def test_many_classes_sort_as_numbers_and_keep_one_that_is_only_predicted():
    model = opened("truth,pred\n10,10\n2,2\n2,10\n1,1.0\n1,7\n")
    assert list(model.classes) == ["1", "2", "7", "10"]
    assert model.matrix.tolist() == [[1, 0, 1, 0], [0, 1, 0, 1], [0, 0, 0, 0], [0, 0, 0, 1]]


@pytest.mark.parametrize(
    ("head", "truths", "answers"),
    [
        ("truth,p_a,p_b,p_c", "ABC", {}),
        ("truth,C,C#,C++", ("C", "C#", "C++"), {}),
        ("truth,0,1,2", "123", {"output": "A score for each class: 0, 1, 2", "pairs": "order"}),
        (
            "truth,one,two,three",
            "abc",
            {"output": "A score for each class: one, two, three", "pairs": "order"},
        ),
        (
            "true_a,true_b,true_c,p_a,p_b,p_c",
            ("1,0,0", "0,1,0", "0,0,1"),
            {"actual": "One-hot columns: true_a, true_b, true_c"},
        ),
    ],
    ids=["plain", "symbols", "from 0 and from 1", "other names", "one-hot"],
)
def test_the_highest_of_a_score_for_each_class_wins(head, truths, answers):
    rows = "{0},.7,.2,.1\n{1},.1,.6,.3\n{1},.1,.3,.6\n{2},.1,.1,.8\n".format(*truths)
    assert matrix(f"{head}\n{rows * 2}", **answers) == [[2, 0, 0], [0, 2, 2], [0, 0, 2]]


def test_a_class_with_a_score_but_no_cases_stays_a_class():
    text = "truth,a,b,c,d\n" + "a,.6,.2,.1,.1\nb,.1,.6,.2,.1\nc,.1,.1,.3,.5\nc,.1,.1,.7,.1\n" * 2
    assert "output" in waits_for(text)
    found = np.array(matrix(text, output="A score for each class: a, b, c, d"))
    assert (found.shape, found.trace(), found[2, 3]) == ((4, 4), 6, 2)


def test_among_many_classes_the_score_follows_the_positive_class():
    text = "truth,p_a,p_b,p_c\n" + "a,.6,.3,.1\nb,.2,.5,.3\nc,.1,.2,.7\n"
    for positive, scores in (("a", [0.6, 0.2, 0.1]), ("c", [0.1, 0.3, 0.7])):
        assert opened(text, kind="score", positive=positive).cases.scores.tolist() == scores


@pytest.mark.parametrize("blank", [",", ",NA", ""])
def test_blank_predictions_are_counted_as_wrong_or_left_out_as_the_user_says(blank):
    two = f"truth,pred\n1,1\n0,0\n1{blank}\n0{blank}\n1,1\n0,1\n"
    assert waits_for(two) == ["blanks"]
    assert matrix(two, blanks="wrong") == [[1, 2], [1, 2]]
    assert matrix(two, blanks="omit") == [[1, 1], [0, 2]]
    many = opened(f"truth,pred\nA,A\nB,B\nC,C\nC{blank}\nA,A\n", blanks="wrong").matrix
    assert (many.trace(), many.sum()) == (4, 5)


def test_a_blank_prediction_beside_a_confidence_is_wrong_at_the_usual_threshold():
    text = "truth,pred,confidence\n1,1,0.8\n1,,\n0,,\n0,0,0.7\n"
    cases = opened(text, kind="confidence", blanks="wrong").cases
    assert cases.scores.tolist() == [0.8, 0, 1, 0.3]


@pytest.mark.parametrize(("label", "recall"), [("1", 0.5), ("0", np.nan)])
def test_one_actual_class_opens(label, recall):
    model = opened(f"truth,score\n{label},0.9\n{label},0.2\n")
    assert model.cases.at(0.5).recall == pytest.approx(recall, nan_ok=True)
    assert np.isnan(model.areas[0])
    assert np.sum(matrix(f"truth,pred\n{label},1\n{label},0\n")) == 2


@pytest.mark.parametrize(
    ("text", "answers", "cause"),
    [
        (written("y_true,y_pred\n", "{percent},{s}"), {"actual": "y_true"}, "regression"),
        (
            written("label,pred\n", "{y},\"[{{'label': 'LABEL_{said}', 'score': {sure}}}]\""),
            {},
            "a label and a score together",
        ),
        (
            "truth,pred,conf\na,a,.5\nb,b,.6\nc,a,.4\n",
            {"output": "conf", "kind": "confidence"},
            "does not say how probable",
        ),
    ],
)
def test_a_choice_that_cannot_work_says_why(text, answers, cause):
    with pytest.raises(Refusal, match=cause):
        opened(text, **answers)


def test_a_pipelines_answer_in_json_is_unpacked():
    text = written("", '{{"y": {y}, "out": [{{"label": "LABEL_{said}", "score": {sure}}}]}}')
    assert area(text, output="out.score", kind="confidence", predicted="out.label") == AREA


ROWS = [[int(actual), score] for actual, score in zip(ACTUAL, SCORES, strict=True)]
TURNED = [[actual, round(1 - score, 3)] for actual, score in ROWS]


@pytest.mark.parametrize("gap", [[[]], []], ids=["a gap", "no gap"])
def test_a_second_table_is_not_pooled_with_the_first_and_can_be_chosen(gap):
    book = workbook(Data=[["Actual", "Tree"], *ROWS, *gap, ["Actual", "Net"], *TURNED])
    assert answered(file_of(book)).doubts
    assert area(book, output="Tree") == AREA
    assert area(book, header=str(62 + len(gap)), output="Net") == 1 - AREA


def test_blocks_above_and_below_the_table_are_left_out():
    above, below = [["Offset", "Slope"], [0.5, 2], []], [[], ["slope", 0.4], [], [3, 0.1], [4, 0.2]]
    book = workbook(Data=[*above, ["Grew", "Chance"], *ROWS, *below])
    assert area(book, actual="Grew", output="Chance") == AREA
    assert len(opened(book, last="14", actual="Grew", output="Chance").rows) == 10


def test_the_last_row_can_cut_off_a_row_that_is_too_long():
    text = CLEAN + "1,0,5\n"
    assert "Row 62 has more cells" in answered(file_of(text)).problem
    assert area(text, last="61") == AREA


def test_a_confidence_in_percent_becomes_a_probability():
    text = "truth,pred,confidence\n1,1,80\n0,0,75\n"
    cases = opened(text, output="confidence", kind="confidence").probabilities()
    assert cases.scores.tolist() == [0.8, 0.25]


@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_repeated_header_after_a_blank_row_starts_another_table(gap):
    form = answered(file_of(CLEAN + gap + CLEAN))
    assert (len(form.table), bool(form.doubts)) == ((60, True) if gap else (120, False))
