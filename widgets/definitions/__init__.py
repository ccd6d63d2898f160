"""The first use of a term in a step shows its definition on a tap, or when it has the focus."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from markupsafe import Markup

from ...teaching.authoring.lesson import Lesson
from ...teaching.course import Course
from ...teaching.terms import Term, terms
from ..page import Part

_EXPLAINING_PARTS = ("text", "card", "explanation")
_TAG = re.compile(r"(<[^>]*>)")
_NAME_OF_TAG = re.compile(r"<(/?)(\w+)")
_EMPTY_TAGS = ("br", "hr", "img", "input", "col")
# Explanations and feedback. A definition inside a question or its options could give the answer.
_IS_EXPLANATION = re.compile(r'class="[^"]*\b(story|after|takeaways|feedback|why)\b')
_IS_LEFT_ALONE = re.compile(
    r'<(a|button|dl|label|math|summary|svg|table)\b|class="(unseen|aims)|aria-hidden="true"'
)
_MARKED = Markup('<span class="term" tabindex="0" data-definition="{}">{}</span>').format


@cache
def _terms_by_name(course: Course, lesson: Lesson) -> dict[str, Term]:
    """An elective's terms, such as "relevant", are ordinary words in the other lessons."""
    known = [t for t in terms(course) if t.step.lesson is lesson or not t.step.lesson.audience]
    # So are many of the other names, such as "miss", unless they are abbreviations.
    abbreviations = {name: term for term in known for name in term.also if name.isupper()}
    by_name = abbreviations | {term.name: term for term in known}
    return {name.lower(): term for name, term in by_name.items()}


@cache
def _pattern(course: Course, lesson: Lesson) -> re.Pattern[str]:
    """The longest name comes first, so that "F1 score" is not taken for "score"."""
    names = sorted(_terms_by_name(course, lesson), key=len, reverse=True)
    return re.compile(rf"(?<![\w&-])({'|'.join(map(re.escape, names))})(?:e?s)?(?![\w-])", re.I)


def with_definitions(
    course: Course, parts: Sequence[Part], lesson: Lesson, step: str = ""
) -> list[Part]:
    """The terms that this `step` itself teaches are not marked, since its text defines them."""
    by_name, pattern = _terms_by_name(course, lesson), _pattern(course, lesson)
    if not by_name:
        return list(parts)
    done = {term.name for term in by_name.values() if term.step.name == step}

    def marked(found: re.Match[str]) -> str:
        term = by_name[found[1].lower()]
        if term.name in done:
            return found[0]
        done.add(term.name)
        return str(_MARKED(term.definition, Markup(found[0])))

    def marked_html(html: str) -> str:
        pieces = _TAG.split(str(html))
        open_tags: list[str] = []
        for place, piece in enumerate(pieces):
            if tag := _NAME_OF_TAG.match(piece):
                if tag[1]:
                    open_tags.pop()
                elif tag[2] not in _EMPTY_TAGS and not piece.endswith("/>"):
                    open_tags.append(piece)
            elif _IS_EXPLANATION.search(around := "".join(open_tags)):
                is_left_alone = _IS_LEFT_ALONE.search(around)
                pieces[place] = piece if is_left_alone else pattern.sub(marked, piece)
        return Markup("".join(pieces))

    return [
        replace(part, html=marked_html(part.html)) if part.name in _EXPLAINING_PARTS else part
        for part in parts
    ]
