"""The lab as one file that needs no server."""

from ...classroom.download import Download
from ...screens.lab import LAB_VIEWS, chosen_scenario, heading, picture
from ...teaching.course import Course
from ...teaching.query import Query
from ...widgets.live import live
from ...widgets.markup import Templates
from ...widgets.workbench.options import Options
from ..assets import script, stylesheet

html = Templates(__file__)


def offline_copy(course: Course, query: Query, plotly: str) -> Download:
    scenario, options = chosen_scenario(course, query), Options.of(query, LAB_VIEWS)
    part = live(picture(scenario, options, query), query)
    words = heading(scenario, options)
    is_scenario = options.view != "rates"
    page = html(
        "offline",
        title=scenario.title if is_scenario else words["topic"],
        widget=part.html,
        # The copy has no key that could remove a veil.
        data=part.data | {"tracks": part.data["tracks"][:1], "veil": "nothing"},
        script=script("hosts/offline/offline.js"),
        plotly=plotly,
        styles=stylesheet(),
        is_scenario=is_scenario,
        **words,
    )
    return Download(
        f"threshold-lab-{scenario.id.partition('.')[0] if is_scenario else options.view}.html",
        "text/html",
        page,
    )
