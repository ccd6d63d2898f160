"""What the form asks about a file, from its sheet to the reading of its model's output."""

from dataclasses import replace

from ..teaching.query import Query
from ..teaching.text.display import count
from . import pairing, suggest
from .columns import Column, Labels
from .file import OpenFile, is_held_out
from .form import PARAMS, Form, checksum, choose_column, choose_columns, listed
from .headings import plain_class
from .limits import Refusal, say
from .mapping import ABSENT, Mapping
from .numbers import mixed_marks, unclear_mark
from .suggest import Columns
from .table import Table

_MOST_FRACTIONAL_CLASSES = 10


def _choose_table(form: Form, file: OpenFile) -> Table:
    sheet, query = 0, form.query
    if len(file.sheets) > 1:
        titles = (say("hidden", sheet=s.name) if s.is_hidden else s.name for s in file.sheets)
        sheet = int(form.choose("sheet", {str(n): name for n, name in enumerate(titles)}, "0"))
        form.show("sheet")
        form.needs_check = not (is_held_out(file.sheets[0]) or file.sheets[1].is_hidden)
    header, last = (query.integer(p, 0, len(file.sheets[sheet]), -1) for p in ("header", "last"))
    form.table = table = file.table(sheet, None if header < 0 else header, max(last, 0) or None)
    form.needs_check |= table.extent.has_block_below
    return table


def _choose_rows(form: Form, file: OpenFile, table: Table) -> Table:
    marking = suggest.part_column(table.columns)
    if not (column := choose_column(form, table, "only", marking, "proposed")):
        return table
    form.show("only")
    keys = {checksum(key): key for key in column.groups.names}
    options = {id: column.groups.names[key] for id, key in keys.items()} | {"all": say("all_rows")}
    part = form.choose("part", options, label=say("label.part", column=column.name))
    if part == "all" and column is marking:
        form.warnings.append(say("warning.pooled", column=column.name))
    if part not in keys:
        return table
    chosen = file.latest("rows", (table, column, part), lambda: table.only(column, keys[part]))
    others = count(len(table) - len(chosen))
    form.notes.append(say("note.only", column=column.name, part=options[part], others=others))
    return chosen


def _read_classes(actual: Columns) -> Labels:
    if len(actual) > 1:
        return pairing.one_hot(actual)
    (column,) = actual
    if column.has_fractions and len({*column.sample}) > _MOST_FRACTIONAL_CLASSES:
        raise Refusal("regression", column=column.name)
    if not column.labels.names:
        raise Refusal("no_classes", column=column.name)
    return column.labels


def _choose_main(form: Form, table: Table) -> tuple[Labels | None, str, str]:
    """The actual classes, the positive class, and the kind of output."""
    columns, named = table.columns, suggest.actual_column(table.columns)
    one_hot = [f for f in suggest.families(columns, (), ()) if {*f[0].sample_numbers} <= {0, 1}]
    actual = choose_columns(form, table, "actual", (named,) if named else (), one_hot)
    try:
        classes = _read_classes(actual) if actual else None
    except Refusal as refusal:
        classes, form.problem = None, str(refusal)
    names = dict(classes.names) if classes else {}
    keys = list(names)
    if len(names) == 1:
        names[ABSENT] = say("absent", name=names[keys[0]])
    usual = suggest.usual_positive(keys)
    if len(keys) == 1 and plain_class(keys[0]) == "0":
        usual = ABSENT
    by_checksum = {checksum(key): key for key in names}
    positive = by_checksum.get(form.query.text("positive"), usual)

    proposed = suggest.output_columns(columns, actual, keys, positive)
    output = choose_columns(
        form, table, "output", proposed, suggest.families(columns, keys, actual)
    )
    kinds, kind = say.table("kinds.several" if len(output) > 1 else "kinds.one"), "classes"
    if len(output) == 1:
        kind = suggest.output_kind(output[0], columns, actual, keys)
        usual = suggest.class_scores(columns, keys, actual).get(output[0], usual)
    elif output and len(keys) <= 2:
        kind = ""
    kind = form.choose("kind", kinds, kind) if output else ""
    if kind == "confidence" or (len(output) > 1 and kind):
        form.show("kind")

    options = {id: names[key] for id, key in by_checksum.items()}
    start = checksum(usual) if usual else ""
    if kind == "classes" and len(keys) > 2:
        options, start = {"all": say("all_classes")} | options, "all"
    return classes, by_checksum.get(form.choose("positive", options, start), ""), kind


