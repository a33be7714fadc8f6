"""The numeric tower, for isinstance."""
import _rules
from abc import ABCMeta


def _refuse_subclass(cls: type) -> None:
    if cls.__module__ not in ("numbers", "fractions"):
        _rules.unsupported("the methods that a class inherits from numbers.Complex")


def _level(name: str, base: type, *built_in_names: str, **methods: object) -> type:
    level = ABCMeta(name, (base,), dict(methods, __slots__=(), __module__=__name__))
    level._abc_impl.built_in_names = built_in_names
    return level


Number = _level("Number", object, "Decimal", __hash__=None)
Complex = _level("Complex", Number, "complex", __init_subclass__=classmethod(_refuse_subclass))
Real = _level("Real", Complex, "float")
Rational = _level("Rational", Real)
Integral = _level("Integral", Rational, "int", "long")
