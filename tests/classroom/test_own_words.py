"""An instructor's words appear as they were typed, and a key tells its own sheet's stories."""

import io
import re
import tomllib
import zipfile
from html import unescape

import pytest

from threshold_lab.classroom.homework import homework_file
from threshold_lab.classroom.homework.gift import quiz
from threshold_lab.classroom.homework.qti import package
from threshold_lab.classroom.homework.worksheets import Homework
from threshold_lab.lessons import load
from threshold_lab.teaching.editions import NEWEST
from threshold_lab.teaching.practice import turn
from threshold_lab.teaching.query import Query

from ..own import LOANS, MEDICINE, linked
from ..visit import COURSE, visit, words

# Each phrase has one word that no other text has, by which it is found in any letter case.
NAMES = {
    "case": ["mRNA sample of Zurich", "mRNA samples of Zurich"],
    "positive": ["patient with HIV", "patients with HIV"],
    "negative": ["p53 donor of McKay", "p53 donors of McKay"],
    "flagged": "sent to St Olave's ICU",
    "passed": "told to see a GP in Leeds",
    "judge": "an ELISA test by Roche",
    "score": "β-hCG level in Quebec",
}
SIGNS = {
    "case": ["*x* <b> Zurich_1_", "*xs* <b> Zurich_1_"],
    "positive": ["C# {HIV} a=b", "C# {HIV} as=b"],
    "negative": ["1. McKay|~50%", "1. McKays|~50%"],
    "flagged": "[x](y) Olave -> `z`",
    "passed": r"R&D: Leeds\n &amp;",
    "judge": '# "Roche" {{7*7}}',
    "score": "$1 Quebec // ::",
}
MARKERS = re.compile("zurich|hiv(?![a-z])|mckay|olave|leeds|roche|quebec", re.I)
AT_A_SENTENCES_START = ("patient", "sent", "told", "an ")


def altered(text, typed):
    """The places where one of these phrases occurs in any other form."""
    phrases = [
        form for each in typed.values() for form in ([each] if isinstance(each, str) else each)
    ]
    phrases += [p[0].upper() + p[1:] for p in phrases if p.startswith(AT_A_SENTENCES_START)]
    for phrase in sorted(phrases, key=len, reverse=True):
        text = text.replace(phrase, "…")
    return [text[max(0, at.start() - 30) : at.end() + 30] for at in MARKERS.finditer(text)]


def from_gift(text):
    return words(re.sub(r"\\(.)", r"\1", text))


def from_qti(content):
    """Its texts are HTML inside XML, or else plain text inside XML."""
    with zipfile.ZipFile(io.BytesIO(content)) as files:
        xml = "".join(files.read(name).decode() for name in files.namelist())
    texts = re.findall(r"<mattext([^>]*)>(.*?)</mattext>", xml, re.S)
    return " ".join(words(unescape(t)) if "html" in kind else unescape(t) for kind, t in texts)


@pytest.mark.parametrize("typed", [NAMES, SIGNS], ids=["names", "signs"])
def test_every_skill_keeps_the_words_in_practice_on_paper_and_in_quizzes(typed):
    story = linked(LOANS | typed)
    turns = [turn(COURSE, 3, 1, story=story, only=id, edition=NEWEST) for id in COURSE.skills]
    homework = Homework(COURSE, ("accuracy",), len(turns), 1, 3, COURSE.scenario(story), NEWEST)
    vars(homework)["worksheets"] = {"A": turns}
    texts = {
        "worksheet": words(homework.worksheet()),
        "key": words(homework.key()),
        "GIFT": from_gift(quiz(homework)),
        "QTI": from_qti(package(homework)),
    }
    assert all(typed["positive"][1] in text for text in texts.values())
    for id in COURSE.skills:
        link = f"practice?story={story}&skill={id}&seed=3&edition={NEWEST}"
        texts[id] = f"{visit(link).text()} {visit(f'{link}&reveal=1').text()}"
    found = {where: altered(text, typed) for where, text in texts.items()}
    assert {where: places[:3] for where, places in found.items() if places} == {}


def test_the_check_notices_a_changed_or_shortened_phrase():
    assert not altered("An ELISA test by Roche finds patients with HIV.", NAMES)
    assert len(altered("An elisa test by roche finds HIV. P53 donors of McKay", NAMES)) == 3


def made(course, paper, sheet=""):
    return homework_file(course, paper, Query.parse(f"seed=4&edition={NEWEST}&sheet={sheet}"))


def test_a_sheet_has_its_courses_title_and_its_code_leads_only_to_its_own_key():
    own = load(tomllib.loads(MEDICINE.read_text("utf-8")))
    assert own.own.title in words(made(own, "worksheet").text)
    plain_code, own_code = (made(each, "key").name[4:9] for each in (COURSE, own))
    assert made(own, "key", plain_code) == made(COURSE, "key") != made(own, "key")
    assert made(own, "key", own_code) == made(own, "key")
    assert made(COURSE, "key", own_code) is None
    assert made(load(own.own.values | {"scenarios": {"screening": LOANS}}), "key", own_code) is None
