"""Statistics only warn."""

import pytest

from threshold_lab.predictions.limits import say
from threshold_lab.predictions.warnings import warnings_of

from ..files import CLEAN, mapped, written

ONE = {"positive": "1"}
WARNED = {
    "ROC AUC is under 0.5": (written("truth,score\n", "{y},{rest}"), {}),
    "matches “truth” perfectly": (written("truth,score\n", "{said},{s}"), {}),
    "matches “y” perfectly": (written("y,pred\n", "{y},{y}"), {}),
    "ROC AUC need negative cases": (written("truth,score\n", "1,{s}"), {}),
    "need positive cases, so they are undefined": (written("truth,pred\n", "0,{said}"), {}),
    "confidence in whichever class": (written("truth,pred,score\n", "{y},{said},{sure}"), {}),
    "they are never its false positives": (
        written("truth,pred\n", "{y},{said}", ("no", "yes")) + "no,\nno,unsure\n",
        {"blanks": "wrong"},
    ),
    "such as “oops”": (CLEAN + "1,oops\n", {}),
    "count as negative: “0”, “Unsure”": (CLEAN + "Unsure,0.6\n1,0.7\n", ONE),
    "most of them are of one class": (CLEAN + "1,\n" * 12 + "0,\n", {}),
    "joined on different indexes": (CLEAN + "1,\n0,\n0,\n,0.2\n,0.5\n,0.7\n" * 20, {}),
    "on different indexes": ("y,pred\n" + "1,1\n0,1\n1,\n0,\n,1\n,0\n" * 3, {"blanks": "omit"}),
    "The score -999 lies far": (CLEAN + "1,-999\n0,-999\n", {}),
    "such as 36, have none": ("truth,score\n1,90%\n1,70%\n0,20%\n0,10%\n1,36\n", {}),
    "“weight” is ignored": (written("truth,score,weight\n", "{y},{s},{age}.5"), {}),
    "“n” is ignored": (written("truth,score,n\n", "{y},{s},{age}"), {"counts": "none"}),
    "every value of “set”": (
        written("truth,score,set\n", "{y},{s},{coin}"),
        {"part": say("all_rows")},
    ),
    "appears exactly once": ("actual,predicted,people\n0,0,90\n0,1,4\n1,0,2\n1,1,7\n", {}),
    "without a prediction are left out": ("y,pred\n1,1\n0,1\n1,\n0,0\n", {"blanks": "omit"}),
}


def warnings(text, **answers):
    form, model = mapped(text, **answers)
    return [*form.warnings, *warnings_of(form.mapping, model)]


@pytest.mark.parametrize("warning", WARNED)
def test_what_looks_wrong_is_pointed_out(warning):
    text, answers = WARNED[warning]
    assert sum(warning in found for found in warnings(text, **answers)) == 1


@pytest.mark.parametrize(
    "text",
    [
        CLEAN + "1,NA\n",
        written("id,truth,score,pred\n", "{n},{y},{s},{said}"),
        written("truth,pred\n", "{y},{said}"),
        "truth,score\n1,90%\n1,15%\n0,20%\n0,10%\n1,0.36\n",
    ],
)
def test_an_ordinary_file_gets_no_warning(text):
    assert warnings(text) == []
