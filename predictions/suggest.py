"""What conventional headings propose. Where they leave a doubt, nothing is proposed.

The values of a column decide only whether it has numbers or classes. How well a column fits
another never counts, because a good fit would make a wrong choice look like a good model.
"""

import re
from collections.abc import Iterable

from . import limits
from .columns import Column, Columns

_LABEL = r"( (label|class|value)s?)?"
_SCORE = r"(scores?|prob|probs|proba|probability|probabilities)"

# Each pattern matches all of a heading's `words`.
ACTUAL = (
    rf"((ground ?)?truth|true|actual){_LABEL}|(gold|observed) (label|class)|y ?(true|test|actual)"
    r"|obs"  # caret
)
USUALLY_ACTUAL = r"label|target|class|y"
PREDICTED = rf"(y ?)?(preds?|predict|predicted|predictions?|hat){_LABEL}|assigned|scored labels?"
SCORE = (
    rf"((y|pred|predict|predicted|prediction|model|scored|y pred) ?)?{_SCORE}"
    r"|p|conf|confidence|fitted"
)
MENTIONS_SCORE = rf"{SCORE}|.*\b({_SCORE}|logits?)\b.*"
BEFORE_CLASS = rf"|(\w+ )*(p|pred|confidence|{_SCORE})( class)?"  # in a class's own score
# A prediction that names the column of actual classes, as SAS, SPSS Modeler, KNIME and Weka write.
PREDICTION_OF = "(i|r|pred|predicted|prediction) {0}|{0} (pred|predicted|prediction)"
# A score beside these headings is the confidence in the predicted class, in Weka and PyCaret.
CONFIDENCE = {"prediction": {"inst", "predicted"}, "prediction score": {"prediction label"}}
INDEX = r"(row |sample |case )?(id|idx|index|inst|instance|number)|row|unnamed \d+|.* id|index .*"
COUNT = r"((sample|case) )?(counts?|weights?|n|freq|frequency)|(n|num) (cases|rows)|cases"
PARTS = r"(data )?(split|set|subset|partition)|is (train|test)|part ?ind|(model|classifier)( name)?"
HELD_OUT = r"(.* )?(test|testing|val|valid|validation|eval|evaluation|holdout)( .*)?"

_YES = ("true", "t", "yes", "y", "positive", "pos", "+")
_NO = ("false", "f", "no", "n", "negative", "neg", "-")


def words(heading: str) -> str:
    """PredictedLabel, predicted_label and .predicted.label all read "predicted label"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).casefold()
    return " ".join(re.findall(r"[^\W_]+", spaced))


def is_a(pattern: str, heading: str) -> bool:
    return bool(re.fullmatch(pattern, words(heading)))


def is_conventional(cell: str) -> bool:
    return len(cell) < 80 and is_a(f"{ACTUAL}|{USUALLY_ACTUAL}|{PREDICTED}|{SCORE}", cell)


def headed(pattern: str, columns: Iterable[Column]) -> list[Column]:
    return [column for column in columns if is_a(pattern, column.name)]


def _the_one(found: Iterable[Column]) -> Columns:
    different = tuple({*found})
    return different if len(different) == 1 else ()


def plain_class(key: str) -> str:
    """What is left of a class once its spelling is set aside: Yes, True and LABEL_1 are all 1."""
    bare = re.sub(r"^b'(.*)'$|^\d+:(.+)$|^(?:label|class)[ _-]?(\d+)$", r"\1\2\3", key)
    if bare in (*_YES, *_NO):
        return str(int(bare in _YES))
    return re.sub(r"(?<=[a-z]{3})s$", "", re.sub(r"(?<=\w)[ _-]+", " ", bare))


def usual_positive(classes: list[str]) -> str:
    """The 1 of 0 and 1 or of −1 and 1, however they are spelled. Otherwise it is empty."""
    plain = {plain_class(key): key for key in classes}
    is_usual = len(plain) == len(classes) and ({*plain} <= {"0", "1"} or {*plain} == {"-1", "1"})
    return plain.get("1", "") if is_usual else ""


def _predictions_of(actual: Column, columns: Iterable[Column]) -> list[Column]:
    """As `Prediction (Class)` predicts `Class`, and `Predicted_Return` predicts `Actual_Return`."""
    subject = re.sub(r"^(actual|true) | (actual|true)$", "", words(actual.name))
    return headed(PREDICTION_OF.format(subject), columns)


def _pipelines_label(columns: list[Column]) -> list[Column]:
    """PyCaret 2 and Hugging Face pipelines append the model's own answer as "label" and "score"."""
    return [columns[-2]] if [words(c.name) for c in columns[-2:]] == ["label", "score"] else []


def _is_confidence(column: Column, columns: list[Column]) -> bool:
    if beside := CONFIDENCE.get(words(column.name)):
        return beside <= {words(other.name) for other in columns}
    return bool(re.match(r"\$[A-Z]C-", column.name))  # SPSS Modeler


