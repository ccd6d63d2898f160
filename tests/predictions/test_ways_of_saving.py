"""However a tool writes the predictions, the same cases come out."""

from itertools import product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from threshold_lab.predictions.numbers import read_number, read_numbers

from ..files import (
    ACTUAL,
    CLEAN,
    SCORES,
    answered,
    cells,
    empty_choices,
    file_of,
    opened,
    read,
    workbook,
    written,
)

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
    "index last": written("truth,score,\n", "{y},{s},{n}"),
    "index last, names first": written("name,truth,score,\n", "c{n},{y},{s},{n}"),
    "row names, padded header": written("truth,score,\n", "{n1},{y},{s}"),
    "pandas numbered columns": written(",0,1\n", "{n},{y},{s}"),
    "pandas printed": written("    truth  score\n", "{n:<3} {y:>5} {s:>6}"),
    "pandas printed, with its size": written("  truth score\n", "{n} {y} {s}")
    + "\n[60 rows x 2 columns]",
    "spaced rows of one length": written("id label score\n", "10000{n:02} {y} {s:.3f}"),
    "NumPy comment": written("# truth score\n", "{y}.000e+00 {s:e}"),
    "R write.csv": written('"","truth","score"\n', '"{n1}","{y}",{s}', WORDS),
    "R write.table": written('"truth" "score"\n', '"{n1}" "{y}" {s}', WORDS),
    "Excel's sep line": written("sep=;\ntruth;score\n", "{y};{comma}"),
    "Windows text": written("Größe;Wert €\n", "{y};{comma}", ("grün", "böse")).encode("cp1252"),
    "decimal commas in quotes": written("truth,score\n", '{y},"{comma}"'),
    "decimal commas and spaces": written("truth score\n", "{y} {comma}"),
    "decimal commas, no header": written("", "{y};{comma}"),
    "decimal commas, a note below": written("truth;score\n", "{y};{comma}") + "Run 7, March\n",
    "decimal commas and bars": written("truth|score\n", "{y}|{comma}"),
    "commas in cells and in a note": written("who;truth;score\n", "Li, J{n};{y};{s}")
    + "Run 7, May",
    "a quoted note below": CLEAN + '"Run 7, ""final"" model"\n',
    "no header, scores in brackets": written("", "[{s}],{y}"),
    "trailing tabs": written("truth,score\n", "{y},{s}\t"),
    "a short first row": written("nr,wahr,wert\nc,fraud\n", "c{n},{y},{s}", WORDS),
    "percentages": written("truth,score\n", "{y},{percent} %"),
    "title with a comma": "Model results, March\n" + CLEAN,
    "notes above": "Model:,forest\nThreshold:,0.5\nDate,2024\n" + CLEAN,
    "padded notes above": written("Run,7,\nAUC,0.9,\n,,\nnr,wahr,wert\n", "{n},{y},{s}"),
    "units under the header": written("truth,score\n(0/1),(probability)\n", "{y},{s}"),
    "metrics below": CLEAN + "\nAccuracy:,0.85\nF1 score,0.7\nROC AUC,0.9\n",
    "rates below": CLEAN + "\nAccuracy,0.85\nSensitivity,0.7\nSpecificity,0.9\n",
    "counts below": CLEAN + "\nTP,17\nFP,8\nFN,3\nTrue negatives,32\n",
    "dots in a note": written("truth,score,note\n", '{y},{s},"Dear all,\n...\nbye"'),
    "averages below": written("id,truth,score\n", "{n},{y},{s}") + "Average,0.33,0.41\n",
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
    "other byte order": CLEAN.encode("utf-16-be"),
    "open quote, first column": CLEAN.replace("\n1,", '\n"1,', 1),
    "open quote, last column": CLEAN.replace("\n1,", '\n1,"', 1),
    "xlsx": workbook(Notes=[["Read me"]], Data=[["Title"], [], ["truth", "score"], *ROWS]),
    "xlsx, no header": workbook(Data=[[None, bool(y), s] for y, s in ROWS]),
}


