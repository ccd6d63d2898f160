"""A story's own words for the cases, the decisions and the four cells."""

from dataclasses import dataclass, replace

from metrics import Matrix

from .display import count
from .texts import say

CELLS = ("tn", "fp", "fn", "tp")


@dataclass(frozen=True)
class Noun:
    one: str
    many: str

    def counted(self, number: float) -> str:
        return f"{count(number)} {self.one if number == 1 else self.many}"

    @property
    def brief(self) -> str:
        """The first word: "unsafe" for unsafe pages."""
        return self.many.split()[0]

    def are(self, number: float) -> str:
        return f"{self.counted(number)} {'is' if number == 1 else 'are'}"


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
    judge: str = "a model"
    nothing: str = "nothing"
    is_swapped: bool = False

    def swapped(self) -> "Story":
        """The same story with the other class called positive."""
        return replace(
            self,
            positive=self.negative,
            negative=self.positive,
            flagged=self.passed,
            passed=self.flagged,
            tp=self.tn,
            fp=self.fn,
            fn=self.fp,
            tn=self.tp,
            is_swapped=not self.is_swapped,
        )

    def outcome(self, cell: str) -> str:
        return str(getattr(self, cell))

    def who(self, cell: str) -> Noun:
        return self.positive if cell in ("tp", "fn") else self.negative

    def decision(self, cell: str) -> str:
        return self.flagged if cell in ("tp", "fp") else self.passed

    def sentence(self, matrix: Matrix) -> str:
        """What happened, in plain words."""
        if not matrix.flagged:
            flagged = say("outcome.none_flagged", s=self)
        else:
            flagged = say(
                "outcome.flagged",
                s=self,
                cases_are=self.case.are(matrix.flagged),
                hits=self.positive.counted(matrix.tp),
                false_alarms=self.negative.counted(matrix.fp),
            )
        if not matrix.positives:
            return f"{flagged} {say('outcome.no_positives', s=self)}"
        phrase = "outcome.missed" if matrix.fn else "outcome.none_missed"
        return f"{flagged} {say(phrase, s=self, missed_are=self.positive.are(matrix.fn))}"


def neutral_story(positive: Noun, negative: Noun) -> Story:
    """For cases that come without a story of their own."""
    return Story(
        Noun("case", "cases"),
        positive,
        negative,
        flagged="flagged",
        passed="not flagged",
        tp="found",
        fp="wrongly flagged",
        fn="missed",
        tn="left alone",
        score="score",
    )