def actual_column(columns: list[Column]) -> Columns:
    labels = [column for column in columns if not column.has_fractions]
    if named := headed(ACTUAL, labels):
        return _the_one(named)
    if _pipelines_label(columns) and len(columns) - len(headed(INDEX, columns)) > 2:
        return ()
    outputs = headed(PREDICTION_OF.format(".+"), columns)
    predicted = [column for column in labels if _predictions_of(column, outputs)]
    return _the_one(predicted + headed(USUALLY_ACTUAL, labels))


def predicted_column(columns: list[Column], actual: Columns) -> Columns:
    found = headed(PREDICTED, columns)
    if actual:
        found += _predictions_of(actual[0], columns) + _pipelines_label(columns)
    return _the_one(c for c in found if c not in actual and not _is_confidence(c, columns))


def named_class(column: Column, classes: Iterable[str], actual: Column) -> str:
    """The class that ends a score's heading, as in `prob_fraud` or Orange's `Tree (fraud)`.

    SAS writes `P_BAD1` and KNIME `P (BAD=1)`, with the heading of the `actual` classes inside.
    """
    text = re.sub(rf"(?i)^p[ _(]+{re.escape(actual.name)}=?(?=.)", "p ", column.name)
    text = re.sub(r"^(p|prob|proba)(?=\d+$|[A-Z])", r"\1 ", text).casefold().rstrip(")] ")
    endings = {
        plain_class(text[start:])
        for start in (0, *(gap.end() for gap in re.finditer(r"[ _.(\[=]+", text)))
        if is_a(BEFORE_CLASS, text[:start]) or text[:start].endswith(" (")
    }
    found = [key for key in classes if plain_class(key) in endings]
    return found[0] if len(found) == 1 else ""


def stem(heading: str) -> str:
    """What a column for each class may have in common: `prob_` for `prob_oak`."""
    found = re.match(r".*[ _.(\[=](?=.)|\D+(?=\d+$)", heading)
    return found[0] if found else ""


def families(columns: Iterable[Column]) -> list[Columns]:
    """Sets of columns that may have one column for each class, to be offered together."""
    by_stem: dict[str, list[Column]] = {}
    for column in columns:
        if column.is_numeric and not is_a(INDEX, column.name):
            by_stem.setdefault(stem(column.name), []).append(column)
    return [tuple(f) for start, f in by_stem.items() if 2 - bool(start) < len(f) <= limits.CLASSES]


def class_scores(columns: list[Column], classes: list[str], actual: Column) -> dict[Column, str]:
    """The columns whose headings say that they are one class's score, and those classes."""
    named = {c: key for c in columns if c.is_numeric and (key := named_class(c, classes, actual))}
    # A bare heading such as "t" or "0" names a class only if every class has its column.
    is_complete = len({key for c, key in named.items() if c.has_fractions}) == len(classes) > 1
    return {column: key for column, key in named.items() if is_complete or stem(column.name)}


def output_columns(
    columns: list[Column],
    actual: Columns,
    classes: list[str],
    named: dict[Column, str],
    positive: str,
) -> Columns:
    """`named` is what `class_scores` gives, and `positive` is empty until it is known."""
    numeric = [column for column in columns if column not in actual and column.is_numeric]
    predicted = predicted_column(columns, actual)
    if len(classes) > 2 and predicted:
        return predicted
    # A sibling that names no class shows that the headings count something else, such as models.
    stems = {stem(column.name) for column in named} if len(named) > 1 else set()
    if any(c not in named and c.has_fractions and stem(c.name) in stems for c in numeric):
        return ()
    if len(classes) > 2 and sorted(named.values()) == sorted(classes):
        return tuple(named)
    scores = [c for c in numeric if is_a(SCORE, c.name) or _is_confidence(c, columns)]
    scores += [column for column, key in named.items() if key == positive or len(named) == 1]
    if predicted and not all(score.has_fractions for score in scores):
        return ()  # beside predicted classes, a whole number such as a credit score may be an input
    if scores or named or {*headed(MENTIONS_SCORE, numeric)} - {*predicted}:
        return _the_one(scores)
    return predicted


def output_kind(column: Column, columns: list[Column], actual: Columns, classes: int) -> str:
    """It is "score", "classes" or "confidence", or empty if the heading could mean two of them."""
    if not column.is_numeric:
        return "classes"
    if _is_confidence(column, columns):
        return "confidence"
    follows_label = column is columns[-1] and {*_pipelines_label(columns)} - {*actual}
    if is_a("conf|confidence", column.name) or (actual and follows_label):
        return ""
    if column.has_fractions or is_a(MENTIONS_SCORE, column.name):
        return "score"
    is_named = classes > 2 and is_a(PREDICTED, column.name)
    return "classes" if is_named or len(column.sample_numbers) <= max(classes, 2) else "score"
