"""Homework as a Moodle quiz, in the GIFT format."""

import re
from html import escape

from ...teaching.text.words import Words
from .items import Answer, Item, quiz_items
from .worksheets import Homework

say = Words(__file__)


def _text(markup: str) -> str:
    """A blank line would end the question, and these six characters are GIFT's own."""
    # A no-break space stays, because it keeps "FP = 4" on one line.
    line = re.sub(r"[^\S\xa0]+", " ", markup).strip()
    return re.sub(r"([~=#{}:\\])", r"\\\1", line)


def _plain(text: str) -> str:
    """At the start of an option, GIFT would read %50% as a weight and [plain] as a format."""
    return _text(re.sub(r"^[%\[]", lambda sign: f"&#{ord(sign[0])};", escape(text, quote=False)))


def _answer(answer: Answer, tolerance: float | None) -> str:
    if tolerance is None:
        given = f"{'=' if answer.is_right else '~'}{_plain(answer.text)}"
    else:
        given = f"=%{100 * answer.is_right}%{answer.text}:{tolerance:g}"
    return f"\n{given}#{_plain(answer.feedback)}"


def _entry(item: Item) -> str:
    kind = "" if item.tolerance is None else "#"
    answers = "".join(_answer(answer, item.tolerance) for answer in item.answers)
    solution = f"####{_plain(item.solution)}\n" if item.solution else ""
    body = f"{kind}{answers}\n{solution}"
    return f"::{_text(item.title)}::[html]{_text(item.stem)}{{{body}}}"


def quiz(homework: Homework) -> str:
    """One category for each variant."""
    blocks: list[str] = []
    for letter, items in quiz_items(homework).items():
        blocks.append("$CATEGORY: " + say("quiz.category", seed=homework.seed, letter=letter))
        blocks += map(_entry, items)
    return "\n\n".join(blocks) + "\n"
