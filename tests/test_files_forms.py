"""However a tool writes the predictions, the same cases come out."""

from itertools import product

import pytest

from predictions import guessing, models
from predictions.reading import read

from .files import ACTUAL, CLEAN, SCORES, guessed, opened, workbook, written

WORDS = ("ok", "fraud")
FEATURES = ",".join(f"x{n}" for n in range(68))
ROWS = [[int(actual), score] for actual, score in zip(ACTUAL, SCORES, strict=True)]
FORMS = {
    "bars": CLEAN.replace(",", "|"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "doubled line ends": CLEAN.replace("\n", "\r\r\n"),
    "blank rows": CLEAN.replace("\n", "\n\n,\n"),
    "no last line end": CLEAN.rstrip(),
    "trailing separator": written("truth,score\n", "{y},{s},"),
    "pandas index": written(",truth,score\n", "{n},{y},{s}"),
    "pandas numbered columns": written(",0,1\n", "{n},{y},{s}"),
    "pandas printed": written("    truth  score\n", "{n:<3} {y:>5} {s:>6}"),
    "NumPy comment": written("# truth score\n", "{y}.000e+00 {s:e}"),
    "R write.csv": written('"","truth","score"\n', '"{n1}","{y}",{s}', WORDS),
    "R write.table": written('"truth" "score"\n', '"{n1}" "{y}" {s}', WORDS),
    "Excel's sep line": written("sep=;\ntruth;score\n", "{y};{comma}"),
    "Windows text": written("Größe;Wert €\n", "{y};{comma}", ("grün", "böse")).encode("cp1252"),
    "decimal commas in quotes": written("truth,score\n", '{y},"{comma}"'),
    "decimal commas and spaces": written("truth score\n", "{y} {comma}"),
    "decimal commas, no header": written("", "{y};{comma}"),
    "percentages": written("truth,score\n", "{y},{percent} %"),
    "title with a comma": "Model results, March\n" + CLEAN,
    "notes above": "Model:,forest\nThreshold:,0.5\nDate,2024\n" + CLEAN,
    "padded notes above": written("Run,7,\nAUC,0.9,\n,,\nnr,wahr,wert\n", "{n},{y},{s}"),
    "units under the header": written("truth,score\n(0/1),(probability)\n", "{y},{s}"),
    "header repeated": CLEAN.replace("\n1,", "\ntruth,score\n1,", 1),
    "no header, text ids": written("", "case{n},{y},{s}", WORDS),
    "stray spaces": written(" Truth , SCORE \n", " {y} , {s} ", WORDS),
    "spaces before quotes": written('"truth", "score"\n', '"{y}", "{s}"', WORDS),
    "letter case": written("truth,score\n", "{y},{s}", WORDS).replace("fraud", "FRAUD", 5),
    "a note of two lines": written("truth,score,note\n", '{y},{s},"fine"').replace(
        'fine"\n', 'two\nlines"\n', 1
    ),
    "truth last of 70": written(f"{FEATURES},score,label\n", "{coin},{age}," * 34 + "{s},{y}"),
    "unnamed truth among features": written("is_male,age,left,prob\n", "{coin},{age},{y},{s}"),
    "unnamed score among features": written("x,truth,xgb\n", "0.{age},{y},{s}"),
    "predicted label too": written("y_pred,y_true,y_prob\n", "{said},{y},{s}"),
    "a column a class": written("truth,prob_0,prob_1\n", "{y},{rest},{s}"),
    "columns headed by class": written("mine,0,1\n", "{y},{rest},{s}"),
    "text labels, numbered classes": written("label,0,1\n", "{y},{rest},{s}", WORDS),
    "tidymodels": written("truth,.pred_ok,.pred_fraud\n", "{y},{rest},{s}", WORDS),
    "classes named otherwise": written("truth,prob_neg,prob_pos\n", "{y},{rest},{s}"),
    "xlsx": workbook(Notes=[["Read me"]], Data=[["Title"], [], ["truth", "score"], *ROWS]),
    "xlsx, no header": workbook(Data=[[None, bool(y), s] for y, s in ROWS]),
}


def assert_is_clean(file):
    cases = opened(file).cases
    assert (cases.actual.tolist(), cases.scores.tolist()) == (ACTUAL, SCORES)


@pytest.mark.parametrize("form", FORMS)
def test_a_form_gives_the_clean_cases(form):
    assert_is_clean(FORMS[form])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t ")
def test_forms_combine(encoding, separator):
    heads = ["truth,score\n", "Résultats du modèle\n\ntruth,score\n", "réel,valeur\n", ""]
    scores = ["{s}", "{percent}%", '"{comma}"']
    for head, score, end in product(heads, scores, ["\n", "\r\n"]):
        text = written(head.replace(",", separator), f"{{y}}{separator}{score}", ("sain", "grippé"))
        assert_is_clean(text.replace("\n", end).encode(encoding))


@pytest.mark.parametrize("head", ["truth,score\n", ""])
@pytest.mark.parametrize(
    "labels", ["-1 1", "FALSE TRUE", "0.0 1.0", "no yes", "None Mild", "Mild None", "- +", "z a"]
)
def test_labels(head, labels):
    assert_is_clean(written(head, "{y},{s}", labels.split()))


def test_rows_without_a_label_or_score_are_left_out():
    text = CLEAN + "1,NA\n0,?\n1,\n,0.5\nNA,0.5\n.,0.5\n1,inf\n1\n"
    assert_is_clean(text)
    table = read(text.encode())
    assert (table.rows, table.short_rows) == (67, 1)


def test_a_first_row_with_a_gap_or_a_rare_class_is_no_header():
    for first in ("fraud,NA\n", "high risk,0.9\n"):
        assert read(written(first, "{y},{s}", WORDS).encode()).rows == 61


@pytest.mark.parametrize(
    ("labels", "positive", "reason"),
    [(("1", "0"), "1", "usual"), (("yes", "no"), "yes", "usual"), (("z", "a"), "a", "rarest")],
)
def test_the_positive_class_has_a_reason(labels, positive, reason):
    roles = guessed(written("truth,score\n", "{y},{s}", labels) + "Total,60\n")
    assert roles.positive == positive
    assert reason in roles.reason


@pytest.mark.parametrize(
    "text",
    [
        written("truth,prediction\n", "{y},{said}"),
        written("", "{y},{said}", ("a", "b")),
        written("true,pred\n", "{y},{said}", ("FALSE", "TRUE")),
        written("sex,age,truth,prediction\n", "{coin},{age},{y},{said}"),
    ],
    ids=["plain", "no header", "heading that is also a label", "with features"],
)
def test_predicted_labels(text):
    roles = guessed(text)
    assert roles.score(roles.positive) is None
    pairs = [(actual, score >= 0.5) for actual, score in zip(ACTUAL, SCORES, strict=True)]
    expected = [[pairs.count((row, column)) for column in (0, 1)] for row in (0, 1)]
    assert models.labelled(roles.truth, roles.predictions[0])[1].tolist() == expected


def test_many_classes_sort_as_numbers_and_keep_one_that_is_only_predicted():
    roles = guessed("truth,pred\n10,10\n2,2\n2,10\n1,1.0\n1,7\n")
    classes, matrix = models.labelled(roles.truth, roles.predictions[0])
    assert list(classes) == ["1", "2", "7", "10"]
    assert matrix.tolist() == [[1, 0, 1, 0], [0, 1, 0, 1], [0, 0, 0, 0], [0, 0, 0, 1]]


def test_the_highest_of_a_score_for_each_class_wins():
    roles = guessed("truth,p_c,p_a,p_b\nA,.1,.7,.2\nB,.6,.1,.3\nC,.8,.1,.1\n")
    assert roles.score(roles.positive) is None
    matrix = models.labelled(roles.truth, roles.by_class)[1]
    assert matrix.tolist() == [[1, 0, 0], [0, 0, 1], [0, 0, 1]]


def test_rivals_are_other_models_not_features_or_the_other_class():
    text = written("truth,age,score,score_neg,model_b\n", "{y},{age},{s},{rest},{sure}")
    table = read(text.encode())
    rivals = guessing.rival_columns(table, table.columns["truth"], table.columns["score"])
    assert [column.name for column in rivals] == ["model_b"]


def test_a_last_row_of_totals_is_not_a_class():
    table = read((written("id,churned,score\n", "{n},{y},{s}") + "Total,361,\n").encode())
    assert (table.rows, list(table.columns["churned"].labels.names)) == (len(ACTUAL), ["0", "1"])
