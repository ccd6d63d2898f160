"""A formula as data, read from the way that it is typed: `Precision = TP / (TP + FP)`.

The operators are +, − (the minus sign, not a hyphen), ×, /, ^ for a power, _ for a subscript
and √. Everything between them is a name or a number, and may hold spaces.
"""

import re
from dataclasses import dataclass

_TOKEN = re.compile(r"([+−×/^_√()])")
_RELATION = re.compile(r"\s*([=≈<>≤≥])\s*")
# From the loosest to the tightest. Operators of one level are applied from left to right.
_LEVELS = ("+−", "×/", "^_")


@dataclass(frozen=True)
class Operation:
    """Besides the operators above, "()" is a pair of brackets and " " puts two things together."""

    operator: str
    operands: tuple["Expression", ...]


Expression = Operation | str


def parse(text: str) -> Expression:
    """Raises ValueError if the text is no expression."""
    tokens = [token.strip() for token in _TOKEN.split(text) if token.strip()]

    def joined(level: int) -> Expression:
        if level == len(_LEVELS):
            return atom()
        left = joined(level + 1)
        while tokens and tokens[0] in _LEVELS[level]:
            left = Operation(tokens.pop(0), (left, joined(level + 1)))
        return left

    def atom() -> Expression:
        token = tokens.pop(0) if tokens else ")"
        if token in ("−", "√"):
            return Operation(token, (atom(),))
        if token == "(":
            inner = joined(0)
            if not tokens or tokens.pop(0) != ")":
                raise ValueError(f"a bracket is not closed in the formula {text!r}")
            return Operation("()", (inner,))
        if _TOKEN.fullmatch(token):
            raise ValueError(f"a name or a number is missing in the formula {text!r}")
        is_function = tokens[:1] == ["("]
        return Operation(" ", (token, atom())) if is_function else token

    whole = joined(0)
    if tokens:
        raise ValueError(f"an operator is missing before {tokens[0]!r} in the formula {text!r}")
    return whole


def sides(line: str) -> list[tuple[str, Expression]]:
    """Each side of an equation, with the sign before it. The first side has no sign."""
    pieces = ["", *_RELATION.split(line)]
    return [(sign, parse(side)) for sign, side in zip(pieces[::2], pieces[1::2], strict=True)]


def without_brackets(expression: Expression) -> Expression:
    if isinstance(expression, Operation) and expression.operator == "()":
        return expression.operands[0]
    return expression