# The answers that the form needs, where the headings are not conventional.
ANSWERS = {
    "pandas numbered columns": {"first_row": "headings", "actual": "0", "output": "1"},
    "Windows text": {"actual": "Größe", "output": "Wert €"},
    "no header, scores in brackets": {
        "first_row": "case",
        "actual": "Column 2",
        "output": "Column 1",
    },
    "unnamed truth among features": {"actual": "left"},
    "unnamed score among features": {"output": "xgb"},
    "columns headed by class": {"actual": "mine"},
    "text labels, numbered classes": {"output": "1"},
    "tidymodels": {"positive": "fraud"},
}


def assert_is_clean(content, **answers):
    """Without `answers`, what the form leaves empty is taken from the table's last two columns."""
    file = file_of(content)
    names = [column.name for column in file.table().columns]
    if not answers and not answered(file).choices["actual"].value:
        answers = {"actual": names[-2], "output": names[-1]}
    form = answered(file, **answers)
    if not form.choices["positive"].value:
        (truth,) = form.columns["actual"]
        answers["positive"] = truth.labels.names[list(truth.labels.names)[truth.labels.codes[-2]]]
    cases = opened(content, **answers).cases
    assert (cases.actual.tolist(), cases.scores.tolist()) == (ACTUAL, SCORES)


def rows_below(text):
    """How many last rows are not used."""
    return len(text.rstrip().splitlines()) - read(text).last_row


@pytest.mark.parametrize("form", FORMS)
def test_a_form_gives_the_clean_cases(form):
    assert_is_clean(FORMS[form], **ANSWERS.get(form, {}))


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
    assert (len(table), table.short_rows) == (68, 0)


def test_a_first_row_with_a_gap_or_a_rare_class_is_no_header():
    for first in ("fraud,NA\n", "high risk,0.9\n"):
        assert len(read(written(first, "{y},{s}", WORDS).encode())) == 61


def test_a_last_row_of_totals_is_not_a_class():
    table = read((written("id,churned,score\n", "{n},{y},{s}") + "Total,361,\n").encode())
    assert (len(table), list(table.columns[1].labels.names)) == (len(ACTUAL), ["0", "1"])
    assert "1 in all, starting with “Total | 361”" in table.notes[0]


@pytest.mark.parametrize(
    ("labels", "last", "count"),
    [
        (("0", "1"), "Kappa,0.5\nError rate,0.2", 2),
        (WORDS, "unsure,0.2\nAccuracy,0.8", 1),
    ],
)
def test_an_unknown_word_is_a_summary_only_among_numbers(labels, last, count):
    text = written("truth,score\n", "{y},{s}", labels) + last
    assert rows_below(text) == count


def test_a_rare_class_named_like_a_summary_is_data():
    assert len(read(b"truth,predicted\nGood,Good\nPoor,Good\nPoor,Poor\nAverage,Poor\n")) == 4


def test_a_word_for_totals_later_in_the_last_row_is_data():
    assert len(read(b"truth,score,word\n0,0.1,cat\n1,0.8,dog\n1,0.9,sum\n")) == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
@pytest.mark.parametrize("labels", ["✗ ✓", "≤50K >50K", "良 悪", "👎 👍", "sí é"])
def test_labels_keep_their_letters(labels, encoding):
    lines = written("truth,score\n", "{y},{s}", labels.split()).splitlines()
    for rows in (3, 6, 61):
        truth = read("\n".join(lines[:rows]).encode(encoding)).columns[0]
        assert set(truth.labels.names.values()) == set(labels.split())


def test_windows_text_keeps_its_letters():
    truth = read(written("truth,score\n", "{y},{s}", ["é", "não"]).encode("cp1252")).columns[0]
    assert set(truth.labels.names.values()) == {"é", "não"}


