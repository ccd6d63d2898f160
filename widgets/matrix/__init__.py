from markupsafe import Markup

from ...teaching.scenarios.story import Story
from ..markup import Templates

html = Templates(__file__)


def matrix_view(
    story: Story,
    key: str = "",
    *,
    transposed: bool = False,
    reverse: bool = False,
    spelled: bool = False,
    codes: bool = True,
    choice: str = "",
    toggles: bool = False,
) -> Markup:
    """Given the parameter of a `choice`, each cell is a button to the frame's `cell.next`."""
    rows = [["tn", "fn"], ["fp", "tp"]] if transposed else [["tn", "fp"], ["fn", "tp"]]
    return html(
        "matrix",
        story=story,
        key=key,
        grid=[row[::-1] for row in rows[::-1]] if reverse else rows,
        transposed=transposed,
        spelled=spelled,
        codes=codes,
        choice=choice,
        toggles=toggles,
    )
