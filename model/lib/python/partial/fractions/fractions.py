"""Rational numbers."""
import operator as _operator
import sys
from numbers import Complex, Integral, Rational, Real

import _rules
from _fraction_parts import formatted, has_ratio, nearest, parts_of, reduced


def _made(numerator: int, denominator: int) -> Rational:
    made = object.__new__(Fraction)
    made._numerator, made._denominator = reduced(numerator, denominator)
    return made


def _quotient(a: int, b: int, c: int, d: int) -> Rational:
    if not c and _rules.get("fraction_cancels_before_dividing"):
        raise ZeroDivisionError("Fraction(%s, 0)" % (1 if _rules.get("fraction_has_formats") else (a > 0) - (a < 0)))
    return _made(a * d, b * c)


def _arithmetic(inexact: object, exact: object) -> tuple:
    """The method and its reflection. `exact` takes both numerators and denominators."""
    def forward(self: Rational, other: object) -> object:
        if type(other) in (int, Fraction) or isinstance(other, (Integral, Fraction)):
            return exact(self._numerator, self._denominator, other.numerator, other.denominator)
        return inexact(float(self), other) if isinstance(other, (float, complex)) else NotImplemented

    def reverse(self: Rational, other: object) -> object:
        if isinstance(other, Rational):
            return exact(other.numerator, other.denominator, self._numerator, self._denominator)
        if isinstance(other, Complex):
            return inexact(float(other) if isinstance(other, Real) else complex(other), float(self))
        return NotImplemented

    return forward, reverse


def _comparison(holds: object) -> object:
    def compare(self: Rational, other: object) -> bool:
        if isinstance(other, Rational):
            return holds(self._numerator * other.denominator, other.numerator * self._denominator)
        if holds in (_operator.eq, _operator.ne) and isinstance(other, Complex) and other.imag == 0:
            other = other.real
        if not isinstance(other, float):
            return NotImplemented
        return holds(0.0, other) if other - other != 0 else compare(self, _made(*other.as_integer_ratio()))

    return compare