@pytest.mark.parametrize("separator", ",;\t| ")
@pytest.mark.parametrize(("short", "count"), [("1", 12), ("7,x", 12), ("7,x", 70)])
def test_short_rows_are_left_out_however_many(separator, short, count):
    text = written("id,truth,score\n", "{n},{y},{s}") + f"{short}\n" * count
    table = read(text.replace(",", separator).encode())
    assert ([c.name for c in table.columns], len(table)) == (["id", "truth", "score"], 60)
    assert table.short_rows == count


def test_a_row_with_a_known_label_may_lack_its_last_cell():
    table = read(b"truth,score\n1,0.9\n0,0.2\n1\n0,0.3\n1,0.8\n")
    assert table.columns[1].texts(np.arange(5)) == ["0.9", "0.2", "", "0.3", "0.8"]


def test_a_cell_is_the_same_number_alone_and_among_text():
    cells = {"\uff11.\uff15": 1.5, "1e0002": 100, "+.5": 0.5, "−5.": -5, "30\u202f%": 0.3, " 2 ": 2}
    assert {cell: read_number(cell) for cell in cells} == cells
    assert read_numbers(np.array([cell.encode() for cell in (*cells, "text")]))[
        :-1
    ].tolist() == list(cells.values())


@given(st.lists(st.text("0123456789", max_size=24) | st.text("0159.,-e ", max_size=24), min_size=1))
def test_any_cell_is_the_same_number_alone_and_in_a_column(texts):
    alone = [read_number(text) for text in texts]
    np.testing.assert_array_equal(read_numbers(np.array([t.encode() for t in texts], "S24")), alone)


def test_long_decimals_are_rounded_exactly_as_python_rounds_them():
    random = np.random.default_rng(0)
    numbers = random.normal(size=5000) * 10.0 ** random.integers(-4, 17, 5000)
    halfway = [f"{2**52 + n}.5" for n in range(9)] + [str(2**53 + n) for n in range(9)]
    texts = [*halfway, *map(repr, numbers.tolist()), *(f"{number:.18f}" for number in numbers)]
    assert read_numbers(np.array(texts, "S")).tolist() == [*map(float, texts)]


@pytest.mark.parametrize("separator", [",", ", ", " "])
def test_text_inside_quotes_is_left_alone(separator):
    row = separator.join(["{y}", "{s}", '"Hello,  ""ticket"", ""two"""'])
    table = read(written(separator.join(["truth", "score", "note\n"]), row).encode())
    assert table.columns[2].sample[0] == 'Hello,  "ticket", "two"'


@pytest.mark.parametrize("heading", ["y", "Actual", "True label"])
@pytest.mark.parametrize("labels", [(0, 1), ("not fraud", "fraud")])
def test_a_printed_frame_may_have_spaces_in_its_headings_and_labels(heading, labels):
    columns = {heading: [labels[actual] for actual in ACTUAL], "Predicted probability": SCORES}
    frame = pd.DataFrame(columns, index=[n * 37 % 211 for n in range(60)])
    for text in (
        frame.to_string(),
        frame.to_string().strip(),
        frame.to_string(index=False),
        frame.rename_axis("Case id").to_string(),
        "My results\n\n" + frame.to_string(),
    ):
        assert list(cells(text))[-2:] == list(columns)
        assert_is_clean(text, actual=heading, output="Predicted probability")


@pytest.mark.parametrize("first", ["{said}", "0.{n1:03}"])
def test_a_last_index_without_a_heading_shifts_no_column(first):
    text = written("pred,truth,\n", first + ",{y},{n}")
    for file in (text.encode(), workbook(Data=[line.split(",") for line in text.split()])):
        assert list(cells(file)) == ["pred", "truth", "Unnamed 3"]


