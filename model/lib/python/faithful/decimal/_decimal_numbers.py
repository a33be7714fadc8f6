# CPython has this in C.
"""A decimal as a tuple (negative, coefficient, exponent), and rounding one to a context.

The exponent of a special value is a letter: F for an infinity, n for a NaN and N for a signalling NaN.
"""
(CLAMPED, BAD_SYNTAX, BY_ZERO, IMPOSSIBLE, UNDEFINED, INEXACT, INVALID, FLOAT_OPERATION, OVERFLOW, ROUNDED, SUBNORMAL,
 UNDERFLOW) = [1 << place for place in range(12)]
NAN, ONE = (0, 0, "n"), (0, 1, 0)
_SHORT_DIGITS = 600  # below any limit that a program can set on converting ints
_SHORT = 10 ** _SHORT_DIGITS

# Whether an inexact coefficient rises, given the sign, its last digit, and how the rest compares with a half.
RISES = {
    "ROUND_UP": lambda negative, digit, excess: True,
    "ROUND_DOWN": lambda negative, digit, excess: False,
    "ROUND_CEILING": lambda negative, digit, excess: not negative,
    "ROUND_FLOOR": lambda negative, digit, excess: negative,
    "ROUND_HALF_UP": lambda negative, digit, excess: excess >= 0,
    "ROUND_HALF_DOWN": lambda negative, digit, excess: excess > 0,
    "ROUND_HALF_EVEN": lambda negative, digit, excess: excess > 0 or (excess == 0 and digit % 2 == 1),
    "ROUND_05UP": lambda negative, digit, excess: digit % 5 == 0,
}


class Work(object):
    """The limits of one operation, and the conditions that it meets."""

    __slots__ = ("prec", "rounding", "Emin", "Emax", "clamp", "status")

    def __init__(self, prec: int, rounding: str = "ROUND_HALF_EVEN", Emin: int = 1 - 10 ** 18, Emax: int = 10 ** 18 - 1,
                 clamp: int = 0) -> None:
        self.prec, self.rounding, self.Emin, self.Emax, self.clamp, self.status = prec, rounding, Emin, Emax, clamp, 0

    def invalid(self, condition: int = INVALID) -> tuple:
        self.status |= condition
        return NAN


def digit_count(coefficient: int) -> int:
    if coefficient < _SHORT:
        return len(str(coefficient))
    count = int(coefficient.bit_length() * 0.30102999566398)
    return count + (coefficient >= 10 ** count)


def digits_of(coefficient: int) -> str:
    if coefficient < _SHORT:
        return str(coefficient)
    half = digit_count(coefficient) // 2
    high, low = divmod(coefficient, 10 ** half)
    return digits_of(high) + digits_of(low).zfill(half)


def from_digits(digits: str) -> int:
    if len(digits) < _SHORT_DIGITS:
        return int(digits or 0)
    half = len(digits) // 2
    return from_digits(digits[:-half]) * 10 ** half + from_digits(digits[-half:])


def is_special(number: tuple) -> bool:
    return type(number[2]) is str


def is_nan(number: tuple) -> bool:
    return number[2] == "n" or number[2] == "N"


def is_zero(number: tuple) -> bool:
    return not number[1] and type(number[2]) is not str


def adjusted(number: tuple) -> int:
    return number[2] + digit_count(number[1]) - 1


def shifted(negative: int, coefficient: int, dropped: int, rounding: str) -> tuple:
    """The coefficient without its last digits, and whether any of them mattered."""
    if dropped <= 0 or not coefficient:
        return coefficient and coefficient * 10 ** -dropped, False
    if dropped > coefficient.bit_length():
        return int(RISES[rounding](negative, 0, -1)), True
    unit = 10 ** dropped
    kept, rest = divmod(coefficient, unit)
    return (kept + RISES[rounding](negative, kept % 10, 2 * rest - unit), True) if rest else (kept, False)


