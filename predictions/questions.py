"""What the form asks about a file, from its sheet to the reading of its model's output."""

import re
from functools import reduce

import numpy as np

from ..metrics import Array
from ..teaching.query import Query
from . import limits, suggest
from .columns import Column, Columns, Labels
from .file import OpenFile
from .form import PARAMS, Form, listed
from .limits import Refusal, say
from .mapping import ABSENT, Mapping, Pairs, column_classes, highest, one_hot, paired, pairs_by_name
from .numbers import looks_like_number, mixed_marks, unclear_mark
from .table import Table, find_header, first_rows

_ENOUGH = 10  # rows or values, among which one that is unlike the others stands out


def _choose_table(form: Form, file: OpenFile) -> Table:
    sheet = 0
    if len(file.sheets) > 1:
        sheet = int(form.choose("sheet", {str(n): s.name for n, s in enumerate(file.sheets)}, "0"))
        if not suggest.is_a(suggest.HELD_OUT, file.sheets[0].name):
            form.doubts.append(say("doubt.sheet"))
    rows = form.sheet = file.sheets[sheet]
    header, last = (form.query.integer(param, 0, len(rows), -1) for param in ("header", "last"))
    if header < 0 and not (header := file.cached(find_header, rows)):
        # pandas numbers unnamed columns from 0, and such a header looks like a case.
        number, row = min(first_rows(rows).items())
        if re.fullmatch(r"0( \d+)*", " ".join(filter(looks_like_number, row))):
            answer = form.choose("first_row", say.table("first_row"), row=rows.quoted(number - 1))
            header = number if answer == "headings" else 0
    table = file.table(sheet, header, max(last, 0))
    form.doubts += table.doubts
    return table


def _choose_rows(form: Form, file: OpenFile, table: Table) -> Table:
    """A column may mark training and test rows, or the rows of several models."""
    headed = suggest.headed(suggest.PARTS, table.columns)
    marking = [c for c in headed if not c.has_fractions and 1 < len({*c.sample}) <= limits.GROUPS]
    if not (chosen := form.choose_columns("only", tuple(marking[:1]), start="none")):
        return table
    (column,) = chosen
    names = column.groups.names
    part = form.choose_class("part", names | {ABSENT: say("all_rows")}, "", column=column.name)
    if part in names:
        form.notes.append(say("note.only", column=column.name, part=names[part]))
        return file.cached(Table.only, table, column, part)
    if column in marking:
        form.warnings.append(say("warning.pooled", column=column.name))
    return table


def _read_classes(form: Form, actual: Columns) -> Labels:
    column = actual[0]
    if column.has_fractions and len(column.sample_numbers) > _ENOUGH:
        raise Refusal("regression", column=column.name)
    classes = one_hot(actual) if len(actual) > 1 else column.labels
    if not classes.names:
        raise Refusal("no_classes", column=column.name)
    # A row of totals in any language makes a class that no other row has.
    codes = classes.codes[classes.codes >= 0]
    if len(classes.names) > 2 and len(codes) > _ENOUGH and codes[-1] not in codes[:-1]:
        form.doubts.append(say("doubt.last_class", name=[*classes.names.values()][codes[-1]]))
        form.warnings.append(form.doubts[-1])
    if len(classes.names) == 1:
        absent = say("absent", name=next(iter(classes.names.values())))
        return Labels(classes.names | {ABSENT: absent}, classes.codes)
    return classes


def _choose_main(form: Form, columns: list[Column]) -> tuple[Labels | None, str, str]:
    """The actual classes, the positive class, and the kind of output."""
    binary = suggest.families(column for column in columns if column.sample_numbers <= {0, 1})
    actual = form.choose_columns("actual", suggest.actual_column(columns), binary)
    try:
        classes = _read_classes(form, actual) if actual else None
    except Refusal as refusal:
        classes, form.problem = None, str(refusal)
    names = classes.names if classes else {}
    keys = [key for key in names if key != ABSENT]
    usual = ABSENT if [*map(suggest.plain_class, keys)] == ["0"] else suggest.usual_positive(keys)

    positive = form.choose_class("positive", names, usual)
    others = [column for column in columns if column not in actual]
    named = suggest.class_scores(others, keys, actual[0]) if actual else {}
    proposed = suggest.output_columns(columns, actual, keys, named, positive)
    output = form.choose_columns("output", proposed, [*suggest.families(others), tuple(named)])
    kind = ""
    if len(output) == 1:
        usual = named.get(output[0], usual)
        likely = suggest.output_kind(output[0], columns, actual, len(keys))
        kind = form.choose("kind", say.table("kinds.one"), likely)
        form.choices["kind"].is_needed = kind != likely or kind in ("", "confidence")
    elif output:
        kind = form.choose("kind", say.table("kinds.several"), "classes" if len(keys) > 2 else "")
    if kind == "classes" and len(keys) > 2:
        names, usual = {ABSENT: say("all_classes")} | names, ABSENT
    return classes, form.choose_class("positive", names, usual), kind


