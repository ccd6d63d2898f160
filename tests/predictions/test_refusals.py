"""A file that cannot be used is turned away with its cause."""

import io
import zipfile

import numpy as np
import pandas as pd
import polars as pl
import pytest
from sklearn.metrics import classification_report

from threshold_lab.predictions import limits
from threshold_lab.predictions.limits import Refusal

from ..files import ACTUAL, CLEAN, SCORES, opened, read, workbook, written


def archive(content):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr("member", content)
    return data.getvalue()


LONG = {"truth": ACTUAL * 2, "score": SCORES * 2}
FRAME = pd.DataFrame({"truth": map(int, ACTUAL), "score": SCORES})
PAIRS = list(zip(map(int, ACTUAL), SCORES, strict=True))
SAID = (FRAME.score >= 0.5).astype(int)
REPORT = pd.DataFrame(classification_report(FRAME.truth, SAID, output_dict=True))
BAR = "+-----+-----+\n"
REFUSED = {
    "report": ("Results:\n" + classification_report(FRAME.truth, SAID), "classification report"),
    "report as a frame": (REPORT.to_csv(), "classification report"),
    "report as an upright frame": (REPORT.T.to_csv(), "classification report"),
    "Spark's preview": (
        written(f"{BAR}|label|score|\n{BAR}", "|{y}|{s}|") + BAR + "only showing top 60 rows\n",
        "printed preview",
    ),
    "transposed, long": (pd.concat([FRAME] * 4).T.to_csv(), "transpose the table"),
    "list of tuples": (str(PAIRS), "printed Python"),
    "a tuple a line": (written("", "({y}, {s})"), "printed Python"),
    "two lists": (f"y = {FRAME.truth.tolist()}\ns = {SCORES}", "printed Python"),
    "printed array": (str(np.array(PAIRS)), "printed Python"),
    "printed dict": (str(FRAME.to_dict("list")), "printed Python"),
    "lines in quotes": (written('"truth,score"\n', '"{y},{s}"'), "whole rows into one cell"),
    "lines in cells": (
        workbook(Data=[[line] for line in CLEAN.split()]),
        "whole rows into one cell",
    ),
    "some lines in quotes": (
        written("truth,score,text\n", "{y},{s},fine") + '"1,0.5,""Hi, you"""\n',
        "whole rows into one cell",
    ),
    "one column of decimal commas": (written("score\n", '"{comma}"'), "Only one column"),
    "pandas' preview": (str(pd.DataFrame(LONG)), "printed preview"),
    "narrow preview": (str(pd.DataFrame({"y": [0, 1] * 40, "s": 0.25})), "printed preview"),
    "Jupyter's preview": (CLEAN.replace(",", "\t") + "...\t...\n1\t0.5\n", "printed preview"),
    "Polars' preview": (str(pl.DataFrame(LONG)), "printed preview"),
    "a tibble's preview": (CLEAN.replace(",", " ") + "# i 140 more rows\n", "printed preview"),
    "empty": (b"", "is empty"),
    "only spaces": (" \n\n", "is empty"),
    "empty workbook": (workbook(Data=[]), "is empty"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "is a picture"),
    "NUL": (CLEAN + "1,0.5\0\n", "NUL characters"),
    "other archive": (archive(CLEAN), "not an xlsx workbook"),
    "cut workbook": (workbook(Data=[[1, 2]])[:300], "not an xlsx workbook"),
    "one column": (written("score\n", "{s}"), "Only one column"),
    "one column, a stray comma": (written("score\n", "{s}") + "0,5\n", "Only one column"),
    "only a header": ("truth,score\n", "no complete rows"),
    "no row has both": ("truth,score\n1,NA\n0,NA\n,0.3\n,0.4\n", "No row has both"),
    "bare decimal commas": (
        written("truth,score\n", "{y},{comma}"),
        r"more cells .* “0 \| 0 \| \d+”",
    ),
    "bare decimal commas, id": (written("id,score,truth\n", "{n},{comma},{y}"), "more cells"),
    "one long row": (CLEAN + "1,0,5\n", "more cells .* “1 . 0 . 5”"),
    "open quote among notes": (
        'truth,score,note\n1,.9,"a\nb"\n0,.1,c\n1,.8,"d\n0,.2,e\n',
        "never closed",
    ),
    "both decimal marks": ("truth;score\n1;0,9\n0;0.2\n", "comma in 0,9"),
    "huge": (CLEAN + "1,1e200\n", "beyond 1e100"),
    "classes": (written("truth,score\n", "c{n},{s}"), "more than 50 different"),
    "columns": (written("", "{y}" + ",{s}" * 200), "more than 200 columns"),
    "workbook columns": (workbook(Data=[[1] * 201]), "more than 200 columns"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_refusal_names_the_cause(fault):
    file, cause = REFUSED[fault]
    with pytest.raises(Refusal, match=cause):
        opened(file)


def test_a_file_over_the_size_limit():
    with pytest.raises(Refusal, match="over 100 MB"):
        read(bytes(limits.MEGABYTES * 2**20 + 1))


def test_a_small_archive_that_unpacks_to_too_much():
    with pytest.raises(Refusal, match="unpacks to more than 100 MB"):
        read(archive(bytes(limits.MEGABYTES * 2**20 + 1)))


def test_the_row_limit_is_exact(monkeypatch):
    monkeypatch.setattr(limits, "ROWS", 60)
    assert len(read(CLEAN)) == 60
    for file in ((CLEAN + "1,0.5\n").encode(), workbook(Data=[[1, 0.5]] * 300)):
        with pytest.raises(Refusal, match="more than 60 rows"):
            read(file)
