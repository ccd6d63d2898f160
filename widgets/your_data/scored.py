"""A file with scores: the lab, a threshold for a goal, rival models and the worst mistakes."""

import math
from collections.abc import Callable, Sequence

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lessons import display
from lessons.cases import Summary
from lessons.texts import say, table
from metrics import wilson_interval
from predictions import advice, guessing, models
from predictions.columns import Column, read_number
from predictions.models import Scored

from .. import address
from ..live import live
from ..markup import render
from ..panel import Part, panel
from ..scenes.lab import VIEWS, Options
from .keeping import Upload
from .scenes import RIVAL_TONES, comparison, scored_lab, story_of, with_stops
from .source import notes

WORST = 10


def _move_to(threshold: float | None, last_seen: str) -> None:
    """Put the slider on a typed or recommended threshold, once, when that changes."""
    if st.session_state.get(last_seen) != threshold and threshold is not None:
        st.query_params["threshold"] = display.plain(threshold)
    st.session_state[last_seen] = threshold


def _typed(upload: Upload, model: Scored) -> float | None:
    text = st.text_input(
        "Type an exact threshold", key=f"exact {upload.id}", max_chars=40, persist_state="session"
    ).strip()
    number = read_number(text)
    if text and math.isnan(number):
        st.caption(say("file.bad_threshold"))
    return None if math.isnan(number) else model.sign * number


def _recommended(upload: Upload, model: Scored, boxes: Sequence[DeltaGenerator]) -> float | None:
    goals = table("goals")
    goal = boxes[0].selectbox(
        "Recommend a threshold",
        goals,
        None,
        lambda name: goals[name]["name"],
        placeholder="Choose a goal",
        key=f"goal {upload.id}",
        persist_state="session",
    )
    if not goal:
        return None
    number = boxes[1].number_input(
        **goals[goal]["number"], format="%g", key=f"{goal} {upload.id}", persist_state="session"
    )
    threshold = upload.latest(
        "advice", (model, goal, number), lambda: advice.recommend(model, goal, number)
    )
    if threshold is None:
        notes("advice", warnings=(say("file.unreachable"),))
        return None
    matrix = upload.latest("advised", (model, threshold), lambda: model.cases.at(threshold))
    text = say(
        "file.advice",
        threshold=model.show(threshold),
        precision=display.percent(matrix.precision),
        precision_range=display.interval(*wilson_interval(matrix.tp, matrix.flagged)),
        recall=display.percent(matrix.recall),
        recall_range=display.interval(*wilson_interval(matrix.tp, matrix.positives)),
        fp=display.count(matrix.fp),
        fn=display.count(matrix.fn),
    )
    notes("advice", text, warnings=(say("file.same_data"),))
    return threshold


def _compare(upload: Upload, truth: Column, score: Column, positive: str, lower: bool) -> None:
    columns = upload.table.columns
    others = [name for name, c in columns.items() if c not in (truth, score) and c.is_numeric]
    if not others:
        return
    likely = upload.latest(
        "rivals", (truth, score), lambda: guessing.rival_columns(upload.table, truth, score)
    )
    most = len(RIVAL_TONES) - 1
    st.header("Compare models", anchor=False)
    names = st.multiselect(
        "Models to compare",
        others,
        [c.name for c in likely[:most]],
        max_selections=most,
        key=f"rivals {upload.id} {hash((truth.name, score.name))}",
        persist_state="session",
    )
    if not names:
        return
    rivals = (score, *(columns[name] for name in names))

    def summary(rival: Column) -> Summary:
        return models.scored(
            truth, rival, positive, lower_is_positive=lower, also_present=rivals
        ).summary

    choices = (truth, rivals, positive, lower)
    scene = upload.latest(
        "comparison", choices, lambda: comparison({r.name: summary(r) for r in rivals})
    )
    panel("lab", live(scene), key="comparison")


def _worst(upload: Upload, model: Scored, threshold: float, *first: Column) -> None:
    columns = list(dict.fromkeys([*first, *upload.table.columns.values()]))[:8]
    st.header("The worst mistakes", anchor=False)
    parts = [
        Part(
            kind,
            render(
                "your_data/rows", caption=say(f"file.{kind}"), columns=columns, rows=rows.tolist()
            ),
        )
        for kind, rows in zip(("worst_fp", "worst_fn"), model.worst(threshold, WORST), strict=True)
    ]
    panel("halves", *parts, key="worst")


def show_scored(
    upload: Upload,
    truth: Column,
    score: Column,
    positive: str,
    prediction: Column | None,
    switches: DeltaGenerator,
    usage: Callable[[int], Sequence[str]],
) -> None:
    classes = truth.labels.names
    lower = switches.checkbox(
        "Lower means positive", key=f"lower {upload.id}", persist_state="session"
    )
    is_confidence = upload.latest(
        "confidence",
        (truth, score),
        lambda: models.looks_like_confidence(score, prediction, len(classes)),
    )
    can_convert = is_confidence and prediction and len(classes) == 2
    converts = bool(can_convert) and switches.checkbox(
        "Convert confidence with the predicted labels",
        key=f"convert {upload.id}",
        persist_state="session",
    )

    def build() -> tuple[Scored, list[str]]:
        by = prediction if converts else None
        with st.spinner("Counting at every threshold…"):
            built = models.scored(truth, score, positive, lower_is_positive=lower, confidence_in=by)
            return built, models.warnings(built, truth, score, positive)

    with switches:
        model, warnings = upload.latest("model", (truth, score, positive, lower, converts), build)
    doubt = [say("warning.confidence")] * (is_confidence and not converts)
    uneven = "" if model.stops[1] else say("file.uneven")
    notes("usage", *usage(len(model.rows)), uneven, warnings=(*doubt, *warnings))

    picture = st.container()
    exact, *goal_boxes, download = st.columns(4, vertical_alignment="bottom")
    with exact:
        typed = _typed(upload, model)
    marked = {"Typed": typed, "Recommended": _recommended(upload, model, goal_boxes)}
    for name, threshold in marked.items():
        _move_to(threshold, f"{name} {upload.id}")
    marks = {name: threshold for name, threshold in marked.items() if threshold is not None}

    summary = upload.latest("summary", (model, marks), lambda: with_stops(model, marks.values()))
    options, story = Options.from_address(), story_of(classes, positive)
    scene = upload.latest(
        "scene",
        (summary, marks, options),
        lambda: scored_lab(model, summary, story, marks, options),
    )
    toolbox = render(
        "options", story=story, options=options, views=VIEWS, has_population=False, can_swap=False
    )
    with picture:
        panel("lab", live(scene), Part("options", toolbox))
    download.download_button(
        "Threshold table (CSV)",
        lambda: advice.threshold_table(model, summary),
        "thresholds.csv",
        "text/csv",
        on_click="ignore",
    )

    slider = scene.sliders[0]
    _compare(upload, truth, score, positive, lower)
    _worst(upload, model, slider.values[slider.index(address.text("threshold"))], truth, score)
