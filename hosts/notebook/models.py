"""A notebook's labels and scores as cases, or a ValueError that names what is wrong with them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...metrics import Array, checks
from ...predictions.slider_stops import first_threshold, slider_stops
from ...teaching.query import Query
from ...teaching.scenarios.cases import Cases, Summary
from ...teaching.scenarios.story import Noun, Story, neutral_story
from ...teaching.text import display
from ...teaching.text.words import Words

say = Words(__file__)
MOST_MODELS = 5
HUGE = 1e100
BACKWARDS = 0.45  # a ROC AUC; a random baseline often falls just under a half


def _classes(actual: Array, positive: object) -> tuple[object, object]:
    """The positive label and the other one."""
    labels = (
        list(dict.fromkeys(actual.tolist()))
        if actual.dtype == object
        else np.unique(actual).tolist()
    )
    listed = ", ".join(map(repr, labels[:5]))
    if any(map(checks.is_missing, labels)):
        raise ValueError(say("missing"))
    if len(labels) != 2:
        raise ValueError(
            say("one_class" if len(labels) == 1 else "many", count=len(labels), labels=listed)
        )
    if positive is None and set(labels) not in ({0, 1}, {-1, 1}):
        raise ValueError(say("which", labels=listed, example=labels[1]))
    positive = 1 if positive is None else positive
    if positive not in labels:
        raise ValueError(say("no_such_label", positive=positive, labels=listed))
    return labels[labels.index(positive)], labels[1 - labels.index(positive)]


def _flat(values: Any, name: str) -> Array:
    """A table of one column, as Keras gives, is that column."""
    try:
        array = checks.as_array(values, name)
    except ValueError as error:
        if error.__cause__:  # it names its cause already
            raise
        raise ValueError(say("ragged", name=name)) from error
    return array[:, 0] if array.shape[1:] == (1,) else array


def _scores(values: Any, name: str, actual: Any) -> Array:
    column = _flat(values, name)
    if column.ndim == 2:
        raise ValueError(say("table", name=name, shape=column.shape))
    if column.ndim == 0 or (column.size and isinstance(column[0], str) and column[0].isalpha()):
        raise ValueError(say("not_scores", name=name))
    if column.dtype.kind in "cmM":  # NumPy would make floats of these
        raise ValueError(say("not_real", name=name, kind=column.dtype))
    # pandas pairs rows by their index, and we would pair them by their place.
    ours, theirs = getattr(values, "index", None), getattr(actual, "index", None)
    if hasattr(ours, "equals") and hasattr(theirs, "equals") and len(values) == len(actual):
        is_reordered = not ours.equals(theirs) and ours.sort_values().equals(theirs.sort_values())  # type: ignore[union-attr]
        if is_reordered:
            raise ValueError(say("reordered", name=name))
    scores = checks.floats(column, name)
    if float(np.abs(scores).max()) > HUGE:
        raise ValueError(say("huge", name=name))
    return scores


def _stops(cases: Cases) -> list[float]:
    """Chosen among 64-bit floats, which is what a threshold is, whatever the scores' type."""
    return slider_stops(Cases(cases.actual, cases.scores.astype(float, copy=False)))


def _noun(role: str, label: object) -> Noun:
    is_code = not isinstance(label, str)
    return Noun(
        *(
            form.format(label=display.short(str(label)))
            for form in say.table(role if is_code else "named")
        )
    )


@dataclass(frozen=True, eq=False)
class Models:
    cases: dict[str, Cases]  # by the models' names
    story: Story

    @classmethod
    def of(
        cls, actual: ArrayLike, scores: ArrayLike | Mapping[Any, ArrayLike], positive: object
    ) -> "Models":
        # Among texts, NumPy would make a list's NaN the text "nan".
        has_text = isinstance(actual, list | tuple) and any(isinstance(a, str) for a in actual)
        labels = np.array(actual, dtype=object) if has_text else actual
        truth = checks.column(_flat(labels, "actual"), "actual")
        positive, negative = _classes(truth, positive)
        is_positive = np.asarray(truth == positive, dtype=bool)
        named = dict(scores) if isinstance(scores, Mapping) else {"": scores}
        if not 0 < len(named) <= MOST_MODELS:
            raise ValueError(say("models", most=MOST_MODELS, count=len(named)))
        if len(set(map(str, named))) < len(named):
            raise ValueError(say("same_names", names=list(named)))
        found = {}
        for key, values in named.items():
            name = f"scores[{key!r}]" if isinstance(scores, Mapping) else "scores"
            checks.same_length(truth, column := _scores(values, name, actual), name)
            # Sorted once, so that no later sweep has to.
            found[str(key)] = Cases.of(np.sort(column[is_positive]), np.sort(column[~is_positive]))
        return cls(found, neutral_story(_noun("positive", positive), _noun("negative", negative)))

    def doubts(self) -> Iterator[str]:
        """Input that is valid, but most often a slip."""
        for (key, cases), summary in zip(self.cases.items(), self.summaries, strict=True):
            name = f"the scores of {key!r}" if key else "the scores"
            if np.isin(cases.scores, (0, 1)).all():
                yield say("decisions", name=name)
            elif summary.roc_auc < BACKWARDS:
                area = display.decimal(summary.roc_auc)
                yield say("backwards", name=name, area=area, positives=self.story.positive.many)

    def place(self, query: Query) -> int:
        return query.integer("model", 0, len(self.cases) - 1, default=0)

    def chosen(self, query: Query) -> Cases:
        return list(self.cases.values())[self.place(query)]

    @cached_property
    def summaries(self) -> list[Summary]:
        return [cases.summary(_stops(cases)) for cases in self.cases.values()]

    @cached_property
    def _are_probabilities(self) -> list[bool]:
        return [each.scores.min() >= 0 and each.scores.max() <= 1 for each in self.cases.values()]

    def scale(self, query: Query) -> int:
        """The first model with which the chosen one shares a threshold: only probabilities do."""
        place = self.place(query)
        return self._are_probabilities.index(True) if self._are_probabilities[place] else place

    def start(self, place: int) -> float:
        cases = list(self.cases.values())[place]
        return first_threshold(cases, list(self.summaries[place].thresholds))
