from classroom.plans import plans
from widgets import address, presenting
from widgets.homework import homework_form
from widgets.markup import render
from widgets.panel import Part, panel

plan = plans()[address.choice("plan", ["50", *plans()])]

if presenting.is_presenting():
    panel(
        presenting.layout("step"),
        presenting.tools(back=plan.items[-1].step, way_out="./"),  # the plan shows the answers
        Part("text", render("class/closing", plan=plan)),
        presenting.room(),
    )
else:
    panel("reading", presenting.room(), Part("plan", render("class/plan", plan=plan), "printable"))
    homework_form()
