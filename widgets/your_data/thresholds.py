"""Where the slider goes: to a typed threshold, one recommended for a goal, or where it was."""

import math
from collections.abc import Sequence

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from lessons import display
from lessons.story import Noun
from lessons.texts import say, table
from metrics import wilson_interval
from predictions import advice
from predictions.columns import read_number
from predictions.scored import Scored

from .. import address
from ..live import Slider
from .keeping import Upload
from .quoting import notes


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
        fp=Noun("false positive", "false positives").counted(matrix.fp),
        fn=Noun("false negative", "false negatives").counted(matrix.fn),
    )
    notes("advice", text, warnings=(say("file.same_data"),))
    return threshold


def marked_thresholds(
    upload: Upload, model: Scored, boxes: Sequence[DeltaGenerator]
) -> dict[str, float]:
    """Draws the three boxes, and gives the thresholds to mark on the slider."""
    with boxes[0]:
        typed = _typed(upload, model)
    marked = {"Typed": typed, "Recommended": _recommended(upload, model, boxes[1:])}
    for name, threshold in marked.items():
        _move_to(threshold, f"{name} {upload.id}")
    return {name: threshold for name, threshold in marked.items() if threshold is not None}


def kept_threshold(upload: Upload, slider: Slider) -> float:
    """The URL's threshold, or the last one for this file: another page clears the URL."""
    key = f"threshold {upload.id}"
    st.session_state[key] = address.text("threshold") or st.session_state.get(key, "")
    return slider.values[slider.index(st.session_state[key])]
