"""Search finds what a student types, with the real library and the real index."""

import json
import re
from html import unescape

from harness.server import ROOT
from threshold_lab.screens import titles
from threshold_lab.screens.search import say
from threshold_lab.screens.search.files import LIBRARY, search_file
from threshold_lab.teaching.terms import terms

from ..needs import needs
from ..node import in_node
from ..visit import COURSE, visit

ENTRIES = json.loads(search_file(COURSE, "search.json"))


def results(queries, fields=("kind", "title")):
    found = in_node(
        """import MiniSearch from "./screens/search/minisearch/minisearch.mjs";
        import { ranking } from "./screens/search/ranking.js";
        const rank = ranking(MiniSearch, entries, ignored.split(" "));
        const found = queries.map((query) => rank(query).map((e) => fields.map((f) => e[f])));
        console.log(JSON.stringify(found));""",
        entries=ENTRIES,
        fields=fields,
        ignored=say("script.ignored"),
        queries=list(queries),
    )
    return dict(zip(queries, found, strict=True))


def first_titles(queries):
    return {query: found and found[0][1].lower() for query, found in results(queries).items()}


def test_other_names_questions_and_typing_mistakes_find_their_term():
    meant = {
        "hit rate": "recall",
        "PPV": "precision",
        "type 1 error": "false positive",
        "Type II error": "false negative",
        "what is recall": "recall",
        "What does recall mean?": "recall",
        "how do I calculate the false positive rate": "false positive rate",
        "precison": "precision",
        "percision formula": "precision",
        "presicion": "precision",
        "prediciton": "prediction",
        "recal formula": "recall",
        "recalib": "recalibration",
        "FDR": "false discovery rate",
        "what is the false discovery rate": "false discovery rate",
        "false omission rate": "false omission rate",
        "youden": "youden's j",
        "specifity": "specificity",
        "confusoin matrix": "confusion matrix",
        "harmonic mean": "harmonic mean",
        "g-mean": "g-mean",
        "tp/(tp+fp)": "precision",
        "TP / (FN + TP)": "recall",
        "2tp/(2tp+fp+fn)": "f1 score",
        "preval": "prevalence",
        "calculator": "calculator",
        "cheat sheet": "cheat sheet",
    }
    assert first_titles(meant) == meant


def test_every_name_of_every_term_finds_that_term_first():
    meant = {name: term.name.lower() for term in terms(COURSE) for name in (term.name, *term.also)}
    assert first_titles(meant) == meant


def test_every_step_and_exercise_is_found_by_its_title():
    wanted = [[e["kind"], e["title"]] for e in ENTRIES if e["kind"] in ("step", "exercise")]
    assert len(wanted) > len(COURSE.skills)
    found = results({title for _, title in wanted})
    assert [each for each in wanted if each not in found[each[1]]] == []


def test_a_term_that_was_not_asked_for_is_not_shown_as_the_answer():
    found = results(["false alarm rate", "false coverage rate"], ["answer"])
    assert "false positive rate" in found["false alarm rate"][0][0]
    assert {answer for (answer,) in found["false coverage rate"]} == {None}


def test_nonsense_finds_nothing():
    assert results(["zzzzqqq", "?!", "what is"]) == {"zzzzqqq": [], "?!": [], "what is": []}


def test_every_result_leads_to_a_page_that_has_its_anchor():
    html = " ".join(entry["html"] + entry.get("answer", "") for entry in ENTRIES)
    for link in map(unescape, set(re.findall(r'href="(.*?)"', html))):
        page, _, anchor = link.partition("#")
        assert page.partition("?")[0] in titles(COURSE)
        if anchor:
            assert any(f'id="{anchor}"' in part.html for part in visit(page).parts.values())


def test_our_copy_of_the_library_is_the_pinned_release_unchanged():
    release = ROOT / "node_modules" / "minisearch" / "dist" / "es" / "index.js"
    needs(release.exists(), "MiniSearch is missing: run npm ci")
    assert (LIBRARY / "minisearch.mjs").read_bytes() == release.read_bytes()
