"""Rational numbers."""
import operator
import sys
from numbers import Integral, Rational

import _rules


def _ratio(value: object) -> tuple:
    if isinstance(value, Rational):
        return value.numerator, value.denominator
    if isinstance(value, str):
        numerator, slash, denominator = value.strip().partition("/")
        whole, _, fraction = numerator.partition(".")
        unsigned = whole[whole[:1] in ("+", "-"):]
        if (unsigned + fraction).isdigit() and (not slash or (denominator.isdigit() and whole == numerator)):
            return int(whole + fraction), int(denominator or 10 ** len(fraction))
    elif type(value).__name__ in ("float", "Decimal") and _rules.get("fraction_takes_any_number"):
        return value.as_integer_ratio()
    _rules.unsupported("Fraction(%r)" % (value,))


def _arithmetic(on_floats: object, exact: object) -> tuple:
    """The method and its reflection. `exact` takes both numerators and denominators."""
    def apply(left: object, right: object) -> object:
        if isinstance(left, Rational) and isinstance(right, Rational):
            return exact(*_ratio(left) + _ratio(right))
        if isinstance(left, (float, complex)):
            return on_floats(left, float(right))
        return on_floats(float(left), right) if isinstance(right, (float, complex)) else NotImplemented

    return apply, lambda right, left: apply(left, right)


def _comparison(holds: object) -> object:
    def compare(self: object, other: object) -> bool:
        if isinstance(other, complex) or (isinstance(other, float) and other - other != 0):
            return holds(float(self), other)
        if type(other).__name__ in ("float", "Decimal"):
            other = Fraction(*other.as_integer_ratio())
        if not isinstance(other, Rational):
            return NotImplemented
        return holds(self._numerator * other.denominator, other.numerator * self._denominator)

    return compare


class Fraction(Rational):
    __slots__ = ("_numerator", "_denominator")

    def __new__(cls, numerator: object = 0, denominator: object = None) -> Rational:
        if denominator is None:
            numerator, denominator = _ratio(numerator)
        elif isinstance(numerator, Rational) and isinstance(denominator, Rational):
            numerator, denominator = (numerator.numerator * denominator.denominator,
                                      denominator.numerator * numerator.denominator)
        else:
            raise TypeError("both arguments should be Rational instances")
        if denominator == 0:
            raise ZeroDivisionError("Fraction(%s, 0)" % numerator)
        rest, common = numerator, denominator
        while rest % common:
            rest, common = common, rest % common
        self = object.__new__(cls)
        self._numerator, self._denominator = numerator // common, denominator // common
        return self

    numerator = property(lambda self: self._numerator)
    denominator = property(lambda self: self._denominator)

    __add__, __radd__ = _arithmetic(operator.add, lambda a, b, c, d: Fraction(a * d + c * b, b * d))
    __sub__, __rsub__ = _arithmetic(operator.sub, lambda a, b, c, d: Fraction(a * d - c * b, b * d))
    __mul__, __rmul__ = _arithmetic(operator.mul, lambda a, b, c, d: Fraction(a * c, b * d))
    __truediv__, __rtruediv__ = _arithmetic(operator.truediv, lambda a, b, c, d: Fraction(a * d, b * c))
    __floordiv__, __rfloordiv__ = _arithmetic(operator.floordiv, lambda a, b, c, d: a * d // (b * c))
    __mod__, __rmod__ = _arithmetic(operator.mod, lambda a, b, c, d: Fraction(a * d % (b * c), b * d))
    __eq__, __ne__, __lt__, __le__, __gt__, __ge__ = [
        _comparison(getattr(operator, name)) for name in ("eq", "ne", "lt", "le", "gt", "ge")]
    if _rules.get("classic_division"):
        __div__, __rdiv__ = __truediv__, __rtruediv__

    def __pow__(self, power: object) -> Rational:
        if not isinstance(power, Integral):
            _rules.unsupported("this power of a Fraction")
        return Fraction(*[part ** abs(power) for part in _ratio(self)[::-1 if power < 0 else 1]])

    def __neg__(self) -> Rational:
        return self * -1

    def __pos__(self) -> Rational:
        return self * 1

    def __abs__(self) -> Rational:
        return -self if self < 0 else +self

    def __float__(self) -> float:
        return self._numerator / self._denominator

    def __floor__(self) -> int:
        return self // 1

    def __ceil__(self) -> int:
        return -(-self // 1)

    def __int__(self) -> int:
        return -(-self // 1) if self < 0 else self // 1

    def __bool__(self) -> bool:
        return self._numerator != 0

    __trunc__, __nonzero__ = __int__, __bool__

    def __hash__(self) -> int:
        if self._denominator == 1:
            return hash(self._numerator)
        if not _rules.get("numbers_hash_modulo_prime"):
            return hash(float(self) if self == float(self) else _ratio(self))
        modulus = sys.hash_info.modulus
        inverse = pow(self._denominator, modulus - 2, modulus)
        return hash(self._numerator * inverse if inverse else self._numerator * float("inf"))

    def __repr__(self) -> str:
        return "%s(%s, %s)" % (type(self).__name__, self._numerator, self._denominator)

    def __str__(self) -> str:
        return str(self._numerator) if self._denominator == 1 else "%s/%s" % _ratio(self)

    def __format__(self, specification: str) -> str:
        return _rules.unsupported("formatting a Fraction") if specification else str(self)

    def __copy__(self, memo: dict = None) -> Rational:
        return self if type(self) is Fraction else type(self)(*_ratio(self))

    __deepcopy__ = __copy__


for _name in ("as_integer_ratio conjugate from_decimal from_float from_number imag is_integer limit_denominator real "
              "__complex__ __divmod__ __rdivmod__ __reduce__ __round__ __rpow__").split():
    setattr(Fraction, _name, _rules.placeholder("Fraction." + _name))
