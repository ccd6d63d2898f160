"""Homework as quiz items that belong to no format. `gift` and `qti` write them out."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from html import escape
from typing import NamedTuple

from ...teaching.own.question import OwnNumber
from ...teaching.questions.fill_matrix import FillMatrix
from ...teaching.questions.question import Choose, Question
from ...teaching.questions.set_threshold import SetThreshold
from ...teaching.questions.several_parts import SeveralParts
from ...teaching.questions.type_number import TOLERANCE, TypeNumber
from ...teaching.random_numbers.dice import Dice
from ...teaching.scenarios.story import CELLS
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.exhibit import exhibits
from ...widgets.markup import markdown
from .worksheets import Homework

say = Words(__file__)
OPTIONS = 7
SPARE_RANGES = ((30, 200), (250, 480), (520, 680), (720, 970))  # in thousandths


class Answer(NamedTuple):
    text: str  # an option, or a number in digits
    is_right: bool
    feedback: str


@dataclass(frozen=True)
class Item:
    """Only the stem is HTML. All else is plain text."""

    title: str
    stem: str
    answers: tuple[Answer, ...]
    solution: str
    tolerance: float | None  # of a typed number; None for multiple choice


def _item(
    title: str,
    question: Question,
    answers: Iterable[tuple[str, str]],
    instruction: str = "",
    tolerance: float | None = None,
) -> Item:
    """Each answer comes with why it is wrong; a right one has no reason."""
    # As a plain string, or `replace` would escape the new tag.
    given = str(markdown(question.given)).replace("<table>", '<table border="1" cellpadding="6">')
    given += str(exhibits(question.exhibits, exported=True))
    stem = f"{given}<p>{escape(f'{question.prompt} {instruction}'.strip(), quote=False)}</p>"
    marked = tuple(Answer(text, not why, why or say("quiz.right")) for text, why in answers)
    equations = (f"{equation}." for equation in question.working.splitlines())
    return Item(title, stem, marked, " ".join([question.solution, *equations]).strip(), tolerance)


def _digits(values: Iterable[tuple[float, str]]) -> list[tuple[str, str]]:
    return [(display.plain(round(value, 4)), why) for value, why in values]


def _padded(question: TypeNumber, values: list[tuple[float, str]]) -> list[tuple[float, str]]:
    """0%, four other proportions, 100% and "undefined", whichever of them is right."""
    dice, options = Dice("gift", question.given), list(values)  # released seeds hold this name
    spares = [dice.between(low, high) / 1000 for low, high in SPARE_RANGES]
    for spare in (math.nan, 0.0, 1.0, *spares):
        if len(options) < OPTIONS and not any(question.matches(spare, v) for v, _ in options):
            options.append((spare, say("quiz.defined" if math.isnan(spare) else "quiz.spare")))
    return sorted(options, key=lambda option: math.inf if math.isnan(option[0]) else option[0])


def _typed(title: str, question: TypeNumber, may_be_undefined: bool) -> Item:
    values = [(question.value, ""), *((value, slip.why) for value, slip in question.routes)]
    # A numerical question cannot take "undefined". It is offered where it is wrong too.
    if may_be_undefined:
        options = ((question.show(value), why) for value, why in _padded(question, values))
        return _item(title, question, options)
    if question.is_count:
        return _item(title, question, _digits(values), tolerance=0)
    if question.unit == "amount":
        return _item(title, question, _digits(values), tolerance=TOLERANCE)
    percents = _digits((100 * value, why) for value, why in values)
    return _item(title, question, percents, say("quiz.percent"), 100 * TOLERANCE)


def _cells(title: str, question: FillMatrix) -> Iterator[Item]:
    """A numerical question has one blank, so a matrix becomes four."""
    for cell in CELLS:
        values = {getattr(question.matrix, cell): ""}
        for wrong, slip in question.routes().items():
            values.setdefault(getattr(wrong, cell), slip.why)
        instruction = say("quiz.cell", cell=cell.upper())
        yield _item(f"{title} ({cell.upper()})", question, _digits(values.items()), instruction, 0)


def _parts(title: str, question: SeveralParts) -> Iterator[Item]:
    """Each part becomes a question that repeats the facts, and so is marked on its own."""
    for letter, part in question.lettered.items():
        solution = f"{question.solution} {part.solution}".strip()
        alone = replace(part, given=question.given, exhibits=question.exhibits, solution=solution)
        yield from _items(f"{title} ({letter})", alone)


def _items(title: str, question: Question, may_be_undefined: bool = False) -> Iterator[Item]:
    match question:
        case SeveralParts():
            yield from _parts(title, question)
        case OwnNumber():
            instruction = say("quiz.own_percent") if question.is_percent else ""
            right = [(display.plain(question.value), "")]
            yield _item(title, question, right, instruction, question.within)
        case Choose():
            options = (
                (each.text, (each.slip.why or say("quiz.wrong")) if each.slip else "")
                for each in question.options
            )
            yield _item(title, question, options)
        case TypeNumber():
            yield _typed(title, question, may_be_undefined)
        case FillMatrix():
            yield from _cells(title, question)
        case SetThreshold():
            values = [(value, slip.why if slip else "") for value, slip in question.slips.items()]
            values.sort(key=lambda value: bool(value[1]))
            yield _item(title, question, _digits(values), say("quiz.threshold"), 0)


def _variant(homework: Homework, letter: str) -> Iterator[Item]:
    turns = homework.worksheets[letter]
    for number, (name, question) in enumerate(homework.questions(letter), 1):
        may_be_undefined = number <= len(turns) and turns[number - 1].skill.may_be_undefined
        yield from _items(f"{letter}{number:02} {name}", question, may_be_undefined)


def quiz_items(homework: Homework) -> dict[str, list[Item]]:
    """By the variant's letter."""
    return {letter: list(_variant(homework, letter)) for letter in homework.worksheets}