def _choose_pairs(form: Form, predicted: Labels, actual: Labels) -> Labels:
    def spelled(pairs: pairing.Pairs) -> str:
        return listed(f"{predicted.names[a]} → {actual.names[b]}" for a, b in pairs.items())

    pairs = pairing.pairs_by_name(predicted.names, actual.names)
    ways = pairing.pairs_by_order(list(predicted.names), list(actual.names))
    ways = {id: way for id, way in ways.items() if way != pairs}
    options = {id: spelled(way) for id, way in ways.items()} | say.table("pairs")
    is_doubtful = len(pairs) < min(len(predicted.names), len(actual.names))
    way = form.choose("pairs", options, "" if is_doubtful else "name")
    pairs = ways.get(way, pairs)
    if way == "each":
        keys = {checksum(key): key for key in actual.names}
        options = {id: actual.names[key] for id, key in keys.items()} | {"own": say("own_class")}
        answers = {
            key: form.choose(f"pair{place}", options, label=say("label.pair", name=name))
            for place, (key, name) in enumerate(predicted.names.items())
        }
        pairs = {key: keys[answer] for key, answer in answers.items() if answer in keys}
    if any(predicted_key != key for predicted_key, key in pairs.items()):
        form.notes.append(say("note.paired", pairs=spelled(pairs)))
    labels = pairing.paired(predicted, actual, pairs)
    if blanks := int(((labels.codes < 0) & (actual.codes >= 0)).sum()):
        form.choose("blanks", say.table("blanks"), label=say("label.blanks", count=blanks))
    return labels


def _choose_marks(form: Form, score: Column) -> Column:
    if example := mixed_marks(score.sample):
        raise Refusal("commas", column=score.name, example=example)
    if not (example := unclear_mark(score.sample)):
        return score
    marks = form.choose("marks", say.table("marks"), label=say("label.marks", example=example))
    return score.in_thousands if marks == "thousands" else score


def _choose_counts(form: Form, table: Table) -> Column | None:
    main = (*form.columns["actual"], *form.columns["output"])
    likely = [column for column in suggest.count_columns(table.columns) if column not in main]
    is_asked = any(not column.has_fractions for column in likely)
    counts = choose_column(form, table, "counts", None, "offered" if is_asked else "proposed")
    if likely and not counts:
        key = "warning.uncounted" if is_asked else "warning.weights"
        form.warnings.append(say(key, column=likely[0].name))
    return counts


def _choose_output(form: Form, table: Table, classes: Labels, positive: str, kind: str) -> Mapping:
    actual, output = form.columns["actual"], form.columns["output"]
    mapping, first = Mapping(table, actual, classes, positive, output), output[0]
    if not first.is_numeric and suggest.is_packed(first):
        raise Refusal("packed", column=first.name)
    by_class = pairing.column_classes(output, classes.names, actual)
    if kind == "classes":
        said = pairing.highest(output, by_class) if len(output) > 1 else first.labels
        return replace(mapping, predicted=_choose_pairs(form, said, classes))
    if len(output) > 1:
        own = pairing.pairs_by_name([positive], by_class).get(positive)
        if positive and not own:
            raise Refusal("no_own_column")
        first = output[list(by_class).index(own)] if own else first
        others = tuple(column for column in output if column is not first and kind == "margin")
        mapping = replace(mapping, subtracted=others)
    if kind == "confidence":
        if len(classes.names) > 2:
            raise Refusal("unconvertible")
        likely = suggest.predicted_column(table.columns, actual)
        if column := choose_column(form, table, "predicted", likely):
            mapping = replace(mapping, predicted=_choose_pairs(form, column.labels, classes))
            form.notes.append(say("note.converted", score=first.name, predicted=column.name))
        form.show("predicted")
    is_lower = kind != "confidence" and form.choose("lower", say.table("lower"), "no") == "yes"
    return replace(mapping, score=_choose_marks(form, first), is_lower=is_lower)


def fill_form(file: OpenFile, query: Query) -> Form:
    """It is computed again only when one of its own parameters changes."""
    query = Query(query.only(*PARAMS).values)
    return file.latest("form", query.values, lambda: _filled(file, Form(query)))


def _filled(file: OpenFile, form: Form) -> Form:
    try:
        table = _choose_table(form, file)
        try:
            form.table = table = _choose_rows(form, file, table)
        except Refusal as refusal:
            form.problem = str(refusal)
        classes, positive, kind = _choose_main(form, table)
        counts = _choose_counts(form, table)
        if not classes or not kind or form.problem:
            return form
        mapping = _choose_output(form, table, classes, positive, kind)
    except Refusal as refusal:
        form.problem = str(refusal)
        return form
    if form.is_complete:
        form.mapping = replace(
            mapping,
            counts=counts,
            are_blanks_wrong=form.query.text("blanks") == "wrong",
            notes=tuple(form.notes),
            warnings=tuple(form.warnings),
        )
    return form
