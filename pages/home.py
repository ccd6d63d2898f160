from lessons.course import course
from widgets.live import live
from widgets.markup import render
from widgets.panel import Part, panel
from widgets.scenes.threshold import taster

panel(
    "home",
    Part("heading", render("welcome")),
    live(taster()),
    Part("course", render("course", lessons=course())),
)
