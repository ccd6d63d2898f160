from widgets.markup import render
from widgets.panel import Part, panel

panel("joining", Part("student", render("rooms/join"), "student"))
