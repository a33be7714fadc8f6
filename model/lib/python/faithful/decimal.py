"""Finite decimals in the default context. `_Decimal` is the behaviour of the type in objects/facade."""
import sys
from math import gcd

import _facades
import _rules

if _rules.get("decimal_is_in_c"):
    Decimal = _facades.Decimal
ROUND_HALF_EVEN, ROUND_HALF_UP, ROUND_DOWN = "ROUND_HALF_EVEN", "ROUND_HALF_UP", "ROUND_DOWN"

_PRECISION = 28
_LARGEST_EXPONENT = 9999
_FIELD = 10 ** 18
# CPython keeps the digits in machine words, the first four of them inside the object.
_WORD_BYTES, _WORD_DIGITS = (8, 19) if sys.maxsize > 2 ** 32 else (4, 9)
_INLINE_WORDS = 4


def _digit_count(coefficient: int) -> int:
    return len(str(coefficient))


def _make(cls: type, negative: bool, coefficient: int, exponent: int) -> object:
    if abs(exponent) > _LARGEST_EXPONENT or coefficient.bit_length() > _LARGEST_EXPONENT:
        _rules.unsupported("a Decimal of this magnitude")
    words = -(-_digit_count(coefficient) // _WORD_DIGITS)
    fields = [negative, exponent]
    while coefficient:
        coefficient, field = divmod(coefficient, _FIELD)
        fields.append(field)
    made = _facades.make(cls, tuple(fields))
    _facades.reported(made, words * _WORD_BYTES if words > _INLINE_WORDS else 0)
    return made


def _parse(text: str) -> tuple:
    mantissa, marker, power = text.strip().replace("_", "").lower().partition("e")
    whole, _, fraction = mantissa[mantissa[:1] in ("+", "-"):].partition(".")
    if not (whole + fraction).isdecimal() or (marker and not power[power[:1] in ("+", "-"):].isdecimal()):
        _rules.unsupported("Decimal(%r)" % text)
    return mantissa[0] == "-", int(whole + fraction), int(power or 0) - len(fraction)


def _parts(value: object) -> tuple:
    """(negative, coefficient, exponent)."""
    if isinstance(value, Decimal):
        negative, exponent, *fields = _facades.fields(value)
        return bool(negative), sum([field * _FIELD ** place for place, field in enumerate(fields)]), exponent
    if isinstance(value, int):
        return value < 0, abs(value), 0
    if isinstance(value, str):
        return _parse(value)
    if not isinstance(value, float) or value - value != 0:
        _rules.unsupported("a Decimal made from %r" % (value,))
    numerator, denominator = abs(value).as_integer_ratio()
    places = denominator.bit_length() - 1
    return repr(value)[0] == "-", numerator * 5 ** places, -places


def _rescaled(coefficient: int, dropped: int, rounding: str = ROUND_HALF_EVEN) -> int:
    if dropped <= 0:
        return coefficient * 10 ** -dropped
    kept, rest = divmod(coefficient, 10 ** dropped)
    excess = 2 * rest - 10 ** dropped
    rises = {ROUND_HALF_EVEN: excess > 0 or (excess == 0 and kept % 2), ROUND_HALF_UP: excess >= 0, ROUND_DOWN: 0}
    return kept + rises[rounding]


def _rounded(negative: bool, coefficient: int, exponent: int) -> object:
    while coefficient >= 10 ** _PRECISION:
        dropped = _digit_count(coefficient) - _PRECISION
        coefficient, exponent = _rescaled(coefficient, dropped), exponent + dropped
    return _make(Decimal, negative, coefficient, exponent)


def _aligned(*operands: tuple) -> tuple:
    """Signed coefficients at the lower exponent, and then that."""
    lowest = min([parts[2] for parts in operands])
    return *[(-1) ** sign * digits * 10 ** (exponent - lowest) for sign, digits, exponent in operands], lowest


def _sum(left: tuple, right: tuple) -> object:
    first, second, exponent = _aligned(left, right)
    return _rounded(first + second < 0 or (left[0] and right[0]), abs(first + second), exponent)


def _quotient(left: tuple, right: tuple) -> object:
    if not right[1]:
        _rules.unsupported("dividing a Decimal by zero")
    shift = _PRECISION + 2 + _digit_count(right[1])
    coefficient, rest = divmod(left[1] * 10 ** shift, right[1])
    if rest and coefficient % 5 == 0:  # so that rounding does not take it for exact
        coefficient += 1
    while not rest and shift and coefficient % 10 == 0:
        coefficient, shift = coefficient // 10, shift - 1
    return _rounded(left[0] != right[0], coefficient, left[2] - right[2] - shift)


_OPERATIONS = {
    "+": _sum,
    "-": lambda left, right: _sum(left, (not right[0],) + right[1:]),
    "*": lambda left, right: _rounded(left[0] != right[0], left[1] * right[1], left[2] + right[2]),
    "/": _quotient,
}


class _Decimal(object):
    def _new(cls: type, value: object = "0") -> object:
        return value if type(value) is cls is Decimal else _make(cls, *_parts(value))

    def _str(self) -> str:
        negative, coefficient, exponent = _parts(self)
        digits, power = str(coefficient), ""
        if exponent > 0 or len(digits) + exponent <= -6:
            power, exponent = "E%+d" % (len(digits) + exponent - 1), 1 - len(digits)
        digits = digits.zfill(1 - exponent)
        return "-" * negative + (digits[:exponent] + "." + digits[exponent:] if exponent else digits) + power

    def _repr(self) -> str:
        return "Decimal('%s')" % _Decimal._str(self)

    def _truth(self) -> bool:
        return _parts(self)[1] != 0

    def as_integer_ratio(self) -> tuple:
        numerator, denominator, _ = _aligned(_parts(self), (False, 1, 0))
        common = gcd(numerator, denominator)
        return numerator // common, denominator // common

    def _hashed_as(self) -> object:
        from fractions import Fraction
        return Fraction(*self.as_integer_ratio())

    def _order(self, other: object, symbol: str) -> int:
        if isinstance(other, complex):
            _rules.unsupported("comparing a Decimal with a complex")
        if not isinstance(other, (Decimal, int, float)):
            return NotImplemented
        first, second, _ = _aligned(_parts(self), _parts(other))
        return first - second

    def _unary(self, symbol: str) -> object:
        negative, coefficient, exponent = _parts(self)
        if symbol == "float":
            return float(_Decimal._str(self))
        if symbol == "int":
            return (-1) ** negative * _rescaled(coefficient, -exponent, ROUND_DOWN)
        signs = {"-": not negative, "+": negative, "abs": False}
        return _rounded(signs[symbol] and coefficient > 0, coefficient, exponent) if symbol in signs else NotImplemented

    def _binary(left: object, right: object, symbol: str) -> object:
        if not (isinstance(left, (Decimal, int)) and isinstance(right, (Decimal, int))):
            return NotImplemented
        if symbol not in _OPERATIONS:
            _rules.unsupported("`%s` of a Decimal" % symbol)
        return _OPERATIONS[symbol](_parts(left), _parts(right))

    def quantize(self, exp: object, rounding: str = ROUND_HALF_EVEN) -> object:
        (negative, coefficient, exponent), wanted = _parts(self), _parts(exp)[2]
        if rounding not in (ROUND_HALF_EVEN, ROUND_HALF_UP, ROUND_DOWN):
            _rules.unsupported("this rounding of a Decimal")
        coefficient = _rescaled(coefficient, wanted - exponent, rounding)
        if coefficient >= 10 ** _PRECISION:
            _rules.unsupported("quantizing a Decimal beyond its precision")
        return _make(Decimal, negative, coefficient, wanted)

    def __round__(self, places: int = None, /) -> object:
        if places is not None:
            return self.quantize(_make(Decimal, False, 1, -places))
        negative, coefficient, exponent = _parts(self)
        return (-1) ** negative * _rescaled(coefficient, -exponent)

    def __reduce__(self) -> tuple:
        return type(self), (_Decimal._str(self),)

    def __copy__(self, memo: dict = None) -> object:
        return self

    __deepcopy__ = __copy__
