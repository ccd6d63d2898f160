"""A lecturer's own question: multiple choice, or a number to type."""

import math
from contextlib import suppress
from dataclasses import dataclass

from ..questions.question import Choose, Option, Slip, Verdict
from ..questions.type_number import TypeNumber
from ..questions.typed_numbers import Unreadable, is_fraction, read_amount, read_proportion
from ..text import display
from .table import Table, say

KEYS = ("question", "options", "correct", "answer", "within", "percent", "explanation")
LONGEST = {"question": 300, "option": 120, "explanation": 600}
MOST_OPTIONS = 6
LARGEST_ANSWER = 10**9


@dataclass(frozen=True, kw_only=True)
class OwnChoice(Choose):
    """The lecturer gives one explanation, and no reason for each wrong option."""

    def mark(self, answer: str) -> Verdict:
        verdict = super().mark(answer)
        return Verdict(verdict.given, verdict.right)

    def traps(self) -> list[Verdict]:
        return []


@dataclass(frozen=True, kw_only=True)
class OwnNumber(TypeNumber):
    """The value and its margin are as the lecturer typed them, so 9.2% has the value 9.2."""

    within: float
    is_percent: bool

    @property
    def unit(self) -> str:
        return "proportion" if self.is_percent else "amount"

    def show(self, value: float) -> str:
        return display.plain(value) + ("%" if self.is_percent else "")

    def _read_percentage(self, answer: str) -> float:
        """Where 0.7% could be correct, a bare 0.7 is read in the way that is nearer the answer."""
        readings = [100 * read_proportion(answer)]
        if self.value - self.within <= 1:
            with suppress(Unreadable):
                readings.append(100 * read_proportion(f"{answer}%"))
        return min(readings, key=lambda reading: abs(reading - self.value))

    def read(self, answer: str) -> float:
        if self.is_percent:
            value = self._read_percentage(answer)
        else:
            value = read_amount(answer, is_whole=self.value.is_integer())
        if math.isnan(value):
            raise Unreadable(say("no_number"))
        # A fraction is rounded before it is marked, so that a tally's label is what was marked.
        return float(f"{value:.{4 if is_fraction(answer) else 12}g}")

    def mark(self, answer: str) -> Verdict:
        given = self.read(answer)
        is_right = round(abs(given - self.value), 12) <= self.within + 1e-12 * abs(self.value)
        return Verdict(self.show(given), is_right)


OwnQuestion = OwnChoice | OwnNumber


def _choice(table: Table, prompt: str, explanation: str) -> OwnChoice:
    texts: list[str] = []
    for listed, name in table.items("options", MOST_OPTIONS):
        if (text := listed.text(name, LONGEST["option"])) in texts and text:
            listed.fault(name, "twice", given=text)
        texts.append(text)
    if len(texts) == 1:
        table.fault("options", "one_option")
    for key in ("answer", "within", "percent"):
        if key in table.values:
            table.fault(key, "not_for_options")
    correct = table.number("correct", 1, len(texts) or MOST_OPTIONS, whole=True)
    options = (Option(text, None if n == correct else Slip("")) for n, text in enumerate(texts, 1))
    return OwnChoice(prompt=prompt, solution=explanation, options=tuple(options))


def _usual_margin(percentage: float) -> float:
    """Half a point would accept 0.3% for 0.7%, so the margin shrinks towards 0% and 100%."""
    return min(0.5, round(min(percentage, 100 - percentage) / 10, 10))


def read_question(table: Table) -> OwnQuestion:
    prompt = table.text("question", LONGEST["question"])
    explanation = table.lines("explanation", LONGEST["explanation"])
    if {"options", "correct"} & table.values.keys():
        return _choice(table, prompt, explanation)
    is_percent = table.flag("percent")
    low, high = (0, 100) if is_percent else (-LARGEST_ANSWER, LARGEST_ANSWER)
    value = float(table.number("answer", low, high))
    return OwnNumber(
        prompt=prompt,
        solution=explanation,
        value=value,
        within=table.number("within", 0, high, _usual_margin(value) if is_percent else 0),
        is_percent=is_percent,
    )
