"""A question of several parts, as exams set them. Each part is marked on its own."""

from dataclasses import dataclass
from string import ascii_lowercase

from ..query import LONGEST
from ..text.words import say
from .question import Question, Slip, Verdict
from .typed_numbers import Unreadable


@dataclass(frozen=True, kw_only=True)
class SeveralParts(Question):
    """The answer is the parts' answers in order, as in 40%;2;0.75."""

    kind = "parts"
    parts: tuple[Question, ...]

    @property
    def lettered(self) -> dict[str, Question]:
        return dict(zip(ascii_lowercase, self.parts, strict=False))

    @property
    def marks(self) -> int:
        return len(self.parts)

    @property
    def longest_field(self) -> int:
        """The most characters for one part, so that the whole answer fits in a query."""
        return LONGEST // len(self.parts) - 1

    @property
    def wording(self) -> tuple[str, ...]:
        return (*super().wording, *(part.prompt for part in self.parts))

    @property
    def key(self) -> str:
        return self._verdict([Verdict(part.key, True) for part in self.parts]).given

    def fields(self, answer: str) -> list[str]:
        """What was entered for each part."""
        entered = [text.strip() for text in answer.split(";")]
        return [*entered, *[""] * len(self.parts)][: len(self.parts)]

    def _verdict(self, verdicts: list[Verdict]) -> Verdict:
        shown = (
            say("parts.one", letter=letter, text=verdict.given or say("parts.blank"))
            for letter, verdict in zip(self.lettered, verdicts, strict=True)
        )
        slips = [verdict.slip for verdict in verdicts if verdict.slip]
        most_telling = max(slips, key=lambda slip: bool(slip.misconception), default=None)
        is_right = all(verdict.right for verdict in verdicts)
        return Verdict("; ".join(shown), is_right, most_telling, tuple(verdicts))

    def mark_once(self, answer: str) -> tuple[Verdict | None, str]:
        """A part that is blank or unreadable loses its own mark, and no other."""
        if answer.count(";") >= len(self.parts):
            return None, say("parts.separator")
        verdicts, problems = [], []
        for (letter, part), text in zip(self.lettered.items(), self.fields(answer), strict=True):
            verdict, problem = part.mark_once(text)
            verdicts.append(verdict or Verdict(text, False, Slip(problem) if problem else None))
            problems += [say("parts.problem", letter=letter, problem=problem)] if problem else []
        return self._verdict(verdicts) if any(self.fields(answer)) else None, " ".join(problems)

    def mark(self, answer: str) -> Verdict:
        verdict, problem = self.mark_once(answer)
        entered = zip(self.lettered, self.fields(answer), strict=True)
        blank = next((letter for letter, text in entered if not text), "")
        if problem or blank or not verdict:
            raise Unreadable(problem or say("parts.empty", letter=blank))
        return verdict

    def traps(self) -> list[Verdict]:
        """Each trap of one part, with the other parts right."""
        right = [Verdict(part.key, True) for part in self.parts]
        return [
            self._verdict([*right[:place], trap, *right[place + 1 :]])
            for place, part in enumerate(self.parts)
            for trap in part.traps()
        ]

    def tells_routes_apart(self) -> bool:
        return all(part.tells_routes_apart() for part in self.parts)
