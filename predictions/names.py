"""What tools call their columns and classes."""

import re

_TRUTH = r"(ground )?truth|actuals?|observed|obs|reference|gold|y true|y test|true (label|class|y)"
_LIKELY_TRUTH = r"labels?|target|class|y|outcome|response|gt|true|actual \w+"
_PREDICTION = r"(y )?(pred\w*|hat)( (label|class))?|yhat|assigned|estimate|decision"
_SCORE = r"scores?|(y)?prob\w*|p|p\d|conf\w*|logits?|margin|risk|pred\w*|yhat|hat|model\w*|decision"
_INDEX = r"(row |sample |case )?(id|idx|index|instance|rownames|number|no|fold)|row|unnamed.*|.* id"
_BESIDE_CLASS = r"p|y?prob\w*|y?pred\w*|score|class|y"
_PREFIX = r"p|prob|pred|score|class"  # may be joined to the class, as in `probfraud`
_HELD_OUT = r"test(ing)?|val|valid(ation)?|eval(uation)?|holdout|held"
POSITIVE = (
    *("true", "t", "yes", "y", "positive", "pos", "target", "event", "+"),
    *("fraud", "spam", "malignant", "unsafe", "thief", "anomaly", "attack", "sick", "churn"),
)


def words(name: str) -> str:
    """PredictedLabel, predicted_label and .predicted.label all read "predicted label"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return " ".join(re.findall(r"[^\W_]+", spaced.casefold()))


def truth_rank(name: str) -> int:
    """2 for a name that can only be the truth, 1 for one that usually is."""
    return (
        2
        if re.fullmatch(_TRUTH, words(name))
        else int(bool(re.fullmatch(_LIKELY_TRUTH, words(name))))
    )


def is_prediction(name: str) -> bool:
    return bool(re.fullmatch(_PREDICTION, words(name)))


def is_score(name: str) -> bool:
    return any(re.fullmatch(_SCORE, word) for word in words(name).split())


def is_index(name: str) -> bool:
    return bool(re.fullmatch(_INDEX, words(name)))


def is_held_out(name: str) -> bool:
    return any(re.fullmatch(_HELD_OUT, word) for word in words(name).split())


def is_known(name: str) -> bool:
    return words(name) != "true" and bool(truth_rank(name) or is_prediction(name) or is_score(name))


def _words_and_numbers(text: str) -> list[str]:
    return re.findall(r"\d+|[^\d ]+", text)


def mentions(name: str, label: str) -> bool:
    """Whether a column is named for a class, as `prob_fraud` is, and `prob_not_fraud` is not."""
    wanted = _words_and_numbers(words(label))
    if not wanted or label.startswith("-") != bool(re.search(r"-\d", name)):
        return False
    found = _words_and_numbers(re.sub(rf"\b({_PREFIX})(?={wanted[0]}\b)", r"\1 ", words(name)))
    return any(
        all(re.fullmatch(_BESIDE_CLASS, word) for word in found[:n] + found[n + len(wanted) :])
        for n in range(len(found))
        if found[n : n + len(wanted)] == wanted
    )
