"""Formats other than delimited text, and the account of every row."""

import csv
import gzip
import io
import json
import pickle
import re
import sys
import tarfile

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyarrow import parquet

from threshold_lab.predictions.formats.delimited import split
from threshold_lab.predictions.limits import Refusal

from ..files import CLEAN, answered, cells, file_of, read, workbook

TRUTH, SCORE = ["0", "1", "0", "1"], ["0.2", "0.9", "0.4", "0.7"]
PAIRS = list(zip(TRUTH, SCORE, strict=True))
RECORDS = [{"truth": int(y), "score": float(s)} for y, s in PAIRS]
SHEET = [["truth", "score"], *([*record.values()] for record in RECORDS)]


def lines(head, row):
    return head + "".join(row.format(y=y, s=s) + "\n" for y, s in PAIRS)


def as_parquet(table):
    parquet.write_table(table, data := io.BytesIO())
    return data.getvalue()


def as_json_lines(records):
    return "\n".join(map(json.dumps, records))


def edited(data, edit):
    book = openpyxl.load_workbook(io.BytesIO(data))
    edit(book)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


FORMATS = {
    "Parquet": as_parquet(pa.Table.from_pylist(RECORDS)),
    "Parquet, categories": as_parquet(
        pa.table({"truth": pa.array(TRUTH).dictionary_encode(), "score": SCORE})
    ),
    "JSON Lines": as_json_lines(RECORDS),
    "JSON Lines with text": as_json_lines({"a, b": "x, y: {z}"} | record for record in RECORDS),
    "JSON Lines, keys in any order": as_json_lines(
        {"id": n} | dict(sorted(record.items(), reverse=n % 2)) for n, record in enumerate(RECORDS)
    ),
    "JSON Lines, gzip": gzip.compress(as_json_lines(RECORDS).encode()),
    "JSON records": json.dumps(RECORDS, indent=2),
    "JSON records under a key": json.dumps({"model": "forest", "cases": RECORDS}),
    "JSON columns": json.dumps({"truth": TRUTH, "score": SCORE}),
    "JSON as pandas writes it": pd.DataFrame(RECORDS).to_json(),
    "JSON, split": pd.DataFrame(RECORDS).to_json(orient="split"),
    "JSON Lines below a comment": "// run 7\n" + as_json_lines(RECORDS),
    "JSON with a NUL": json.dumps([{"note": "a\0b"} | record for record in RECORDS]),
    "JSON rows": json.dumps(SHEET),
    "gzip": gzip.compress(lines("truth,score\n", "{y},{s}").encode()),
    "Markdown": lines("Hi, all\n\n| **truth** | score |\n|:-|--:|\n", "| {y} | {s} |") + "\nBye",
    "Markdown, no frame": lines("truth | score\n--- | ---\n", "{y} | {s}"),
    "psql": lines(" truth | score\n-------+------\n", " {y} | {s}") + "(4 rows)\n",
    "grid": lines("+--+--+\n| truth | score |\n+==+==+\n", "| {y} | {s} |\n+--+--+"),
    "ARFF": lines(
        "% run\n@relation r\n@attribute 'a note' string\n@ATTRIBUTE truth {0,1}\n"
        "@attribute score real\n@data\n",
        "'it\\'s, so', {y},{s}\n% aside".replace(" {y}", "'{y}'"),
    ),
    "Orange": lines("truth\tscore\tx\n0 1\tcontinuous\tc\nclass\tmeta\t\n", "{y}\t{s}\t5"),
    "code fence": lines("```csv\ntruth,score\n", "{y},{s}") + "```\n",
    "units": lines("truth,score\n(0/1),(probability)\n", "{y},{s}"),
    "brackets": lines("truth,score\n", "{y},[{s}]"),
    "tensors": lines("truth,score\n", "{y},tensor([{s}])"),
    "padded with spaces": lines("  truth   score \r\n", "  {y}    {s}  \r"),
    "stray quotes": 'text,truth,score\n"So,0,0.2\n"a, b",1,0.9\n6" nail,0,0.4\nc,1,0.7\n',
    "side note": workbook(Data=[SHEET[0], [*SHEET[1], None, "cut", 0.5], *SHEET[2:]]),
}


@pytest.mark.parametrize("kind", FORMATS)
def test_a_format_gives_the_same_cells(kind):
    found = cells(FORMATS[kind])
    assert (found["truth"], found["score"]) == (TRUTH, SCORE)


@pytest.mark.parametrize(
    "file",
    [
        lines("truth,p\n", '{y},"[0.5, {s}]"'),
        lines("truth,p\n", "{y},[0.5  {s} ]"),
        lines("truth,p\n", '{y},"[np.float32(0.5), np.float32({s})]"'),
        as_json_lines({"truth": y, "p": [0.5, float(s)]} for y, s in PAIRS),
        as_parquet(
            pa.table(
                {
                    "truth": TRUTH,
                    "p": pa.array([[0.5, float(s)] for s in SCORE], pa.list_(pa.float32(), 2)),
                }
            )
        ),
    ],
    ids=["Python", "NumPy", "NumPy scalars", "JSON Lines", "Parquet"],
)
def test_lists_become_columns(file):
    assert cells(file) == {"truth": TRUTH, "p[0]": ["0.5"] * 4, "p[1]": SCORE}


def test_typed_cells_become_text_and_an_empty_record_is_counted():
    records = [{"ok": True, "out": {"p": [0.1, 0.9]}}, {}, {"ok": False, "out": None}]
    file = as_json_lines(records)
    assert cells(file) == {
        "ok": ["true", "", "false"],
        "out.p[0]": ["0.1", "", ""],
        "out.p[1]": ["0.9", "", ""],
    }
    assert len(read(file)) == 3


