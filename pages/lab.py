from widgets import presenting
from widgets.lab import lab_parts
from widgets.panel import panel
from widgets.scenes.lab import chosen_scenario

panel(
    presenting.layout("lab"),
    *lab_parts(),
    presenting.room(f"lab/{chosen_scenario().id}") if presenting.is_presenting() else None,
)