@pytest.mark.parametrize(
    ("head", "row", "labels", "is_asked"),
    [
        ("0,0", "{y},{s}", "01", True),
        ("0,0", "{y},{s}", WORDS, True),
        ("0,0,1", "{y},{rest},{s}", "01", True),
        (",0,0", "{n},{y},{s}", "01", True),
        ("Survived,0", "{y},{s}", "01", False),
        ("diagnosis,0", "{y},{s}", WORDS, True),
        ("y_test,0", "{y},{s}", "01", False),
        ("label,0", "{y},{s}", WORDS, False),
    ],
)
def test_the_column_numbers_of_joined_frames_are_no_case(head, row, labels, is_asked):
    text = written(head + "\n", row, labels)
    for file in (text.encode(), workbook(Data=[line.split(",") for line in text.split()])):
        assert ("first_row" in empty_choices(answered(file_of(file)))) == is_asked
        names = [c.name for c in answered(file_of(file), first_row="headings").table.columns]
        actual = names[head.startswith(",")]
        assert_is_clean(file, first_row="headings", actual=actual, output=names[-1])


def test_a_numbered_column_of_labels_beside_a_named_truth():
    table = read(written("target,0\n", "{y},{said}").encode())
    assert ([c.name for c in table.columns], len(table)) == (["target", "0"], 60)


@pytest.mark.parametrize(
    ("text", "rows", "is_asked"),
    [
        (written("0,0\n", "{y},{said}"), 61, True),
        (written("0,0\n1,1\n", "{y},{s}"), 62, True),
        (written("0,0,0\n", "{n1},{y},{s}"), 61, True),
        (written("first,0,0\n", "case{n},{y},{s}"), 61, True),
        (written("1,0\n", "{y},{s}"), 61, False),
        (written("ok,0\n", "{y},{s}", WORDS), 61, True),
        (written("wahr,wert\n0,0\n", "{y},{s}"), 61, False),
    ],
)
def test_a_first_case_whose_score_is_zero_is_kept(text, rows, is_asked):
    form = answered(file_of(text), first_row="case")
    assert (len(form.table), "first_row" in form.choices) == (rows, is_asked)


@pytest.mark.parametrize("head", ["Nr;Label;Score\n", "Nr;Wahr;Wert\n", ""])
@pytest.mark.parametrize(
    "last",
    [
        "Mittelwert;0,33;0,41",
        "Moyenne;33,3%;",
        "Summe;20;24,6\nMittelwert;0,333333333333333;0,41\nAnzahl;60;60",
        "Summe;20;24,6\nAUC;;0,9",
        "Mittelwert;0;0,41",
        "Mean;0,33;0,41\nStreuung;0,47;0,29",
    ],
)
def test_a_word_among_numbers_starts_a_summary_in_any_language(head, last):
    text = written(head, "{n};{y};{comma}") + last
    assert_is_clean(text)
    assert rows_below(text) == len(last.splitlines())


@pytest.mark.parametrize(
    "text",
    [
        CLEAN + "2,0.5\n",
        "truth,score\n" + "0,0.1\n" * 12 + "1,0.8\n1,0.7\n2,0.9\n",
        written("truth,visits,score\n", "{y},{coin},{s}") + "1,30,0.5\n",
        written("wahr,baum\n", "{y},{coin}") + "1,0.5\n",
    ],
    ids=["a rare class", "the next class", "a feature's sum", "a score at the mean"],
)
def test_a_last_case_with_a_new_number_is_no_summary(text):
    assert rows_below(text) == 0


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (written("Nr;truth;score\n", "{n};{y};{comma}") + ";20;0,41", "class “20”"),
        (written("truth,pred\n", "{y},{said}") + "20,23", "class “20”"),
        (written("truth,score\n", "{y},{s}", WORDS) + "Error rate,0.2", "class “Error rate”"),
        (written("truth,score,\n", "{y},0,{n1}"), "has no heading"),
        ("1,0.5\n" * 6 + CLEAN, "another block"),
    ],
    ids=["bare totals", "bare sums", "an unknown summary", "bare decimal commas", "rows above"],
)
def test_a_table_that_may_be_misread_asks_to_be_checked(text, doubt):
    assert doubt in " ".join(answered(file_of(text)).doubts)
