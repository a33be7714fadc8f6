# CPython has this in C.
"""Between the type Decimal, the values that it is made from, and the tuples that the arithmetic works on."""
import sys

import _facades
import _rules
from _decimal_context import MAX_EMAX, MIN_ETINY, Context, report, work_for
from _decimal_numbers import (
    BAD_SYNTAX, FLOAT_OPERATION, INVALID, NAN, adjusted, digit_count, fit_any, from_digits, from_int, is_nan,
    is_special)
from _decimal_text import parse

Decimal = _facades.Decimal
# CPython keeps the digits in machine words, the first four of them inside the object.
_WORD_BYTES, _WORD_DIGITS = (8, 19) if sys.maxsize > 2 ** 32 else (4, 9)
_INLINE = 10 ** (4 * _WORD_DIGITS)
_HALF_INLINE = 10 ** (2 * _WORD_DIGITS)
_LETTERS = "FnN"


def make(number: tuple, cls: type = Decimal, size_is_known: bool = True) -> Decimal:
    negative, coefficient, exponent = number
    fields = (negative, coefficient, 0, _LETTERS.index(exponent)) if type(exponent) is str else number
    words = -(-digit_count(coefficient) // _WORD_DIGITS) if coefficient >= _INLINE else 0
    if not size_is_known:
        _rules.doubt()
    return _facades.make(cls, fields, words * _WORD_BYTES, size_is_known)


def parts(value: Decimal) -> tuple:
    fields = _facades.fields(value)
    return fields if len(fields) == 3 else (fields[0], fields[1], _LETTERS[fields[3]])


def operand(value: object) -> tuple:
    """None for a type that arithmetic does not take."""
    if isinstance(value, Decimal):
        return parts(value)
    return from_int(int(value)) if isinstance(value, int) else None


def required(value: object) -> tuple:
    return operand(value) or _no_conversion(value)


def _no_conversion(value: object) -> None:
    raise TypeError("conversion from %s to Decimal is not supported" % type(value).__name__)


def result_of(context: Context, operation: object, operands: tuple, rounding: str = None) -> Decimal:
    """A result keeps the room that it needed on the way, which is only known where that is all inside the object."""
    work = work_for(context)
    work.rounding = rounding or work.rounding
    number = operation(work, *operands)
    if work.status:
        report(context, work.status)
    short = work.prec < 2 * _WORD_DIGITS and operands[0][1] < _HALF_INLINE > operands[-1][1]
    return make(number, Decimal, short and number[1] < _INLINE)


def from_float(value: float) -> tuple:
    negative = int(repr(float(value))[0] == "-")
    if value - value != 0:
        return NAN if value != value else (negative, 0, "F")
    numerator, denominator = float.as_integer_ratio(abs(value))
    places = denominator.bit_length() - 1
    return negative, numerator * 5 ** places, -places


def _from_sequence(value: object) -> tuple:
    if len(value) != 3:
        raise ValueError("argument must be a sequence of length 3")
    negative, digits, exponent = value
    if not isinstance(negative, int) or negative not in (0, 1):
        raise ValueError("sign must be an integer with the value 0 or 1")
    if isinstance(exponent, str) and exponent not in tuple(_LETTERS):
        raise ValueError("string argument in the third position must be 'F', 'n' or 'N'")
    if not isinstance(exponent, (int, str)):
        raise ValueError("exponent must be an integer")
    if not isinstance(digits, (tuple, list)) or not all([isinstance(each, int) and 0 <= each <= 9 for each in digits]):
        raise ValueError("coefficient must be a tuple of digits")
    return int(negative), 0 if exponent == "F" else from_digits("".join(["%d" % each for each in digits])), exponent


def _read(value: object, context: Context, lenient: bool) -> tuple:
    """None for text that is no number."""
    if isinstance(value, str):
        return parse(value.strip().replace("_", "") if lenient else value)
    if isinstance(value, float):
        report(context, FLOAT_OPERATION)
        return from_float(value)
    return _from_sequence(value) if isinstance(value, (tuple, list)) else required(value)


def exactly(cls: type, value: object, context: Context) -> Decimal:
    number = _read(value, context, True)
    if number is None:
        report(context, BAD_SYNTAX)
    elif not is_special(number) and (number[2] < MIN_ETINY or adjusted(number) > MAX_EMAX):
        report(context, INVALID)
        number = None
    return make(number or NAN, cls, not isinstance(value, float) or number[1] < _HALF_INLINE)


def create_decimal(context: Context, num: object = "0", /) -> Decimal:
    number = _read(num, context, False)
    if number is None or (is_nan(number) and number[1] and digit_count(number[1]) > context.prec - context.clamp):
        report(context, BAD_SYNTAX)
        number = NAN
    return result_of(context, fit_any, (number,))


def float_parts(value: object) -> tuple:
    if not isinstance(value, (int, float)):
        raise TypeError("argument must be int or float")
    return from_float(value) if isinstance(value, float) else operand(value)


def create_decimal_from_float(context: Context, f: float, /) -> Decimal:
    return result_of(context, fit_any, (float_parts(f),))
