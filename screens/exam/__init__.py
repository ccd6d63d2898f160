"""A self-test over the course. Its answers travel in the URL, and are marked at the end."""

from collections.abc import Sequence

from ...teaching.course import Course
from ...teaching.editions import edition_in
from ...teaching.query import Query
from ...teaching.text import display
from ...teaching.text.words import Words
from ...widgets.card import answer_fields, given_part, marked_parts, page_layout
from ...widgets.exhibit import exhibits, still_picture
from ...widgets.markup import Templates
from ...widgets.page import Page, Part, heading_part
from .paper import Answered, paper

say, html = Words(__file__), Templates(__file__)


def _asking(answered: Sequence[Answered], number: int, seed: int) -> Page:
    bar = Part("bar", html("bar", answered=answered, number=number))
    if number > len(answered):
        skipped = [n for n, each in enumerate(answered, 1) if not each.verdict]
        unfinished = [n for n, each in enumerate(answered, 1) if each.is_unfinished]
        text = html("hand_in", skipped=skipped, unfinished=unfinished, total=len(answered))
        ending = Part("text", text, "exam_result")
        return Page("step exam", [bar, heading_part(say("hand_in.title")), ending])
    this = answered[number - 1]
    question, skill = this.task.question, this.task.skill
    fields = answer_fields(question, "exam", this.answer, (), skill.may_be_undefined)
    card = html("question", question=question, fields=fields, this=this, seed=seed, number=number)
    # A skill's name would be a hint.
    title = say("case" if this.task.is_case else "question", number=number, total=len(answered))
    asked = Part("card", card, "exam", {"number": number, "answer": this.answer})
    parts = [bar, heading_part(title), given_part(question), asked]
    return Page(page_layout("step exam", question), parts)


def _outcome(answered: Answered) -> dict[str, object]:
    slip = answered.verdict.slip if answered.verdict else None
    return {"right": answered.is_right, "misconception": slip.misconception if slip else None}


def _result(course: Course, answered: Sequence[Answered], seed: int, edition: int) -> Page:
    by_lesson = {
        this: asked
        for this in (*course.core, *course.electives)
        if (asked := [each for each in answered if each.task.skill.topic == this.path])
    }
    known = [this for this, asked in by_lesson.items() if all(each.is_right for each in asked)]
    right = sum(each.marks for each in answered)
    total = sum(each.task.question.marks for each in answered)
    shown = html(
        "result",
        answered=answered,
        by_lesson=by_lesson,
        known=known,
        to_do=[this for this in by_lesson if this not in known],
        right=display.count(right),
        total=total,
        seed=seed,
        edition=edition,
        exhibits=exhibits,
        still_picture=still_picture,
        course=course,
        marked_parts=marked_parts,
    )
    score = {"seed": str(seed), "edition": edition, "right": right, "total": total}
    # Progress brings missed skills back in practice. A case is not among the skills to practise,
    # and a question without an answer shows nothing about its skill.
    tried = [each for each in answered if each.verdict and not each.task.is_case]
    skills = {each.task.skill.id: _outcome(each) for each in tried}
    return Page("reading exam", [Part("result", shown, "exam_result", score | {"skills": skills})])


def render(course: Course, query: Query) -> Page:
    seed, edition = query.integer("seed", 0, 10**18, default=-1), edition_in(query)
    if seed < 0:
        form = html("start", electives=course.electives, edition=edition)
        opening = Part("text", form, "exam_start")
        return Page("step exam", [heading_part(say("title")), opening])
    chosen = query.text("electives").split(",")
    tasks = paper(
        course, seed, tuple(e.path for e in course.electives if e.path in chosen), edition
    )
    answered = [Answered.of(task, query.text(f"a{n}")) for n, task in enumerate(tasks, 1)]
    if query.flag("done"):
        return _result(course, answered, seed, edition)
    number = query.integer("n", 1, len(answered) + 1, default=1)
    # An answer that cannot be read comes back as it is saved, but bars no other way on or back.
    saved = query.integer("saved", 1, len(answered), default=0)
    return _asking(answered, saved if saved and answered[saved - 1].problem else number, seed)