def stripped(coefficient: int, exponent: int, highest: int) -> tuple:
    """Moves trailing zeros to the exponent, which stays at or below `highest`."""
    for count in 64, 8, 1:
        while exponent + count <= highest and coefficient and coefficient % 10 ** count == 0:
            coefficient, exponent = coefficient // 10 ** count, exponent + count
    return coefficient, exponent


def first_nan(work: Work, *operands: tuple) -> tuple:
    """The result of an operation on a NaN, or None if there is none."""
    for letter in "Nn":
        for negative, payload, exponent in operands:
            if exponent == letter:
                work.status |= INVALID if letter == "N" else 0
                room = work.prec - work.clamp
                return negative, payload % 10 ** room if digit_count(payload) > room else payload, "n"
    return None


def _overflowed(work: Work, negative: int) -> tuple:
    work.status |= OVERFLOW | INEXACT | ROUNDED
    if RISES[work.rounding](negative, 9, 1):
        return negative, 0, "F"
    return negative, 10 ** work.prec - 1, work.Emax - work.prec + 1


def fit(work: Work, negative: int, coefficient: int, exponent: int) -> tuple:
    """Rounds a finite result to the precision, and keeps its exponent in range."""
    size = digit_count(coefficient) + exponent
    lowest, highest = work.Emin - work.prec + 1, work.Emax - (work.prec - 1) * work.clamp
    if not coefficient:
        work.status |= 0 if lowest <= exponent <= highest else CLAMPED
        return negative, 0, min(max(exponent, lowest), highest)
    subnormal, least = size <= work.Emin, max(size - work.prec, lowest)
    if subnormal:
        work.status |= SUBNORMAL
    if exponent < least:
        coefficient, inexact = shifted(negative, coefficient, least - exponent, work.rounding)
        work.status |= ROUNDED | INEXACT * inexact | UNDERFLOW * (inexact and subnormal) | CLAMPED * (not coefficient)
        carried = digit_count(coefficient) > work.prec
        coefficient, exponent, size = coefficient // 10 if carried else coefficient, least + carried, size + carried
    if size > work.Emax + 1:
        return _overflowed(work, negative)
    if exponent > highest:
        work.status |= CLAMPED
        return negative, coefficient * 10 ** (exponent - highest), highest
    return negative, coefficient, exponent


def fit_any(work: Work, number: tuple) -> tuple:
    return number if is_special(number) else fit(work, *number)


def compare_sizes(left: tuple, right: tuple) -> int:
    """-1, 0 or 1, whatever their signs. Neither is a NaN."""
    if left[2] == right[2]:
        first, second = left[1], right[1]
    elif is_special(left) or is_special(right):
        first, second = is_special(left), is_special(right)
    elif not left[1] or not right[1]:
        first, second = left[1], right[1]
    elif adjusted(left) != adjusted(right):
        first, second = adjusted(left), adjusted(right)
    else:
        lowest = min(left[2], right[2])
        first, second = left[1] * 10 ** (left[2] - lowest), right[1] * 10 ** (right[2] - lowest)
    return (first > second) - (first < second)


def order(left: tuple, right: tuple) -> int:
    if left[0] == right[0]:
        return compare_sizes(right, left) if left[0] else compare_sizes(left, right)
    return 0 if is_zero(left) and is_zero(right) else right[0] - left[0]


def total_order(left: tuple, right: tuple) -> int:
    if left[0] != right[0]:
        return right[0] - left[0]
    ranks = [({"N": 1, "n": 2}.get(each[2], 0), each[1] * is_nan(each)) for each in (left, right)]
    if is_nan(left) or is_nan(right):
        result = (ranks[0] > ranks[1]) - (ranks[0] < ranks[1])
    else:
        result = compare_sizes(left, right) or (left[2] > right[2]) - (left[2] < right[2])
    return -result if left[0] else result


def from_int(value: int) -> tuple:
    return (1, -value, 0) if value < 0 else (0, +value, 0)


def to_int(number: tuple, rounding: str) -> int:
    magnitude = shifted(number[0], number[1], -number[2], rounding)[0]
    return -magnitude if number[0] else magnitude
