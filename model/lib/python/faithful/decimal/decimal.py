# CPython has this in C.
"""Decimal arithmetic. `_Decimal` is the behaviour of the type in objects/facade."""
import sys
from collections import namedtuple
from math import gcd

import _facades
import _rules
from _decimal_numbers import FLOAT_OPERATION, INVALID, adjusted, digits_of, is_nan, is_special, is_zero, order, to_int
from _decimal_text import formatted, spell

if _rules.get("decimal_is_in_c"):
    from _decimal_context import (  # noqa: F401
        MAX_EMAX, MAX_PREC, MIN_EMIN, MIN_ETINY, BasicContext, Context, DefaultContext, ExtendedContext, chosen,
        getcontext, localcontext, report, setcontext)
    from _decimal_operations import QUIET, ROUNDING, decimal_method, quotient_and_remainder
    from _decimal_signals import (  # noqa: F401
        Clamped, ConversionSyntax, DecimalException, DivisionByZero, DivisionImpossible, DivisionUndefined,
        FloatOperation, Inexact, InvalidContext, InvalidOperation, Overflow, Rounded, Subnormal, Underflow)
    from _decimal_values import Decimal, exactly, float_parts, from_float, make, operand, parts, result_of

    DecimalTuple = namedtuple("DecimalTuple", "sign digits exponent", module="decimal")
    getcontext, setcontext, localcontext = [
        _rules.built_in(function, "decimal") for function in (getcontext, setcontext, localcontext)]
else:
    ROUNDING = QUIET = {}

ROUND_UP, ROUND_DOWN, ROUND_CEILING, ROUND_FLOOR = "ROUND_UP", "ROUND_DOWN", "ROUND_CEILING", "ROUND_FLOOR"
ROUND_HALF_UP, ROUND_HALF_DOWN, ROUND_HALF_EVEN = "ROUND_HALF_UP", "ROUND_HALF_DOWN", "ROUND_HALF_EVEN"
ROUND_05UP = "ROUND_05UP"

_OPERATORS = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "//": "divide_int", "%": "remainder",
              "**": "power"}
_SIGN_OPERATORS = {"+": "plus", "-": "minus", "abs": "abs"}


def _finite(value: object, target: str) -> tuple:
    number = parts(value)
    if is_special(number):
        raise (ValueError("cannot convert NaN to " + target) if is_nan(number)
               else OverflowError("cannot convert Infinity to " + target))
    return number


def _whole(value: object, rounding: str) -> int:
    whole = to_int(_finite(value, "integer"), rounding)
    return whole if _rules.get("decimal_gives_cached_ints") else _facades.uncached(whole)


def _comparable(number: tuple, other: object, equality: bool) -> tuple:
    """Two numbers that compare as these do, or None."""
    if isinstance(other, complex) and equality and not other.imag:
        other = other.real
    if isinstance(other, float):
        if equality:
            getcontext().flags._conditions |= FLOAT_OPERATION
        else:
            report(getcontext(), FLOAT_OPERATION)
        return number, from_float(other)
    if isinstance(other, (Decimal, int)):
        return number, operand(other)
    from numbers import Rational
    if not isinstance(other, Rational):
        return None
    scaled = number if is_special(number) else (number[0], number[1] * other.denominator, number[2])
    return scaled, operand(other.numerator)


