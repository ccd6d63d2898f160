"""Links that other people can open."""

import io

from markupsafe import Markup

from ...widgets.markup import Templates

html = Templates(__file__)
LONGEST_LINK = 1000


def loopback_warning() -> Markup:
    return html("loopback")


def qr_code(link: str) -> bytes | None:
    """As SVG, unless the link is empty or too long."""
    if not 0 < len(link.encode()) <= LONGEST_LINK:
        return None
    import segno  # it brings in much of the standard library, which a browser is slow to load

    svg = io.BytesIO()
    segno.make_qr(link).save(svg, kind="svg", light="#fff", omitsize=True)
    return svg.getvalue()
