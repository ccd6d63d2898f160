from classroom.plans import plans
from widgets import address, presenting
from widgets.homework import homework_form
from widgets.markup import render
from widgets.panel import Part, panel

minutes = address.choice("plan", ["50", *plans()])

panel(
    "reading",
    presenting.room(),
    Part("plan", render("class/plan", plans=plans(), minutes=minutes), "printable"),
)
homework_form()
