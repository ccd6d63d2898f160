"""Read numbers as people type them. Nothing is evaluated: it matches a pattern or is refused."""

import math
import operator
import re
import unicodedata
from functools import reduce

from ...metrics import ratio
from ..text.words import say

_NUMBER = r"(?:\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20})"
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[,.]\d{3}){1,3}")
_SUM = rf"\({_NUMBER}(?:\+{_NUMBER})*\)|{_NUMBER}"
_OVER = "/|÷|outof|of|in"
_PROPORTION = re.compile(rf"(?P<part>{_SUM})(?:(?:{_OVER})(?P<whole>{_SUM})|(?P<sign>%))?")
_AMOUNT = re.compile(
    rf"(?:(?P<minus>[-−–])|\+)?(?P<top>{_NUMBER})(?:[/÷](?P<bottom>{_NUMBER})|(?P<percent>%))?"
)
_UNDEFINED = {"undefined", "undef", "notdefined", "nan", "n/a", "na", "noanswer", "thereisnoanswer"}


class Unreadable(ValueError):
    """Input that is no answer at all, so it costs no attempt."""


def _plain(text: str) -> str:
    """The text without spaces or invisible marks, and with any script's digits as 0 to 9."""
    visible = (c for c in text.lower() if not re.match("Z|C[cf]", unicodedata.category(c)))
    return "".join(str(unicodedata.decimal(character, character)) for character in visible)


def _tidy(text: str) -> str:
    """Of an answer that shows its working, only what follows the last = counts."""
    last = re.split("[=≈~]", _plain(text))[-1]
    tidy = last.removeprefix("about").replace("percent", "%").rstrip(".")
    if not tidy:
        raise Unreadable(say("typed.empty"))
    return tidy


def _number(text: str, *, counted: bool) -> float:
    """Among counts 1,000 is a thousand; elsewhere 76,400 is 76.4."""
    grouped = counted and _GROUPED.fullmatch(text)
    return float(re.sub("[,.]", "", text) if grouped else text.replace(",", "."))


def _total(terms: list[str], *, counted: bool) -> float:
    """Added one by one, as the site's script does. Python's `sum` rounds differently."""
    return reduce(operator.add, (_number(term, counted=counted) for term in terms), 0.0)


def _fraction(part: str, whole: str) -> float:
    """A fraction is of counts, unless one of its numbers can only be a decimal."""
    sides = [side.strip("()").split("+") for side in (part, whole)]
    counted = all(term.isdigit() or _GROUPED.fullmatch(term) for side in sides for term in side)
    top, bottom = (_total(side, counted=counted) for side in sides)
    return ratio(top, bottom) if top <= bottom else math.inf


def is_fraction(text: str) -> bool:
    """Whether an answer that could be read is a fraction, such as "81/106" or "1 in 3"."""
    return bool(re.search(_OVER, _tidy(text)))


def read_proportion(text: str) -> float:
    """A proportion from 0 to 1, or nan. A bare number is a percentage only when it is above 1."""
    tidy = _tidy(text)
    if tidy in _UNDEFINED:
        return math.nan
    match = _PROPORTION.fullmatch(tidy)
    if not match:
        raise Unreadable(say("typed.proportion"))
    if match["whole"]:
        proportion = _fraction(match["part"], match["whole"])
    else:
        part = _total(match["part"].strip("()").split("+"), counted=False)
        proportion = part / 100 if match["sign"] or part > 1 else part
    if proportion > 1:
        raise Unreadable(say("typed.proportion_range"))
    return proportion


def read_count(text: str) -> int:
    tidy = _tidy(text)
    if not re.fullmatch(r"\d{1,12}(?:[.,]0)?", tidy) and not _GROUPED.fullmatch(tidy):
        raise Unreadable(say("typed.count"))
    return int(_number(tidy, counted=True))


def read_amount(text: str, *, is_whole: bool) -> float:
    """A number or a fraction of any size, with a sign. Only in a whole one is 1.250 grouped."""
    match = _AMOUNT.fullmatch(re.sub("[$€£]|dollars?", "", _tidy(text)))
    if not match:
        raise Unreadable(say("typed.amount"))
    top = match["top"]
    amount = _number(top, counted=is_whole or bool(match["bottom"] and "." not in top))
    if match["bottom"]:
        amount = ratio(amount, _number(match["bottom"], counted="." not in match["bottom"]))
    if math.isnan(amount):
        raise Unreadable(say("typed.amount"))
    amount /= 100 if match["percent"] else 1
    # Feedback would otherwise round it, and might then say that the right answer is wrong.
    if is_whole and amount % 1:
        raise Unreadable(say("typed.count"))
    return -amount if match["minus"] else amount
