"""Your data's closer views, against scikit-learn."""

import numpy as np
import pytest
from sklearn import metrics as oracle

from threshold_lab.screens.your_data import say
from threshold_lab.teaching.text import display

from .simulated_page import opened

_DICE = np.random.RandomState(3)
SCORES = _DICE.rand(240).round(3)
TRUTH = (_DICE.rand(240) < SCORES).astype(int)
REGIONS = np.array(["north"] * 200 + ["<b>south"] * 30 + [""] * 10)


def file(**columns):
    rows = [columns, *zip(*columns.values(), strict=True)]
    return opened("\n".join(",".join(map(str, row)) for row in rows))


def grouped_by(page, column):
    return page.asking(view="groups").choose("group", column)


def assert_groups(page, said):
    for place, region in enumerate(["<b>south", "north", ""]):
        truth, flags = TRUTH[region == REGIONS], said[region == REGIONS]
        wanted = {
            "recall": oracle.recall_score(truth, flags),
            "false_positive_rate": 1 - oracle.recall_score(truth, flags, pos_label=0),
            "precision": oracle.precision_score(truth, flags),
            "prevalence": truth.mean(),
        }
        for name, proportion in wanted.items():
            assert page.frame[f"group{place}.{name}"] == display.percent(proportion)


def test_groups_follow_the_threshold():
    page = file(truth=TRUTH, score=SCORES, region=REGIONS, id=range(240))
    assert "by-group" not in page.parts["live"].html
    page = grouped_by(page, "region").asking(threshold="0.37")
    assert_groups(page, SCORES >= 0.37)
    assert "<b>south small 30 cases" in page.text("live")
    assert "north 200 cases" in page.text("live")
    assert "(no group) small 10 cases" in page.text("live")
    assert page.leaks() == set()
    assert "“id” has more than 12 different values" in grouped_by(page, "id").text("live")


def test_two_columns_of_labels_have_kappa_and_groups():
    said = (SCORES >= 0.5).astype(int)
    page = file(truth=TRUTH, pred=said, region=REGIONS)
    assert page.frame["kappa"] == display.decimal(oracle.cohen_kappa_score(TRUTH, said))
    assert_groups(grouped_by(page, "region").only("closer"), said)


def test_kappa_covers_many_classes_and_one_that_is_never_true():
    truth, said = list("aabbbcccca"), list("aabbcccdcb")
    page = file(truth=truth, pred=said)
    assert f"is {display.decimal(oracle.cohen_kappa_score(truth, said))}." in page.text("usage")
    assert say("groups.no_column") in page.asking(view="groups").text("options")


@pytest.mark.parametrize("is_lower", [False, True])
def test_the_top_and_the_losses_hold_in_either_direction(is_lower):
    page = file(truth=TRUTH, score=(1 - SCORES).round(3) if is_lower else SCORES)
    opened_page = page.asking(lower="yes" if is_lower else "no")
    page = opened_page.asking(view="reliability").only("closer")
    assert page.frame["brier"] == display.decimal(oracle.brier_score_loss(TRUTH, SCORES))
    assert page.frame["log_loss"] == display.decimal(oracle.log_loss(TRUTH, SCORES))
    lowest = SCORES <= 0.1
    proportions = " ".join(display.percent(each[lowest].mean()) for each in (SCORES, TRUTH))
    assert f"0 to 10% {lowest.sum()} {proportions}" in page.text("live")

    flagged = SCORES >= 0.85
    page = opened_page.asking(view="top", k=str(flagged.sum())).only("closer")
    assert page.frame["precision_at_k"] == display.percent(oracle.precision_score(TRUTH, flagged))
    assert page.frame["recall_at_k"] == display.percent(oracle.recall_score(TRUTH, flagged))
