# CPython has this in C.
"""Roots, powers and logarithms. A value in fixed point is an int, in units of 10 ** -places."""
from math import isqrt

import _rules
from _decimal_arithmetic import divide, multiply
from _decimal_numbers import (
    INEXACT, ONE, ROUNDED, Work, adjusted, compare_sizes, digit_count, fit, fit_any, is_special, is_zero, stripped,
    to_int)

_GUARD_DIGITS = 30
_HALVINGS = 12
_BEYOND_ANY_EXPONENT = 10 ** 20
# CPython works out a fractional power to this many more digits.
_POWER_GUARD_DIGITS = 23


def _nearest(work: Work, negative: int, coefficient: int, exponent: int) -> tuple:
    """These functions round to even in any context."""
    rounding, work.rounding = work.rounding, "ROUND_HALF_EVEN"
    result = fit(work, negative, coefficient, exponent)
    work.rounding = rounding
    return result


def _irrational(work: Work, value: int, exponent: int) -> tuple:
    return _nearest(work, int(value < 0), abs(value) * 10 + 1, exponent - 1)


def sqrt(work: Work, number: tuple) -> tuple:
    negative, coefficient, exponent = number
    if is_zero(number):
        return fit(work, negative, 0, exponent // 2)
    if negative or is_special(number):
        return work.invalid() if negative else number
    extra = max(work.prec + 2 - digit_count(coefficient) // 2, 0)
    square = coefficient * 10 ** (2 * extra + exponent % 2)
    root, ideal = isqrt(square), exponent // 2
    if root * root != square:
        return _irrational(work, root, ideal - extra)
    return _nearest(work, 0, *stripped(root, ideal - extra, ideal))


def _fixed_log(value: int, unit: int) -> int:
    """Of a value from 1 to 10. Roots bring it near 1, where the series of atanh is quick."""
    for _ in range(_HALVINGS):
        value = isqrt(value * unit)
    term = (value - unit) * unit // (value + unit)
    square, total, divisor = term * term // unit, 0, 1
    while term:
        total, term, divisor = total + term // divisor, term * square // unit, divisor + 2
    return total << _HALVINGS + 1


def _fixed_exp(value: int, unit: int) -> int:
    total, term, divisor = 0, unit, 0
    while term:
        divisor += 1
        total, term = total + term, (term * value >> _HALVINGS) // (unit * divisor)
    for _ in range(_HALVINGS):
        total = total * total // unit
    return total


def _logarithm(work: Work, number: tuple, common: bool) -> tuple:
    if is_zero(number):
        return 1, 0, "F"
    if number[0] or is_special(number):
        return work.invalid() if number[0] else number
    length, scale = digit_count(number[1]), adjusted(number)
    if number[1] == 10 ** (length - 1) and (common or not scale):
        return _nearest(work, int(scale < 0), abs(scale), 0)
    places = work.prec + length + _GUARD_DIGITS
    unit = 10 ** places
    of_ten = _fixed_log(10 * unit, unit)
    natural = _fixed_log(number[1] * 10 ** (places - length + 1), unit) + scale * of_ten
    return _irrational(work, natural * unit // of_ten if common else natural, -places)


def ln(work: Work, number: tuple) -> tuple:
    return _logarithm(work, number, False)


def log10(work: Work, number: tuple) -> tuple:
    return _logarithm(work, number, True)


def exp(work: Work, number: tuple) -> tuple:
    negative, coefficient, exponent = number
    if is_special(number) or not coefficient:
        return ONE if is_zero(number) else (0, 0, 0) if negative else number
    if adjusted(number) >= digit_count(_BEYOND_ANY_EXPONENT):
        return _nearest(work, 0, 1, -_BEYOND_ANY_EXPONENT if negative else _BEYOND_ANY_EXPONENT)
    places = work.prec + max(adjusted(number), 0) + _GUARD_DIGITS
    unit = 10 ** places
    scale, rest = divmod(to_int((negative, coefficient, exponent + places), "ROUND_DOWN"), _fixed_log(10 * unit, unit))
    return _irrational(work, _fixed_exp(rest, unit), scale - places)


def _is_whole(number: tuple) -> bool:
    return not is_special(number) and (not number[1] or stripped(number[1], number[2], 0)[1] >= 0)


def _whole_power(work: Work, base: tuple, power: tuple, negative: int) -> tuple:
    """Squares and multiplies with a few spare digits, rounding as often as CPython does."""
    if adjusted(power) >= digit_count(_BEYOND_ANY_EXPONENT):
        _rules.unsupported("so large a power of a Decimal")
    wide = Work(work.prec + adjusted(power) + 3 + power[0])
    factor = divide(wide, ONE, base) if power[0] else base
    result = factor
    for bit in bin(abs(to_int(power, "ROUND_DOWN")))[3:]:
        result = multiply(wide, result, result)
        if bit == "1":
            result = multiply(wide, result, factor)
    work.status |= wide.status
    return fit_any(work, (negative,) + result[1:])


def _power_of_one(work: Work, base: tuple, power: tuple, negative: int) -> tuple:
    if not _is_whole(power):
        work.status |= INEXACT | ROUNDED
        return fit(work, negative, 10 ** (work.prec - 1), 1 - work.prec)
    zeros = 0 if power[0] else -base[2] * to_int(power, "ROUND_DOWN")
    if zeros >= work.prec:
        zeros, work.status = work.prec - 1, work.status | ROUNDED
    return fit(work, negative, 10 ** zeros, -zeros)


def power(work: Work, base: tuple, exponent: tuple) -> tuple:
    whole = _is_whole(exponent)
    negative = int(base[0] and whole and exponent[2] <= 0 and to_int(exponent, "ROUND_DOWN") % 2)
    if is_zero(base):
        return work.invalid() if is_zero(exponent) else (negative, 0, "F" if exponent[0] else 0)
    if base[0] and not whole:
        return work.invalid()
    if is_zero(exponent):
        return ONE
    size = compare_sizes(base, ONE)
    if not size:
        return _power_of_one(work, base, exponent, negative)
    if is_special(base) or is_special(exponent):
        return negative, 0, "F" if (size > 0) != exponent[0] else 0
    if whole:
        return _whole_power(work, base, exponent, negative)
    wide = Work(max(digit_count(base[1]), work.prec) + _POWER_GUARD_DIGITS)
    result = exp(wide, multiply(wide, ln(wide, base), exponent))
    work.status |= wide.status
    return fit_any(work, result)
