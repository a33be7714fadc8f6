# CPython has this in C.
"""The exact operations of the General Decimal Arithmetic specification. No operand here is a NaN, unless it says so."""
from _decimal_numbers import (
    BY_ZERO, CLAMPED, IMPOSSIBLE, INEXACT, ROUNDED, UNDEFINED, Work, adjusted, compare_sizes,
    digit_count, first_nan, fit, fit_any, from_int, is_nan, is_special, is_zero, order, shifted, stripped, to_int,
    total_order)


def _within_reach(work: Work, small: tuple, large: tuple) -> tuple:
    """An addend far below the other one's last digit only decides the rounding, so a nearer one will do."""
    floor = min(large[2], adjusted(large) - work.prec - 1) - 1
    if not large[1]:
        return small
    return (small[0], min(small[1], 1), floor) if adjusted(small) < floor else small


def add(work: Work, left: tuple, right: tuple) -> tuple:
    if is_special(left) or is_special(right):
        if left[2] == right[2] and left[0] != right[0]:
            return work.invalid()
        return left if is_special(left) else right
    if left[2] < right[2]:
        left, right = right, left
    if left[2] - right[2] > work.prec:
        right = _within_reach(work, right, left)
    scaled = left[1] and left[1] * 10 ** (left[2] - right[2])
    total = (-scaled if left[0] else scaled) + (-right[1] if right[0] else right[1])
    negative = total < 0 if total else left[0] if left[0] == right[0] else work.rounding == "ROUND_FLOOR"
    return fit(work, int(negative), abs(total), right[2])


def subtract(work: Work, left: tuple, right: tuple) -> tuple:
    return add(work, left, (1 - right[0], right[1], right[2]))


def _product(left: tuple, right: tuple) -> tuple:
    if is_special(left) or is_special(right):
        return None if is_zero(left) or is_zero(right) else (left[0] ^ right[0], 0, "F")
    return left[0] ^ right[0], left[1] * right[1], left[2] + right[2]


def multiply(work: Work, left: tuple, right: tuple) -> tuple:
    product = _product(left, right)
    return fit_any(work, product) if product else work.invalid()


def fma(work: Work, left: tuple, right: tuple, third: tuple) -> tuple:
    """Any may be a NaN."""
    product = first_nan(work, left, right) or _product(left, right) or work.invalid()
    return first_nan(work, product, third) or add(work, product, third)


def _by_zero(work: Work, left: tuple, right: tuple) -> tuple:
    if not left[1]:
        return work.invalid(UNDEFINED)
    work.status |= BY_ZERO
    return left[0] ^ right[0], 0, "F"


def divide(work: Work, left: tuple, right: tuple) -> tuple:
    negative = left[0] ^ right[0]
    if is_special(left):
        return work.invalid() if is_special(right) else (negative, 0, "F")
    if is_special(right):
        work.status |= CLAMPED
        return negative, 0, work.Emin - work.prec + 1
    if not right[1]:
        return _by_zero(work, left, right)
    ideal = left[2] - right[2]
    shift = max(work.prec + 1 + digit_count(right[1]) - digit_count(left[1]), 0) if left[1] else 0
    quotient, rest = divmod(left[1] * 10 ** shift, right[1])
    if rest:  # One more digit says that something follows.
        return fit(work, negative, quotient * 10 + 1, ideal - shift - 1)
    return fit(work, negative, *stripped(quotient, ideal - shift, ideal))


def _whole_division(work: Work, left: tuple, right: tuple) -> tuple:
    """The quotient, and the remainder and the divisor at one exponent, and that. None if the quotient is too long."""
    exponent = min(left[2], right[2])
    if not left[1] or adjusted(left) < adjusted(right) - 1:
        rest = left[1] and left[1] * 10 ** (left[2] - exponent)
        return 0, rest, 3 * rest + 1, exponent
    if adjusted(left) - adjusted(right) > work.prec:
        return None
    divisor = right[1] * 10 ** (right[2] - exponent)
    quotient, rest = divmod(left[1] * 10 ** (left[2] - exponent), divisor)
    return None if digit_count(quotient) > work.prec else (quotient, rest, divisor, exponent)


def divide_int(work: Work, left: tuple, right: tuple) -> tuple:
    negative = left[0] ^ right[0]
    if is_special(left) or is_special(right):
        return divide(work, left, right) if is_special(left) else (negative, 0, 0)
    if not right[1]:
        return _by_zero(work, left, right)
    parts = _whole_division(work, left, right)
    return fit(work, negative, parts[0], 0) if parts else work.invalid(IMPOSSIBLE)