class _Decimal(object):
    def _new(cls: type, value: object = "0", context: object = None) -> object:
        return value if type(value) is cls is Decimal else exactly(cls, value, chosen(context))

    def from_float(cls: type, f: float, /) -> object:
        made = make(float_parts(f), Decimal, False)
        return made if cls is Decimal else cls(made)

    def from_number(cls: type, number: object, /) -> object:
        if not isinstance(number, (Decimal, int, float)):
            raise TypeError("conversion from %s to Decimal is not supported" % type(number).__name__)
        return cls(number) if isinstance(number, Decimal) else _Decimal.from_float(cls, number)

    def _str(self) -> str:
        return spell(parts(self), getcontext().capitals)

    def _repr(self) -> str:
        return "Decimal('%s')" % _Decimal._str(self)

    def _format(self, specification: str) -> str:
        return formatted(parts(self), specification, getcontext().capitals, getcontext().rounding)

    def _truth(self) -> bool:
        return not is_zero(parts(self))

    def _hashed_as(self) -> object:
        negative, coefficient, exponent = number = parts(self)
        if exponent == "N":
            raise TypeError("Cannot hash a signaling NaN value")
        if is_special(number):
            return float(self) if exponent == "F" else object.__hash__(self) * _rules.get("nan_hashes_by_address")
        prime = sys.hash_info.modulus
        return (-1) ** negative * coefficient * pow(10, exponent % (prime - 1), prime)

    def _order(self, other: object, symbol: str) -> int:
        equality = symbol in ("==", "!=")
        pair = _comparable(parts(self), other, equality)
        if pair is None:
            return NotImplemented
        if not is_nan(pair[0]) and not is_nan(pair[1]):
            return order(*pair)
        if not equality or "N" in (pair[0][2], pair[1][2]):
            report(getcontext(), INVALID)
        return -1 if ">" in symbol else 1

    def _unary(self, symbol: str) -> object:
        if symbol in _SIGN_OPERATORS:
            return result_of(getcontext(), ROUNDING[_SIGN_OPERATORS[symbol]], (parts(self),))
        if symbol != "float":
            return _whole(self, ROUND_DOWN) if symbol == "int" else NotImplemented
        number = parts(self)
        if number[2] == "N":
            raise ValueError("cannot convert signaling NaN to float")
        return float(spell((number[0], 0, "n") if is_nan(number) else number, 0))

    def _binary(left: object, right: object, symbol: str) -> object:
        operands = operand(left), operand(right)
        if None in operands:
            return NotImplemented
        if symbol in _OPERATORS:
            return result_of(getcontext(), ROUNDING[_OPERATORS[symbol]], operands)
        return quotient_and_remainder(getcontext(), *operands) if symbol.startswith("divmod") else NotImplemented

    def adjusted(self) -> int:
        return 0 if is_special(parts(self)) else adjusted(parts(self))

    def as_tuple(self) -> tuple:
        negative, coefficient, exponent = number = parts(self)
        digits = "" if is_nan(number) and not coefficient else digits_of(coefficient)
        return DecimalTuple(negative, tuple([int(digit) for digit in digits]), exponent)

    def as_integer_ratio(self) -> tuple:
        negative, coefficient, exponent = _finite(self, "integer ratio")
        numerator, denominator = (-1) ** negative * coefficient * 10 ** max(exponent, 0), 10 ** max(-exponent, 0)
        common = gcd(numerator, denominator)
        return numerator // common, denominator // common

    def __round__(self, places: int = None, /) -> object:
        if places is None:
            return _whole(self, ROUND_HALF_EVEN)
        if not isinstance(places, int):
            raise TypeError("optional arg must be an integer")
        return result_of(getcontext(), ROUNDING["quantize"], (parts(self), (0, 1, -places)))

    def __trunc__(self) -> int:
        return _whole(self, ROUND_DOWN)

    def __floor__(self) -> int:
        return _whole(self, ROUND_FLOOR)

    def __ceil__(self) -> int:
        return _whole(self, ROUND_CEILING)

    def __complex__(self) -> complex:
        return complex(float(self))

    def __reduce__(self) -> tuple:
        return type(self), (_Decimal._str(self),)

    def __copy__(self, memo: dict = None) -> object:
        return self

    __deepcopy__ = canonical = conjugate = real = __copy__

    def imag(self) -> object:
        return make((0, 0, 0))

    def radix(self) -> object:
        return make((0, 10, 0))


for _name in [*ROUNDING, *QUIET]:
    setattr(_Decimal, _name, decimal_method(_name))
