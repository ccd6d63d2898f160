from ...screens import render
from ...screens.your_data import PATH, OwnData
from ..served_course import the_course
from .address import current_query
from .panel import panel
from .your_data.holder import holder


def show() -> None:
    held = holder()
    panel(render(the_course(), PATH, current_query(), OwnData(held.file)), file_key=held.key)