def remainder(work: Work, left: tuple, right: tuple, nearest: bool = False) -> tuple:
    if is_special(left) or is_special(right):
        return work.invalid() if is_special(left) else fit(work, *left)
    if not right[1]:
        return work.invalid() if left[1] else work.invalid(UNDEFINED)
    parts = _whole_division(work, left, right)
    if not parts:
        return work.invalid(IMPOSSIBLE)
    quotient, rest, divisor, exponent = parts
    if not nearest or 2 * rest + quotient % 2 <= divisor:
        return fit(work, left[0], rest, exponent)
    if digit_count(quotient + 1) > work.prec:
        return work.invalid(IMPOSSIBLE)
    return fit(work, 1 - left[0], divisor - rest, exponent)


def remainder_near(work: Work, left: tuple, right: tuple) -> tuple:
    return remainder(work, left, right, True)


def plus(work: Work, number: tuple) -> tuple:
    return fit_any(work, (0,) + number[1:] if is_zero(number) and work.rounding != "ROUND_FLOOR" else number)


def minus(work: Work, number: tuple) -> tuple:
    return plus(work, (1 - number[0],) + number[1:])


def absolute(work: Work, number: tuple) -> tuple:
    return fit_any(work, (0,) + number[1:])


def normalize(work: Work, number: tuple) -> tuple:
    negative, coefficient, exponent = number = fit_any(work, number)
    if is_special(number) or not coefficient:
        return number if is_special(number) else (negative, 0, 0)
    return (negative,) + stripped(coefficient, exponent, work.Emax - (work.prec - 1) * work.clamp)


def quantize(work: Work, number: tuple, model: tuple) -> tuple:
    negative, coefficient, exponent = number
    wanted = model[2]
    if is_special(number) or is_special(model):
        return number if exponent == wanted else work.invalid()
    if not work.Emin - work.prec < wanted <= work.Emax or (coefficient and adjusted(number) - wanted >= work.prec):
        return work.invalid()
    result, inexact = shifted(negative, coefficient, wanted - exponent, work.rounding)
    if digit_count(result) > work.prec or digit_count(result) + wanted - 1 > work.Emax:
        return work.invalid()
    work.status |= INEXACT * inexact | ROUNDED * bool(coefficient and wanted > exponent)
    return fit(work, negative, result, wanted)


def to_integral_exact(work: Work, number: tuple) -> tuple:
    if is_special(number) or number[2] >= 0:
        return number
    result, inexact = shifted(number[0], number[1], -number[2], work.rounding)
    work.status |= INEXACT * inexact | ROUNDED * bool(number[1])
    return number[0], result, 0


def to_integral_value(work: Work, number: tuple) -> tuple:
    return to_integral_exact(Work(work.prec, work.rounding), number)


def compare(work: Work, left: tuple, right: tuple) -> tuple:
    return from_int(order(left, right))


def extreme(direction: int, by_size: bool) -> object:
    """max, min and their _mag forms, which pass over a quiet NaN."""
    def choose(work: Work, left: tuple, right: tuple) -> tuple:
        if is_nan(left) != is_nan(right) and "N" not in (left[2], right[2]):
            return fit_any(work, right if is_nan(left) else left)
        if is_nan(left) or is_nan(right):
            return first_nan(work, left, right)
        result = (by_size and compare_sizes(left, right)) or order(left, right) or total_order(left, right)
        return fit_any(work, left if result * direction >= 0 else right)

    return choose


def logb(work: Work, number: tuple) -> tuple:
    if is_zero(number):
        work.status |= BY_ZERO
    return fit(work, *from_int(adjusted(number))) if number[1] else (int(is_zero(number)), 0, "F")


def scaleb(work: Work, number: tuple, places: tuple) -> tuple:
    if places[2] != 0 or places[1] > 2 * (work.Emax + work.prec):
        return work.invalid()
    return number if is_special(number) else fit(work, number[0], number[1], number[2] + to_int(places, "ROUND_DOWN"))


def _neighbour(work: Work, number: tuple, downwards: int) -> tuple:
    if is_special(number):
        return number if number[0] == downwards else (number[0], 10 ** work.prec - 1, work.Emax - work.prec + 1)
    quiet = Work(work.prec, "ROUND_FLOOR" if downwards else "ROUND_CEILING", work.Emin, work.Emax, work.clamp)
    rounded = fit(quiet, *number)
    return rounded if quiet.status & INEXACT else add(quiet, number, (downwards, 1, work.Emin - work.prec))


def next_plus(work: Work, number: tuple) -> tuple:
    return _neighbour(work, number, 0)


def next_minus(work: Work, number: tuple) -> tuple:
    return _neighbour(work, number, 1)
