from lessons.course import all_steps, course
from lessons.exercises import SKILLS
from lessons.misconceptions import misconceptions
from widgets.live import live
from widgets.markup import render
from widgets.panel import Part, panel
from widgets.scenes.threshold import taster

links = {step.name: step.link for step in all_steps()}
contents = render("course", lessons=course(), skills=SKILLS, misconceptions=misconceptions())

panel(
    "home",
    Part("heading", render("welcome"), "resume", links),
    live(taster()),
    Part("course", contents, "overview"),
)
