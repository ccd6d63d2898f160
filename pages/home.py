from lessons.course import course
from lessons.exercises import SKILLS
from lessons.misconceptions import misconceptions
from widgets.live import live
from widgets.markup import render
from widgets.panel import Part, panel
from widgets.scenes.threshold import taster

lessons = course()
links = {f"{each.path}/{step.id}": each.link(step.id) for each in lessons for step in each.steps}
contents = render("course", lessons=lessons, skills=SKILLS, misconceptions=misconceptions())

panel(
    "home",
    Part("heading", render("welcome"), "resume", links),
    live(taster()),
    Part("course", contents, "overview"),
)