class Fraction(Rational):
    __slots__ = ("_numerator", "_denominator")

    def __new__(cls, numerator: object = 0, denominator: object = None) -> Rational:
        self = object.__new__(cls)
        self._numerator, self._denominator = parts_of(numerator, denominator)
        return self

    @classmethod
    def from_float(cls, f: float) -> Rational:
        if not isinstance(f, (float, Integral)):
            raise TypeError("%s.from_float() only takes floats, not %r (%s)" % (cls.__name__, f, type(f).__name__))
        return cls(*f.as_integer_ratio()) if isinstance(f, float) else cls(f)

    @classmethod
    def from_decimal(cls, dec: object) -> Rational:
        from decimal import Decimal
        if not isinstance(dec, (Decimal, Integral)):
            raise TypeError("%s.from_decimal() only takes Decimals, not %r (%s)"
                            % (cls.__name__, dec, type(dec).__name__))
        return cls(dec)

    if _rules.get("fraction_takes_any_ratio"):
        @classmethod
        def from_number(cls, number: object) -> Rational:
            if not isinstance(number, Rational) and not has_ratio(number):
                raise TypeError("argument should be a Rational instance or have the as_integer_ratio() method")
            return cls(number)

    if _rules.get("fraction_has_integer_ratio"):
        def as_integer_ratio(self) -> tuple:
            return self._numerator, self._denominator

    if _rules.get("fraction_has_formats"):
        def is_integer(self) -> bool:
            return self._denominator == 1

        def __format__(self, specification: str, /) -> str:
            return formatted(self, specification) if specification else str(self)

    numerator = property(lambda self: self._numerator)
    denominator = property(lambda self: self._denominator)

    def limit_denominator(self, max_denominator: int = 1000000) -> Rational:
        """The nearer of the last convergent that fits, and the best semiconvergent after it."""
        if max_denominator < 1:
            raise ValueError("max_denominator should be at least 1")
        if self._denominator <= max_denominator:
            return Fraction(self)
        older, newer, above, below = (0, 1), (1, 0), self._numerator, self._denominator
        while older[1] + above // below * newer[1] <= max_denominator:
            term = above // below
            older, newer = newer, (older[0] + term * newer[0], older[1] + term * newer[1])
            above, below = below, above % below
        term = (max_denominator - older[1]) // newer[1]
        candidates = _made(*newer), _made(older[0] + term * newer[0], older[1] + term * newer[1])
        return min(candidates, key=lambda candidate: abs(candidate - self))

    __add__, __radd__ = _arithmetic(_operator.add, lambda a, b, c, d: _made(a * d + c * b, b * d))
    __sub__, __rsub__ = _arithmetic(_operator.sub, lambda a, b, c, d: _made(a * d - c * b, b * d))
    __mul__, __rmul__ = _arithmetic(_operator.mul, lambda a, b, c, d: _made(a * c, b * d))
    __truediv__, __rtruediv__ = _arithmetic(_operator.truediv, _quotient)
    __floordiv__, __rfloordiv__ = _arithmetic(_operator.floordiv, lambda a, b, c, d: a * d // (b * c))
    __mod__, __rmod__ = _arithmetic(_operator.mod, lambda a, b, c, d: _made(a * d % (b * c), b * d))
    __eq__, __ne__, __lt__, __le__, __gt__, __ge__ = [
        _comparison(getattr(_operator, name)) for name in ("eq", "ne", "lt", "le", "gt", "ge")]
    if _rules.get("classic_division"):
        __div__, __rdiv__ = __truediv__, __rtruediv__

    def __pow__(self, power: object) -> object:
        if not isinstance(power, Rational):
            return float(self) ** power if isinstance(power, (float, complex)) else NotImplemented
        if power.denominator != 1:
            return float(self) ** float(power)
        above, below = self._numerator ** abs(power.numerator), self._denominator ** abs(power.numerator)
        return _made(below, above) if power.numerator < 0 else _made(above, below)

    def __rpow__(self, base: object) -> object:
        if isinstance(base, Rational) and not (self._denominator == 1 and self._numerator >= 0):
            return Fraction(base) ** self
        return base ** (self._numerator if self._denominator == 1 else float(self))

    def __neg__(self) -> Rational:
        return _made(-self._numerator, self._denominator)

    def __pos__(self) -> Rational:
        return _made(self._numerator, self._denominator)

    def __abs__(self) -> Rational:
        return _made(abs(self._numerator), self._denominator)

    def __floor__(self) -> int:
        return self._numerator // self._denominator

    def __ceil__(self) -> int:
        return -(-self._numerator // self._denominator)

    def __int__(self) -> int:
        return self.__ceil__() if self._numerator < 0 else self.__floor__()

    def __round__(self, ndigits: int = None) -> object:
        whole = nearest(self._numerator, self._denominator, ndigits or 0)
        return whole if ndigits is None else _made(whole * 10 ** max(-ndigits, 0), 10 ** max(ndigits, 0))

    def __bool__(self) -> bool:
        return self._numerator != 0

    __trunc__, __nonzero__ = __int__, __bool__

    def __hash__(self) -> int:
        if _rules.get("fraction_has_formats"):
            _rules.doubt()  # CPython keeps each hash in a cache.
        if self._denominator == 1:
            return hash(self._numerator)
        if not _rules.get("numbers_hash_modulo_prime"):
            return hash(float(self) if self == float(self) else (self._numerator, self._denominator))
        modulus = sys.hash_info.modulus
        inverse = pow(self._denominator, modulus - 2, modulus)
        return hash(self._numerator * inverse if inverse else self._numerator * float("inf"))

    def __repr__(self) -> str:
        return "%s(%s, %s)" % (type(self).__name__, self._numerator, self._denominator)

    def __str__(self) -> str:
        return str(self._numerator) if self._denominator == 1 else "%s/%s" % (self._numerator, self._denominator)

    def __reduce__(self) -> tuple:
        as_ints = _rules.get("fraction_is_reduced_to_ints")
        return type(self), (self._numerator, self._denominator) if as_ints else (str(self),)

    def __copy__(self, memo: dict = None) -> Rational:
        return self if type(self) is Fraction else type(self)(self._numerator, self._denominator)

    __deepcopy__ = __copy__
