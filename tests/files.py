"""One set of predictions, and the means to write it as different tools would."""

import io

import numpy as np
import openpyxl

from threshold_lab.predictions.cases import model_of
from threshold_lab.predictions.file import open_file
from threshold_lab.predictions.limits import Refusal
from threshold_lab.predictions.questions import fill_form
from threshold_lab.teaching.query import Query

_RANDOM = np.random.default_rng(1)
ACTUAL = [bool(n % 3 == 1) for n in range(60)]
SCORES = [round(0.01 + 0.4 * actual + 0.58 * _RANDOM.random(), 3) for actual in ACTUAL]


def written(head, row, labels=("0", "1")):
    """`row` is a format. `y` is the label, `s` the score and `said` the predicted label."""
    rows = (
        row.format(
            n=n,
            n1=n + 1,
            y=labels[actual],
            s=score,
            said=labels[score >= 0.5],
            rest=round(1 - score, 3),
            sure=max(score, round(1 - score, 3)),
            comma=str(score).replace(".", ","),
            percent=round(100 * score, 1),
            age=20 + n * 7 % 53,
            shifted=round(20 + n * 7 % 53 + score, 3),
            coin=n // 3 % 2,
        )
        for n, (actual, score) in enumerate(zip(ACTUAL, SCORES, strict=True))
    )
    return head + "\n".join(rows) + "\n"


CLEAN = written("truth,score\n", "{y},{s}")


def workbook(**sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def file_of(content):
    return open_file("mine.csv", content.encode() if isinstance(content, str) else content)


def read(content):
    """The table of the sheet that opens first."""
    return file_of(content).table()


def cells(content):
    table = read(content)
    return {column.name: column.texts(np.arange(len(table))) for column in table.columns}


def answered(file, **answers):
    """The form, after each answer in turn. An answer is an option's text, or else its value."""
    values = {}
    for param, answer in answers.items():
        choice = fill_form(file, Query(values)).choices.get(param)
        by_text = {text: value for value, text in choice.options.items()} if choice else {}
        assert not choice or answer in (*by_text, *choice.options), choice
        values = values | {param: [by_text.get(answer, answer)]}
    return fill_form(file, Query(values))


def empty_choices(form):
    return [param for param, choice in form.choices.items() if not choice.value]


def mapped(content, **answers):
    """The form and its cases. A problem that the form shows is raised as a refusal."""
    file = file_of(content)
    form = answered(file, **answers)
    if form.problem:
        raise Refusal("quoted", message=form.problem)
    assert form.mapping, f"the form waits for {empty_choices(form)}"
    return form, model_of(form.mapping)


def opened(content, **answers):
    return mapped(content, **answers)[1]
