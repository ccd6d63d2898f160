"""The published figures of COMPAS, and what the lesson claims of its two doors."""

from itertools import product

import pytest

from threshold_lab.lessons.fairness.figures import COMPAS, NORTH, SOUTH, on_record
from threshold_lab.metrics import from_rates

from ..visit import COURSE, visit

RATES = ("recall", "false_positive_rate", "precision")


def equal(one, other):
    return {name for name in RATES if getattr(one, name) == pytest.approx(getattr(other, name))}


def test_compas_gives_propublicas_tables():
    black, white = COMPAS["black"].at(5), COMPAS["white"].at(5)
    assert (black.tn, black.fp, black.fn, black.tp) == (990, 805, 532, 1369)
    assert (white.tn, white.fp, white.fn, white.tp) == (1139, 349, 461, 505)


def test_compas_is_shown_as_credited_counts_and_speaks_of_arrests():
    page = visit(f"{COURSE.step('fairness/compas').link}&reveal=1")
    shown = [page.frame[f"{group}.{name}"] for name in RATES[1:] for group in COMPAS]
    assert shown == ["44.8%", "23.5%", "63.0%", "59.1%"]
    picture = page.parts["live"].html
    assert "ProPublica" in picture
    assert "arrested again" in picture
    assert [word for word in ("<svg", "thie", "crim", "offend") if word in picture] == []


def test_one_threshold_gives_equal_error_rates_and_a_lower_precision_in_the_south():
    for threshold in NORTH.scores:
        north, south = NORTH.at(threshold), SOUTH.at(threshold)
        assert equal(north, south) == {"recall", "false_positive_rate"}
        assert south.precision < north.precision


def test_no_pair_of_thresholds_makes_all_three_equal():
    pairs = product(NORTH.scores, SOUTH.scores)
    assert max(len(equal(NORTH.at(a), SOUTH.at(b))) for a, b in pairs) == 2


@pytest.mark.parametrize(("specificity", "alike"), [(0.6, 2), (0.999, 2), (1, 3)])
def test_only_a_model_without_wrong_stops_escapes(specificity, alike):
    doors = (from_rates(sensitivity=0.7, specificity=specificity, prevalence=p) for p in (0.4, 0.2))
    assert len(equal(*doors)) == alike


@pytest.mark.parametrize("percent", [25, 50, 75, 100])
def test_the_records_change_the_labels_and_not_the_stops(percent):
    true, filed = NORTH.at(4), on_record(NORTH, percent).at(4)
    assert (filed.predicted_positives, filed.total) == (true.predicted_positives, true.total)
    assert filed.precision == pytest.approx(true.precision * percent / 100)
