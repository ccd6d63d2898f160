"""Numbers as people and their tools write them."""

import math
import re
import unicodedata

import numpy as np

from ..metrics import Array

# "None" is not among these, because it can be a class.
MISSING = ("", "na", "n/a", "#n/a", "<na>", "nan", "null", "?", "-", ".")
_NUMBER = re.compile(r"[-+−]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+| ?%)?", re.ASCII)
# As an exponent, 30% is exactly the float that 0.3 is.
_SPELLINGS = str.maketrans({",": ".", "−": "-", " ": "", "%": "e-2"})
_GROUPED = re.compile(r"[-+−]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")

_MOST_PLACES = 20  # up to here, the corrected quotient always rounds to the nearest float
_MOST_DIGITS = 18  # they fit a 64-bit whole number
_POWERS = np.array([float(10**places) for places in range(_MOST_PLACES + 1)])

_ITEM = r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|nan|-?inf"
_OPENING = re.compile(r"\[|DenseVector\(|tensor\(|array\(|np\.float\d+\(")
# What NumPy, PyTorch and Spark print around the numbers of a list.
_WRAPPING = re.compile(r"DenseVector|tensor|array|np\.\w+|,\s*(dtype|device|grad_fn)=[^)]*")


def read_number(cell: str) -> float:
    """nan if the cell has no finite number."""
    text = unicodedata.normalize("NFKC", cell).strip()
    number = float(text.translate(_SPELLINGS)) if _NUMBER.fullmatch(text) else math.nan
    return number if math.isfinite(number) else math.nan


def looks_like_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(unicodedata.normalize("NFKC", cell)))


def is_word(cell: str) -> bool:
    return cell.lower() not in MISSING and not looks_like_number(cell)


def _halves(numbers: Array) -> tuple[Array, Array]:
    """Two floats that add up to each number, and are short enough to multiply without rounding."""
    scaled = numbers * (2**27 + 1)
    high = scaled - (scaled - numbers)
    return high, numbers - high


def _quotient(whole: Array, power: Array) -> Array:
    """A first quotient, corrected by its exact remainder (Dekker's product)."""
    nearly = whole.astype(float)
    first = nearly / power
    product = first * power
    (a, b), (c, d) = _halves(first), _halves(power)
    product_error = a * c - product + a * d + b * c + b * d
    remainder = nearly - product - product_error + (whole - nearly.astype(np.int64))
    quotient: Array = first + remainder / power
    return quotient


def _read_decimals(cells: Array) -> Array:
    """Cells of one padded width such as -0.25, exactly as `float` reads them. Others give nan.

    NumPy calls `float` for one cell after another, which would be half the time that a file takes.
    """
    codes = cells.view(np.uint8).reshape(len(cells), -1).T.copy()  # a row for each character
    is_digit, is_mark = codes - ord("0") < 10, (codes == ord(".")) | (codes == ord(","))
    is_negative, is_allowed = codes[0] == ord("-"), is_digit | is_mark | (codes == 0)
    is_allowed[0] |= is_negative
    is_plain = is_allowed.all(axis=0) & is_digit.any(axis=0)
    is_plain &= is_mark.sum(axis=0, dtype=np.uint8) <= 1

    digits, factors = (codes - ord("0")) * is_digit, 1 + np.uint8(9) * is_digit
    whole, places = np.zeros(len(cells), np.int64), np.zeros(len(cells), np.uint8)
    is_past_mark = np.zeros(len(cells), bool)
    for character in range(len(codes)):
        if character >= _MOST_DIGITS:
            is_plain &= (whole < 10 ** (_MOST_DIGITS - 1)) | ~is_digit[character]
            whole *= is_plain
        whole *= factors[character]
        whole += digits[character]
        is_past_mark |= is_mark[character]
        places += is_past_mark & is_digit[character]
    numbers = _quotient(whole, _POWERS[np.minimum(places, _MOST_PLACES)])
    numbers[is_negative] *= -1
    return np.where(is_plain & (places <= _MOST_PLACES), numbers, np.nan)


def _read_bytes(cell: bytes) -> float:
    try:
        return float(cell)
    except ValueError:
        return read_number(cell.decode())


def read_numbers(cells: Array) -> Array:
    """The cells are bytes."""
    is_padded = cells.dtype != object and len(cells)
    numbers = _read_decimals(cells) if is_padded else np.full(len(cells), np.nan)
    others = np.isnan(numbers)
    numbers[others] = [*map(_read_bytes, cells[others].tolist())]
    return np.where(np.isfinite(numbers), numbers, np.nan)


def unclear_mark(cells: list[str]) -> str | None:
    """A cell whose mark may separate thousands: 1,234, or 3.061 beside a whole number like 865."""
    marked = [cell for cell in cells if re.fullmatch(r"[-+−\d]*[.,][\d.,]+", cell)]
    if not marked or not all(map(_GROUPED.fullmatch, marked)):
        return None
    is_unclear = any("," in cell or cell.count(".") > 1 for cell in marked)
    return marked[0] if is_unclear or any(re.fullmatch(r"-?\d{2,3}", c) for c in cells) else None


def mixed_marks(cells: list[str]) -> str | None:
    """A number with a comma, if numbers with a point occur too."""
    commas = (cell for cell in cells if re.fullmatch(r"[-+−\d.]*,[\d.,]+\s?%?", cell))
    return next(commas, None) if any(re.search(r"\.\d", cell) for cell in cells) else None


def list_items(cell: str) -> list[str]:
    """The numbers of a list such as `[0.19, 0.81]`. Any other cell has none."""
    items = re.findall(r"[^][(),;\s]+", _WRAPPING.sub("", cell)) if _OPENING.match(cell) else []
    return items if all(re.fullmatch(_ITEM, item, re.IGNORECASE) for item in items) else []
