"""An open file: its form, and then its results once the form has been answered."""

from ...classroom.download import Download
from ...predictions import advice, listing
from ...predictions.cases import Labelled, Scored, model_of
from ...predictions.file import OpenFile
from ...predictions.limits import Refusal
from ...predictions.mapping import Mapping
from ...predictions.questions import fill_form
from ...predictions.warnings import class_warnings, score_warnings
from ...teaching.query import Query
from ...teaching.text.display import count
from ...widgets.page import Part
from . import say
from .case_list import listed_cases
from .controls import notes, noun
from .form import form_parts
from .labelled import labelled_parts
from .scored import scored_parts
from .thresholds import thresholds_of


def _opens_at_once(file: OpenFile) -> bool:
    proposed = fill_form(file, Query())
    return bool(proposed.mapping) and not proposed.needs_check


def _usage(mapping: Mapping, model: Scored | Labelled) -> Part:
    table, cases = mapping.table, len(model.rows)
    used = len({*model.rows.tolist()}) if mapping.counts else cases
    short = table.extent.short_rows
    left_out = len(table) + short - used
    texts = [
        say("used", rows=noun("row").are(used)),
        say("left_out", rows=noun("row").are(left_out)) if left_out else "",
        say("short_rows", count=count(short)) if short else "",
        say("counted", cases=count(cases)) if mapping.counts else "",
        *table.notes,
        *mapping.notes,
    ]
    if isinstance(model, Labelled):
        hint = say("pick_score" if len(mapping.output) > 1 else "no_slider")
        return notes("usage", *texts, hint, warnings=class_warnings(mapping, model))
    uneven = "" if model.stops.are_even else say("uneven")
    return notes("usage", *texts, uneven, warnings=score_warnings(mapping, model))


def _results(file: OpenFile, mapping: Mapping, query: Query) -> list[Part]:
    model = model_of(file, mapping)
    usage = file.latest("usage", model, lambda: _usage(mapping, model))
    if isinstance(model, Labelled):
        return [usage, *labelled_parts(file, mapping, model, query)]
    return [usage, *scored_parts(file, mapping, model, query)]


def opened_parts(file: OpenFile, query: Query) -> list[Part]:
    is_confirmed = query.flag("confirmed") or file.latest("clear", (), lambda: _opens_at_once(file))
    form = fill_form(file, query)
    results, problem = [], form.problem
    if form.mapping and is_confirmed:
        try:
            results = _results(file, form.mapping, query)
        except Refusal as refusal:
            problem = str(refusal)
    return form_parts(file, form, query, problem, is_waiting=not results) + results


def made_file(file: OpenFile, name: str, query: Query) -> Download | None:
    if not (mapping := fill_form(file, query).mapping):
        return None
    try:
        model = model_of(file, mapping)
    except Refusal:
        return None
    if name == "cases.csv":
        cases = listing.once_per_row(model, listed_cases(file, model, query))
        return Download(name, "text/csv", listing.cases_csv(mapping, model, cases))
    if name == "thresholds.csv" and isinstance(model, Scored):
        summary = thresholds_of(file, model, query).summary
        return Download(name, "text/csv", advice.threshold_table(model, summary))
    return None
