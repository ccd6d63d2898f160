"""Formulas as MathML, which browsers typeset and screen readers speak with nothing to download."""

from markupsafe import Markup

from ...teaching.text.formulas import Expression, Operation, sides, without_brackets

# For these operators, the position of an operand already does the work of its brackets.
_STACKED = {"/": "mfrac", "√": "msqrt"}
_SCRIPTS = {"^": "msup", "_": "msub"}


def _tag(name: str, *children: str) -> Markup:
    return Markup("<{0}>{1}</{0}>").format(name, Markup().join(children))


def _sign(sign: str) -> Markup:
    """Browsers disagree on a sign's own spacing, so the stylesheet gives it."""
    kind = "bracket" if sign in "()" else "sign"
    return Markup('<mo class="{}" lspace="0" rspace="0">{}</mo>').format(kind, sign)


def _mathml(expression: Expression) -> Markup:
    if isinstance(expression, str):
        is_number = expression.strip("-%").replace(",", "").replace(".", "").isdigit()
        return _tag("mn" if is_number else "mtext", expression)
    operator, operands = expression.operator, expression.operands
    if operator in _STACKED:
        return _tag(_STACKED[operator], *(_mathml(without_brackets(each)) for each in operands))
    *left, last = map(_mathml, operands)
    if operator in _SCRIPTS:
        return _tag(_SCRIPTS[operator], *left, _mathml(without_brackets(operands[-1])))
    if operator == "()":
        return _tag("mrow", _sign("("), last, _sign(")"))
    return _tag("mrow", *left, _sign(operator) if operator.strip() else "", last)


def _characters_wide(expression: Expression) -> int:
    if not isinstance(expression, Operation):
        return len(expression)
    widths = [_characters_wide(operand) for operand in expression.operands]
    return max(widths) if expression.operator == "/" else sum(widths) + 2


def _equation(line: str) -> Markup:
    piece = Markup('<math displaystyle="true" style="--characters: {}">{}{}</math>').format
    pieces = [
        piece(_characters_wide(side) + 3, sign and _sign(sign), _mathml(side))
        for sign, side in sides(line)
    ]
    # The result wraps together with the working before it, so that it is not alone on a line.
    if len(pieces) > 3:
        pieces[-2:] = [_tag("span", Markup(" ").join(pieces[-2:]))]
    return _tag("p", Markup(" ").join(pieces))


def typeset(lines: str) -> Markup:
    """One equation on each line. An equation that is too wide breaks before an equals sign."""
    equations = Markup().join(map(_equation, lines.strip().splitlines()))
    return Markup('<div class="formula">{}</div>').format(equations)
