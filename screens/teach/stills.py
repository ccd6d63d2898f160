"""A plan's item standing still: in the editor's preview, on a printed slide or on a handout."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from ...classroom.presenting import item_notes
from ...classroom.presenting.own_items import slide_text
from ...classroom.presenting.plans import Item
from ...teaching.authoring.lesson import Step
from ...teaching.course import Course
from ...teaching.own.lab_view import LabView
from ...teaching.own.slide import Slide
from ...teaching.query import Query
from ...widgets.card import given_part
from ...widgets.exhibit import empty_matrix, exhibits
from ...widgets.live import live
from ...widgets.markup import Templates, prose
from ...widgets.page import Part
from ...widgets.workbench.options import Options
from .. import lab
from ..lesson import step_parts
from ..notes import held_still

html = Templates(__file__)


def is_task(item: Item) -> bool:
    """Whether something waits for the class's answer."""
    return bool(item.question or (item.step and item.step.is_task))


def _picture(course: Course, item: Item, is_answered: bool) -> Part | None:
    if isinstance(step := item.content, Step):
        is_open = is_task(item) and not is_answered
        query = Query.parse("" if is_open else f"reveal=1&{step.in_notes}")
        return next((part for part in step_parts(course, step, query) if part.name == "live"), None)
    if isinstance(item.content, LabView):
        query = Query.parse(item.content.query)
        options = Options.of(query, lab.LAB_VIEWS)
        return live(lab.picture(lab.chosen_scenario(course, query), options, query), query)
    return None


def _text(item: Item) -> str:
    if isinstance(item.content, Slide):
        return slide_text(item.content)
    if not item.step:
        return ""
    if item.step.skill and item.question:
        return given_part(item.question).html
    return Markup('<div class="prose">{}</div>').format(prose(item.step.text))


@dataclass(frozen=True)
class Still:
    course: Course
    item: Item
    is_answered: bool = False

    def part(self, name: str, template: str, **values: object) -> Part:
        """One part, so that a page break cannot come between the text and the picture."""
        picture = _picture(self.course, self.item, self.is_answered)
        shown = html(
            template,
            item=self.item,
            text=_text(self.item),
            picture=picture.html if picture else "",
            is_answered=self.is_answered,
            notes=item_notes(self.item),
            matrix_for=lambda question: exhibits([empty_matrix(question.story)]),
            **values,
        )
        return replace(held_still(picture), name=name, html=shown) if picture else Part(name, shown)
