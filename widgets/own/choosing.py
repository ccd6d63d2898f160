"""Which column is which: guessed, shown beside a preview, and open to correction."""

from collections.abc import Sequence

import streamlit as st

from lessons import display
from lessons.texts import say
from metrics import per_class
from predictions import guessing, models
from predictions.columns import Column

from ..live import live
from ..markup import render
from ..panel import Part, panel
from .keeping import Upload
from .scenes import fixed_matrix, many_classes, story_of
from .scored import show_scored
from .source import notes


def _select(upload: Upload, label: str, options: Sequence[str], guess: str, *after: str) -> str:
    """The choice starts again from the guess when the choices in `after` change."""
    key = f"{label} {upload.id} {hash((guess, *after))}"
    chosen: str = st.selectbox(
        label, options, options.index(guess), key=key, persist_state="session"
    )
    return chosen


def _preview(upload: Upload, *first: Column | None) -> None:
    columns = dict.fromkeys([*filter(None, first), *upload.table.columns.values()])
    html = render(
        "own/rows", caption="", columns=list(columns), rows=range(min(3, upload.table.rows))
    )
    panel("notes", Part("rows", html), key="preview")


def _usage(upload: Upload, used: float, what: str) -> str:
    table = upload.table
    left_out = display.count(table.rows + table.short_rows - used)
    text = say(
        "file.used", name=upload.name, used=display.count(used), left_out=left_out, what=what
    )
    return f"{text} {say('file.sheet', sheet=table.sheet)}" if table.sheet else text


def _show_labelled(
    upload: Upload, truth: Column, prediction: Column | dict[str, Column], positive: str, why: str
) -> None:
    classes, matrix = upload.latest(
        "labels", (truth, prediction), lambda: models.labelled(truth, prediction)
    )
    if len(classes) == 2:
        folded = per_class(matrix).at(list(classes).index(positive))
        scene = fixed_matrix(folded, story_of(classes, positive))
    else:
        scene, why = (
            upload.latest(
                "classes",
                (truth, prediction, positive),
                lambda: many_classes(matrix, classes, positive),
            ),
            "",
        )
    notes("usage", _usage(upload, matrix.sum(), "prediction"), why, say("file.no_slider"))
    panel("lab", live(scene))


def show_upload(upload: Upload) -> None:
    """Raises Refusal when the choices so far cannot be used, with their boxes still on screen."""
    table = upload.table
    choices, preview = st.columns([3, 2])
    boxes = choices.columns(3)
    with boxes[0]:
        guess = upload.latest("truth", (), lambda: guessing.truth_column(table))
        truth = table.columns[_select(upload, "Truth column", list(table.columns), guess.name)]
    with preview:
        _preview(upload, truth)
    classes = models.classes_of(truth)
    scores, predictions, by_class, (likely, reason) = upload.latest(
        "guesses",
        truth,
        lambda: (
            guessing.score_columns(table, truth),
            guessing.prediction_columns(table, truth),
            guessing.class_columns(table, truth),
            guessing.positive_class(table, truth),
        ),
    )
    others = [name for name in table.columns if name != truth.name]
    has_every_class = len(by_class) == len(classes)
    is_scored = bool(scores) and not (len(classes) > 2 and (predictions or has_every_class))

    with boxes[2]:
        name = _select(
            upload, "Positive class", list(classes.values()), classes[likely], truth.name
        )
    positive = next(key for key in classes if classes[key] == name)
    why = say("file.positive", name=name, reason=reason) if positive == likely else ""
    with boxes[1]:
        none = say("file.no_score")
        likeliest = by_class.get(positive, scores[0]).name if is_scored else none
        score = table.columns.get(
            _select(upload, "Score column", [*others, none], likeliest, truth.name)
        )

    if score:
        with choices:
            switches = st.container(horizontal=True)
        prediction = predictions[0] if predictions else None
        show_scored(
            upload,
            truth,
            score,
            positive,
            prediction,
            switches,
            lambda used: (_usage(upload, used, "score"), why),
        )
        return
    with boxes[0]:
        options = others + [say("file.highest")] * has_every_class
        likeliest = predictions[0].name if predictions else options[-1]
        chosen = _select(upload, "Predicted label column", options, likeliest, truth.name)
    _show_labelled(upload, truth, table.columns.get(chosen, by_class), positive, why)
