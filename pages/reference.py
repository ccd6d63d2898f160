from lessons.reference import cards
from lessons.texts import table
from widgets.markup import render
from widgets.panel import Part, panel

panel(
    "reading", Part("text", render("reference", cards=cards(), guide=table("reference")["guide"]))
)
