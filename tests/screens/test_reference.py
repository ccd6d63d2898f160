"""The reference page's code runs, agrees with ours, and is ours."""

import ast
import re
from html import unescape

import numpy as np
import pytest

from threshold_lab import metrics
from threshold_lab.screens.reference import cards
from threshold_lab.teaching.terms import terms
from threshold_lab.widgets.formula import typeset

from ..visit import COURSE, visit

CARDS = cards(COURSE)
OF_LESSONS = {
    name for each in COURSE.lessons.values() for name in each.read("cards").get("cards", {})
}
each_card = pytest.mark.parametrize("name", CARDS)
# A lesson's own card's worked example is computed by `metrics`, and is held to its snippet below.
each_core_card = pytest.mark.parametrize("name", [name for name in CARDS if name not in OF_LESSONS])


def ours(name, example):
    actual, predicted, scores = map(example.get, ("actual", "predicted", "scores"))
    match name:
        case "roc_auc" | "average_precision":
            return getattr(metrics, name)(actual, scores)
        case "averages":
            return metrics.average(metrics.multiclass_matrix(actual, predicted, 3), "f1", "macro")
        case "top_k":
            return metrics.top_k_accuracy(actual, scores, 2)
        case "wilson":
            return metrics.wilson_interval(example["part"], example["whole"])
        case "reliability":
            return metrics.reliability(actual, scores, 2).proportion_positive
    m = metrics.confusion_matrix(actual, predicted)
    special = {
        "matrix": [[m.tn, m.fp], [m.fn, m.tp]],
        "cost": m.expected_cost(1, 5),
        "f_beta": m.f_beta(2),
    }
    return special[name] if name in special else getattr(m, name)


@each_core_card
def test_the_snippet_prints_what_our_metric_gives(name, capsys):
    example = {}
    exec(CARDS[name].snippet, example)
    np.testing.assert_allclose(ast.literal_eval(capsys.readouterr().out), ours(name, example))


@each_core_card
def test_the_source_is_that_of_the_cards_own_metric(name):
    assert name in ast.parse(CARDS[name].source).body[0].name + "s"


def test_the_page_shows_each_card_with_its_code_and_lesson():
    html = unescape(visit("reference").parts["text"].html)
    for name, card in CARDS.items():
        shown = html.split(f'<article id="{name}"')[1].split("</article>")[0]
        wanted = [
            card.source,
            card.snippet,
            unescape(typeset(card.formula)),
            card.misleads,
            f'href="{COURSE.step(card.shown_in).link}&reveal=1"',
            *card.worked_example,
        ]
        assert [text for text in wanted if text not in shown] == []


@each_card
def test_the_worked_example_ends_on_what_the_snippet_prints(name, capsys):
    exec(CARDS[name].snippet, {})
    printed = np.ravel(ast.literal_eval(capsys.readouterr().out))
    numbers = re.findall(r"(\d+(?:\.\d+)?)(%?)", CARDS[name].worked_example[1])
    shown = [float(number) / (100 if sign else 1) for number, sign in numbers]
    np.testing.assert_allclose(shown[-len(printed) :], printed, atol=0.0006)


@each_card
def test_a_cards_link_opens_its_step_with_nothing_hidden(name):
    page = visit(f"{COURSE.step(CARDS[name].shown_in).link}&reveal=1")
    assert (page.live["veil"], page.frame.get("solved", "yes")) == ("nothing", "yes")


def test_the_glossary_has_every_name_in_order_and_no_link_leads_nowhere():
    html = visit("reference").parts["text"].html
    glossary = html.partition('id="glossary"')[2]
    listed = [unescape(name).lower() for name in re.findall("<dt>(.*?)</dt>", glossary)]
    assert listed == sorted(listed)
    assert {term.name.lower() for term in terms(COURSE)} | {"ppv", "hit rate"} <= set(listed)
    ids = re.findall(r' id="(.*?)"', html)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#(.*?)"', html)) <= set(ids)
