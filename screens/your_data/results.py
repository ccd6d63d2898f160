"""An open file: its form, and then its results once the form has been answered."""

from contextlib import suppress

from ...metrics import multiclass_kappa
from ...predictions import goals
from ...predictions.cases import Labelled, Scored, model_of
from ...predictions.file import OpenFile
from ...predictions.form import Form
from ...predictions.limits import Refusal
from ...predictions.questions import fill_form
from ...predictions.warnings import warnings_of
from ...teaching.query import Query
from ...teaching.text.display import count, decimal
from ...widgets.page import Part
from . import say
from .case_list import case_list, cases_csv
from .comparison import comparison_parts
from .controls import notes, noun
from .form import form_parts
from .thresholds import thresholds_of
from .views import labelled_parts, scored_parts


def _opens_at_once(file: OpenFile) -> bool:
    proposed = fill_form(file, Query())
    return bool(proposed.mapping) and not proposed.doubts


def _usage(form: Form, model: Scored | Labelled) -> Part:
    mapping = form.mapping
    assert mapping
    table, used = mapping.table, 1 + int((model.rows[1:] > model.rows[:-1]).sum())
    texts = [say("used", rows=noun("row").are(used))]
    if left_out := len(table) + table.short_rows - used:
        texts.append(say("left_out", rows=noun("row").are(left_out)))
    if mapping.counts:
        texts.append(say("counted", cases=count(len(model.rows))))
    texts += table.notes + form.notes
    if isinstance(model, Labelled):
        texts.append(say("pick_score" if len(mapping.output) > 1 else "no_slider"))
        texts.append(say("kappa", kappa=decimal(multiclass_kappa(model.matrix))))
    return notes("usage", texts, [*form.warnings, *warnings_of(mapping, model)])


def file_parts(file: OpenFile, query: Query) -> list[Part]:
    is_clear = file.cached(_opens_at_once, file)
    form, has_more = fill_form(file, query), query.flag("more")
    is_confirmed = query.flag("confirmed") or (is_clear and not form.doubts)
    if not (mapping := form.mapping) or not is_confirmed:
        return form_parts(form, has_more, form.problem, is_waiting=True)
    try:
        model = file.cached(model_of, mapping)
    except Refusal as refusal:
        return form_parts(form, has_more, str(refusal), is_waiting=True)
    parts = [*form_parts(form, has_more, "", is_waiting=False), file.cached(_usage, form, model)]
    cases = case_list(file, mapping, model, query)
    if isinstance(model, Labelled):
        return [*parts, *labelled_parts(file, mapping, model, query), cases]
    comparison = comparison_parts(file, mapping, query)
    return [*parts, *scored_parts(file, mapping, model, query), cases, *comparison]


def saved_text(file: OpenFile, name: str, query: Query) -> str:
    """It is empty if there is no such download."""
    with suppress(Refusal):
        if mapping := fill_form(file, query).mapping:
            model = file.cached(model_of, mapping)
            if name == "cases.csv":
                return cases_csv(file, mapping, model, query)
            if name == "thresholds.csv" and isinstance(model, Scored):
                return goals.threshold_table(model, thresholds_of(file, model, query).summary)
    return ""