def _choose_counts(form: Form, columns: list[Column]) -> Column | None:
    others = (c for c in columns if c not in form.columns["actual"] + form.columns["output"])
    likely = [c for c in suggest.headed(suggest.COUNT, others) if c.sample_numbers - {1}]
    is_asked = any(not column.has_fractions for column in likely)
    counts = form.choose_columns("counts", (), start="" if is_asked else "none")
    if likely and not counts:
        form.warnings.append(say("warning.uncounted", column=likely[0].name))
    return counts[0] if counts else None


def _choose_pairs(form: Form, predicted: Labels, actual: Labels) -> Labels:
    def spelled(pairs: Pairs) -> str:
        return listed(f"{predicted.names[a]} → {actual.names[b]}" for a, b in pairs.items())

    pairs = pairs_by_name(predicted.names, actual.names)
    is_clear = len(pairs) == min(len(predicted.names), len({*actual.names} - {ABSENT}))
    in_order = dict(zip(predicted.names, actual.names, strict=False))
    has_order = len(predicted.names) == len(actual.names) and in_order != pairs
    options = ({"order": spelled(in_order)} if has_order else {}) | say.table("pairs")
    way = form.choose("pairs", options, "name" if is_clear else "")
    if way == "order":
        pairs = in_order
    elif way == "each":
        classes = actual.names | {"\0own": say("own_class")}
        answers = {
            key: form.choose_class(f"pair{place}", classes, "", name=name)
            for place, (key, name) in enumerate(predicted.names.items())
        }
        pairs = {key: answer for key, answer in answers.items() if answer in actual.names}
    if any(key != answer for key, answer in pairs.items()):
        form.notes.append(say("note.paired", pairs=spelled(pairs)))
    if ABSENT in actual.names:
        pairs = dict.fromkeys(predicted.names, ABSENT) | pairs
    if blanks := int(((predicted.codes < 0) & (actual.codes >= 0)).sum()):
        form.choose("blanks", say.table("blanks"), count=blanks)
    return paired(predicted, actual, pairs)


def _choose_marks(form: Form, score: Column) -> Array:
    if example := mixed_marks(score.sample):
        raise Refusal("commas", column=score.name, example=example)
    example = unclear_mark(score.sample)
    if example and form.choose("marks", say.table("marks"), example=example) == "thousands":
        return score.in_thousands()
    return score.numbers


def _from_confidence(mapping: Mapping, predicted: Labels, confidence: Array) -> Array:
    confidence = confidence / (100 if (confidence > 1).any() else 1)  # it may be in percent
    scores = np.where(predicted.is_class(mapping.positive), confidence, 1 - confidence)
    # A blank prediction that counts as wrong is certain of the wrong class.
    wrong = ~mapping.classes.is_class(mapping.positive)
    return np.where(predicted.codes >= 0, scores, wrong if mapping.are_blanks_wrong else np.nan)


def _choose_output(form: Form, mapping: Mapping, kind: str) -> None:
    output, classes, score = mapping.output, mapping.classes, mapping.output[0]
    if any(re.match(r"""\[*\{.*['"]score['"]:""", cell) for cell in score.sample[:1]):
        raise Refusal("packed", column=score.name)
    by_class = column_classes(output, classes.names, mapping.actual)
    if kind == "classes":
        said = highest(output, by_class) if len(output) > 1 else score.labels
        mapping.predicted = _choose_pairs(form, said, classes)
        return
    if len(output) > 1 and mapping.positive:
        if not (own := pairs_by_name([mapping.positive], by_class)):
            raise Refusal("no_own_column")
        score = output[list(by_class).index(own[mapping.positive])]
    scores = _choose_marks(form, score)
    if kind == "margin":
        scores = scores - reduce(np.maximum, (c.numbers for c in output if c is not score))
    if kind == "confidence":
        if len(classes.names) > 2:
            raise Refusal("unconvertible")
        likely = suggest.predicted_column(mapping.table.columns, mapping.actual)
        for column in form.choose_columns("predicted", likely):
            mapping.predicted = _choose_pairs(form, column.labels, classes)
            scores = _from_confidence(mapping, mapping.predicted, scores)
            form.notes.append(say("note.converted", score=score.name, predicted=column.name))
    elif form.choose("lower", say.table("lower"), "no") == "yes":
        mapping.sign = -1
    mapping.score, mapping.is_converted = score, kind != "score"
    mapping.scores = scores.round(12) if mapping.is_converted else scores


def _filled(file: OpenFile, query: Query) -> Form:
    form = Form(query, file.sheets[0])
    try:
        form.table = table = _choose_table(form, file)
        form.table = table = _choose_rows(form, file, table)
        classes, positive, kind = _choose_main(form, table.columns)
        counts = _choose_counts(form, table.columns)
        if classes and kind:
            actual, output = form.columns["actual"], form.columns["output"]
            are_blanks_wrong = query.text("blanks") == "wrong"
            mapping = Mapping(table, actual, classes, positive, output, counts, are_blanks_wrong)
            _choose_output(form, mapping, kind)
            form.mapping = mapping if all(c.value for c in form.choices.values()) else None
    except Refusal as refusal:
        form.problem = str(refusal)
    return form


def fill_form(file: OpenFile, query: Query) -> Form:
    """It is computed again only when one of its own parameters changes."""
    return file.cached(_filled, file, Query(query.only(*PARAMS).values))
