from classroom.plans import plans
from widgets import address
from widgets.homework import homework_form
from widgets.markup import render
from widgets.panel import Part, panel

minutes = address.choice("plan", ["50", *plans()])

panel("reading", Part("plan", render("class/plan", plans=plans(), minutes=minutes), "printable"))
homework_form()
