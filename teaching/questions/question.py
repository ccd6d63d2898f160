"""One model for every question: a lesson's guess, a check, an exercise, a class vote.

An answer is always a short text, so that it fits in a URL. `mark` judges it.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, ClassVar

from ..scenarios.story import Story
from ..text.words import say
from .typed_numbers import Unreadable


@dataclass(frozen=True)
class Slip:
    """Why someone would give a wrong answer, and which misconception that shows."""

    why: str
    misconception: str | None = None


@dataclass(frozen=True)
class Verdict:
    given: str
    right: bool
    slip: Slip | None = None
    parts: tuple["Verdict", ...] = ()  # for a question of several parts

    @property
    def marks(self) -> int:
        return sum(each.right for each in self.parts or [self])


@dataclass(frozen=True)
class Option:
    text: str
    slip: Slip | None = None  # the right option has none


@dataclass(frozen=True, kw_only=True)
class Question(ABC):
    kind: ClassVar[str]
    is_typed: ClassVar[bool] = True  # otherwise its controls offer every answer that it has
    prompt: str
    given: str = ""  # the facts, in Markdown
    hint: str = ""
    solution: str = ""
    picture: dict[str, Any] = field(default_factory=dict, hash=False)  # of the solution
    told_in: Story | None = None
    working: str = ""  # the solution's equations, one on each line
    # Tables and curves that need no script, as `widgets/exhibit` describes them.
    exhibits: list[dict[str, Any]] = field(default_factory=list, hash=False)
    solution_exhibits: list[dict[str, Any]] = field(default_factory=list, hash=False)
    taught_in: str = ""  # for a part: the name of the step that teaches it

    @property
    def marks(self) -> int:
        """What it is worth in an exam."""
        return 1

    @property
    def wording(self) -> tuple[str, ...]:
        """Two questions with the same wording are the same question."""
        return self.given, self.prompt, repr(self.exhibits)

    @property
    @abstractmethod
    def key(self) -> str:
        """The right answer, as the learner reads it."""

    @abstractmethod
    def mark(self, answer: str) -> Verdict:
        """Judge an answer, or raise Unreadable."""

    def mark_once(self, answer: str) -> tuple[Verdict | None, str]:
        """For an exam, which has no second try: the verdict, and why input could not be read."""
        try:
            return self.mark(answer) if answer else None, ""
        except Unreadable as error:
            return None, str(error)

    def hint_for(self, miss: Verdict) -> str:
        """What fits a mistake that was foreseen, and for any other the question's own hint."""
        is_foreseen = miss.slip in (trap.slip for trap in self.traps())
        return " ".join(
            [miss.slip.why if miss.slip else "", "" if is_foreseen else self.hint]
        ).strip()

    @abstractmethod
    def traps(self) -> list[Verdict]:
        """The wrong answers to expect, the likeliest first."""

    def tells_routes_apart(self) -> bool:
        """Whether an answer shows, beyond doubt, which way it was reached."""
        return True


@dataclass(frozen=True, kw_only=True)
class Choose(Question):
    kind = "choose"
    is_typed = False
    options: tuple[Option, ...]

    @property
    def key(self) -> str:
        return next(option.text for option in self.options if not option.slip)

    def mark(self, answer: str) -> Verdict:
        for number, option in enumerate(self.options, 1):
            if answer == str(number):
                return Verdict(option.text, not option.slip, option.slip)
        raise Unreadable(say("typed.choice"))

    def traps(self) -> list[Verdict]:
        return [Verdict(option.text, False, option.slip) for option in self.options if option.slip]

    def tells_routes_apart(self) -> bool:
        return len({option.text for option in self.options}) == len(self.options)
