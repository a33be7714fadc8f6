"""The numeric tower. Its classes give the methods that follow from the abstract ones."""
import operator
from abc import ABCMeta, abstractmethod

import _rules


def _abstract(*names: str) -> dict:
    def required() -> object:
        @abstractmethod
        def method(self: object, *operands: object) -> object:
            raise NotImplementedError
        return method

    return {name: required() if name.startswith("__") or name == "conjugate" else property(required())
            for name in names}


def _both_ways(*operations: str) -> list:
    return [form % operation for operation in operations for form in ("__%s__", "__r%s__")]


def _level(name: str, base: type, built_in_names: tuple, abstract: list, **methods: object) -> type:
    level = ABCMeta(name, (base,), dict(_abstract(*abstract), __slots__=(), __module__=__name__, **methods))
    level._abc_impl.built_in_names = built_in_names
    return level


_CLASSIC = _rules.get("classic_division")

Number = _level("Number", object, ("Decimal",), [], __hash__=None)
Complex = _level(
    "Complex", Number, ("complex",),
    "__complex__ real imag __neg__ __pos__ __abs__ conjugate __eq__".split()
    + _both_ways("add", "mul", "truediv", "pow", *["div"] * _CLASSIC),
    __sub__=lambda self, other: self + -other, __rsub__=lambda self, other: -self + other,
    **{"__nonzero__" if _CLASSIC else "__bool__": lambda self: self != 0})
Real = _level(
    "Real", Complex, ("float",),
    "__float__ __trunc__ __lt__ __le__".split() + ["__floor__", "__ceil__", "__round__"] * (not _CLASSIC)
    + _both_ways("floordiv", "mod"),
    __divmod__=lambda self, other: (self // other, self % other),
    __rdivmod__=lambda self, other: (other // self, other % self), __complex__=lambda self: complex(float(self)),
    real=property(operator.pos), imag=property(lambda self: 0), conjugate=lambda self: +self)
Rational = _level(
    "Rational", Real, (), ["numerator", "denominator"],
    __float__=lambda self: int(self.numerator) / int(self.denominator))
Integral = _level(
    "Integral", Rational, ("int", "long"),
    ["__long__" if _CLASSIC else "__int__", "__pow__", "__invert__"]
    + _both_ways("lshift", "rshift", "and", "xor", "or"),
    __index__=lambda self: int(self), __float__=lambda self: float(int(self)), numerator=property(operator.pos),
    denominator=property(lambda self: 1))
