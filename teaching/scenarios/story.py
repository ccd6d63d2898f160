"""A story's own words for the cases, the decisions and the four cells."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ...metrics import Matrix
from ..text import display
from ..text.words import literal, say

CELLS = ("tn", "fp", "fn", "tp")
_ONE_IS: str = say.table("one_is")
_MANY_ARE: str = say.table("many_are")


@dataclass(frozen=True)
class Noun:
    one: str
    many: str

    def counted(self, number: float) -> str:
        return f"{display.count(number)} {self.one if number == 1 else self.many}"

    def are(self, number: float) -> str:
        return (_ONE_IS if number == 1 else _MANY_ARE).format(counted=self.counted(number))


@dataclass(frozen=True)
class Story:
    case: Noun
    positive: Noun
    negative: Noun
    flagged: str
    passed: str
    tp: str
    fp: str
    fn: str
    tn: str
    score: str
    judge: str
    nothing: str
    thing: str  # how a case is drawn
    is_swapped: bool = False

    @classmethod
    def of(cls, words: Mapping[str, Any]) -> "Story":
        """A pair of words is a noun. Neutral words stand in for those that are not given."""
        given = {**say.table("neutral"), **words}
        given |= {role: Noun(*word) for role, word in given.items() if isinstance(word, list)}
        return cls(**given)

    def swapped(self) -> "Story":
        """The same story with the other class called positive.

        A story's own words, such as "stopped", go with the act. Neutral words, such as "predicted
        positive", name a place in the matrix, so they stay where they are.
        """
        neutral = say.table("neutral")
        # "Missed" is neutral, but it is a story's own word if the other cells have their own.
        has_own_outcomes = sum(self.outcome(cell) == neutral[cell] for cell in CELLS) <= 1
        places = {"flagged", "passed", *(() if has_own_outcomes else CELLS)}
        words: dict[str, Any] = {"positive": self.negative, "negative": self.positive}
        for one, other in (("flagged", "passed"), ("tp", "tn"), ("fp", "fn")):
            for role, source in ((one, other), (other, one)):
                word = getattr(self, source)
                words[role] = neutral[role] if role in places and word == neutral[source] else word
        return replace(self, **words, is_swapped=not self.is_swapped)

    def literal(self) -> "Story":
        """For a text that will be read as Markdown."""
        nouns: dict[str, Any] = {
            k: Noun(literal(v.one), literal(v.many))
            for k, v in vars(self).items()
            if isinstance(v, Noun)
        }
        texts: dict[str, Any] = {k: literal(v) for k, v in vars(self).items() if isinstance(v, str)}
        return replace(self, **texts | nouns)

    def outcome(self, cell: str) -> str:
        return str(getattr(self, cell))

    def who(self, cell: str) -> Noun:
        return self.positive if cell in ("tp", "fn") else self.negative

    def decision(self, cell: str) -> str:
        return self.flagged if cell in ("tp", "fp") else self.passed

    def sentence(self, matrix: Matrix) -> str:
        return self.sentences([(matrix.tp, matrix.fp, matrix.fn)])[0]

    def sentences(self, counts: Iterable[tuple[float, float, float]]) -> list[str]:
        """What happened, in plain words, for each TP, FP and FN. A slider needs hundreds."""
        flagged, missed = (say.table(f"outcome.{key}").format for key in ("flagged", "missed"))
        none_flagged, none_missed, no_positives = (
            say(f"outcome.{key}", s=self) for key in ("none_flagged", "none_missed", "no_positives")
        )

        def first(tp: float, fp: float) -> str:
            if not tp + fp:
                return none_flagged
            hits, alarms = self.positive.counted(tp), self.negative.counted(fp)
            cases_are = self.case.are(tp + fp)
            return str(flagged(s=self, cases_are=cases_are, hits=hits, false_alarms=alarms))

        def second(tp: float, fn: float) -> str:
            if not fn:
                return none_missed if tp else no_positives
            return str(missed(s=self, missed_are=self.positive.are(fn)))

        return [f"{first(tp, fp)} {second(tp, fn)}" for tp, fp, fn in counts]


def neutral_story(positive: Noun, negative: Noun) -> Story:
    """For cases that come without a story of their own."""
    return Story.of({"positive": positive, "negative": negative})