def test_pictures_and_long_lists_do_not_stop_a_file():
    extra = {"image": [b"\xff\xd8"] * 4, "vector": [[0.5] * 300] * 4}
    table = read(as_parquet(pa.table({"truth": TRUTH, "score": SCORE, **extra})))
    assert [bool(column.sample) for column in table.columns] == [True, True, False, True]


@pytest.mark.parametrize(
    "text",
    [
        "inst# actual predicted error distribution (id)\n"
        " 1  1:no  1:no      *0.8,0.2 (7)\n 2  2:oh yes  1:no  +  *0.6,0.4 (8)\n",
        "inst#,actual,predicted,error,distribution,,id\n"
        "1,1:no,1:no,,*0.8,0.2,7\n2,'2:oh yes',1:no,+,*0.6,0.4,8\n",
        "inst#,    actual, predicted, error, probability distribution\n"
        " 1  1:no  1:no      *0.8  0.2\n 2  2:oh yes  1:no  +  *0.6  0.4\n",
    ],
    ids=["plain", "CSV", "old"],
)
def test_weka_distributions_among_its_other_output(text):
    found = cells(
        f"Scheme: J48\n=== Predictions on test data ===\n\n{text}\n=== Summary ===\nKappa 0"
    )
    assert (found["actual"], found["error"]) == (["1:no", "2:oh yes"], ["", "+"])
    assert (found["prob_1:no"], found["prob_2:oh yes"]) == (["0.8", "0.6"], ["0.2", "0.4"])


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (
            'truth,score,note\n1,.9,"a\nb"\n0,.1,c\n',
            r"part of the row above \(1 in all, first in row 2",
        ),
        (FORMATS["stray quotes"], "not closed"),
        ("Run 7\n" + CLEAN, "above the table .*1 in all.*“Run 7”"),
        (CLEAN + CLEAN, "repeat the headings .*1 in all"),
        (FORMATS["psql"], "below the table.*1 in all"),
        (CLEAN + "Total,25.1\n", "below the table.*“Total . 25.1”"),
        (lines("truth;score\n", "болен{y};{s}").encode("cp1251"), "read as Windows-1251"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_is_joined_or_skipped_is_noted(text, note):
    [found] = read(text).notes
    assert re.search(note, found)


def test_a_hidden_sheet_is_not_opened():
    data = workbook(shown=SHEET, test=SHEET + SHEET[1:])
    file = file_of(edited(data, lambda book: setattr(book["test"], "sheet_state", "hidden")))
    assert [sheet.name for sheet in file.sheets] == ["shown"]


def test_a_sheet_that_cannot_be_read_says_why_and_another_can_be_chosen():
    file = file_of(workbook(train=SHEET, test=[[1] * 201] * 3))
    assert "more than 200 columns" in answered(file).problem
    assert len(answered(file, sheet="train").mapping.table) == 4


def test_a_null_in_a_list_shifts_no_score():
    file = as_json_lines([{"y": 0, "p": [None, 0.1]}, {"y": 1, "p": [0.2, 0.8]}])
    assert cells(file) == {"y": ["0", "1"], "p[0]": ["nan", "0.2"], "p[1]": ["0.1", "0.8"]}


def test_without_pyarrow_parquet_is_refused_with_advice(monkeypatch):
    monkeypatch.setitem(sys.modules, "threshold_lab.predictions.formats.parquet", None)
    with pytest.raises(Refusal, match="cannot be read inside a browser"):
        read(FORMATS["Parquet"])


@given(
    st.lists(st.lists(st.text('ab ,;"é', max_size=70), min_size=3, max_size=3), min_size=1),
    st.sampled_from(",;\t "),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_cells_are_split_as_the_csv_module_wrote_them(rows, separator, quoting):
    rows, text = [[f"{cell}x" for cell in row] for row in rows], io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n").writerows(rows)
    rows = [[cell.strip() for cell in row] for row in rows]
    sheet = split(text.getvalue().encode(), separator)
    assert [*map(sheet.row, range(len(sheet)))] == rows
    column = sheet.cells(np.arange(len(sheet)), 1)
    assert [cell.decode().strip() for cell in column] == [row[1] for row in rows]


def test_a_far_cell_in_a_workbook():
    def put(place):
        return edited(workbook(Data=SHEET), lambda book: book.active.__setitem__(place, "x"))

    assert cells(put("XFD3")) == {"truth": TRUTH, "score": SCORE}
    with pytest.raises(Refusal, match="very far"):
        read(put("XFD100000"))


NAMED = {
    "a PDF": b"%PDF-1.7\n1 0 obj",
    "a picture": b"\xff\xd8\xff\xe0",
    r"\.xls,": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "pickle": pickle.dumps(RECORDS),
    "JSON is not a table": json.dumps({"accuracy": 0.9, "model": "forest"}),
    "such as tar": gzip.compress(tarfile.TarInfo("scores.csv").tobuf()),
    "HTML": "<table><tr><td>1, 2",
    "gzip file is damaged": FORMATS["gzip"][:30],
    "Parquet file is damaged": FORMATS["Parquet"][:-9],
    "JSON could not be read near.*high": as_json_lines(RECORDS) + '\n{"score": high}',
    "sparse ARFF": "@relation r\n@attribute a real\n@attribute b real\n@data\n{1 2}\n",
}


@pytest.mark.parametrize("name", NAMED)
def test_what_is_refused_is_named(name):
    with pytest.raises(Refusal, match=name):
        read(NAMED[name])
