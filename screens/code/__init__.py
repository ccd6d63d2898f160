"""Build `metrics` from scratch. The learner's code stays in their browser: this never sees it."""

from ...teaching.course import Course
from ...teaching.query import Query
from ...widgets.live import live
from ...widgets.markup import Templates
from ...widgets.page import Page, Part, heading_part
from .pictures import picture
from .tasks import tasks

html = Templates(__file__)


def render(course: Course, query: Query) -> Page:
    every = list(tasks().values())
    number = query.integer("step", 1, len(every), default=1)
    task = every[number - 1]
    desk = html(
        "code_exercise", task=task, step=course.step(task.taught_in), scenarios=course.scenarios
    )
    data = {
        "id": task.id,
        "starter": task.starter,
        "ours": vars(live(picture(course, task), Query())),
    }
    bar = Part("bar", html("bar", tasks=every, number=number), "solved")
    return Page(
        "coding",
        [bar, heading_part(task.title), Part("code_exercise", desk, "code_exercise", data)],
    )
