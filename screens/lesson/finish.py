"""What stands beside a lesson's summary: what the learner can now do, missed, and may do next."""

from ...teaching.authoring.lesson import Lesson
from ...teaching.course import Course
from ...widgets.covers import cover, with_cast
from ...widgets.markup import Templates
from ...widgets.page import Part

html = Templates(__file__)


def finish_part(course: Course, lesson: Lesson) -> Part:
    abilities = lesson.read("abilities").get("can", [])
    markup = html("finish", course=course, lesson=lesson, abilities=abilities, cover=cover)
    steps = {step.name: step.link for step in lesson.steps[:-1]}
    return Part("finish", with_cast(markup), "finish", steps)
