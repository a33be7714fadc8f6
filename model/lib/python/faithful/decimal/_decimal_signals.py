# CPython has this in C.
"""The exceptions of decimal, and the conditions that they stand for."""
from _decimal_numbers import (
    BAD_SYNTAX, BY_ZERO, CLAMPED, FLOAT_OPERATION, IMPOSSIBLE, INEXACT, INVALID, OVERFLOW, ROUNDED, SUBNORMAL,
    UNDEFINED, UNDERFLOW)

__name__ = "decimal"


def _signal(name: str, *bases: type) -> type:
    """Each has its own copy of the module's name, which shows in a pickle."""
    return type(name, bases or (DecimalException,), {"__module__": __name__.encode().decode()})


DecimalException = _signal("DecimalException", ArithmeticError)
Clamped, Rounded, Inexact, Subnormal, InvalidOperation = map(
    _signal, ["Clamped", "Rounded", "Inexact", "Subnormal", "InvalidOperation"])
Underflow, Overflow = _signal("Underflow", Inexact, Rounded, Subnormal), _signal("Overflow", Inexact, Rounded)
DivisionByZero = _signal("DivisionByZero", DecimalException, ZeroDivisionError)
FloatOperation = _signal("FloatOperation", DecimalException, TypeError)
ConversionSyntax, DivisionImpossible, InvalidContext = [
    _signal(name, InvalidOperation) for name in ("ConversionSyntax", "DivisionImpossible", "InvalidContext")]
DivisionUndefined = _signal("DivisionUndefined", InvalidOperation, ZeroDivisionError)

_KINDS_OF_INVALID = [(InvalidOperation, INVALID), (ConversionSyntax, BAD_SYNTAX), (DivisionImpossible, IMPOSSIBLE),
                     (DivisionUndefined, UNDEFINED)]
# The first that is trapped is the one raised.
SIGNALS = [(InvalidOperation, INVALID | BAD_SYNTAX | IMPOSSIBLE | UNDEFINED), (FloatOperation, FLOAT_OPERATION),
           (DivisionByZero, BY_ZERO), (Overflow, OVERFLOW), (Underflow, UNDERFLOW), (Subnormal, SUBNORMAL),
           (Inexact, INEXACT), (Rounded, ROUNDED), (Clamped, CLAMPED)]


def signals_in(conditions: int) -> list:
    return [signal for signal, bits in SIGNALS if conditions & bits]


def names_in(conditions: int) -> str:
    present = sorted([(bits & -bits, signal.__name__) for signal, bits in SIGNALS if conditions & bits])
    return ", ".join([name for _, name in present])


def conditions_of(signal: type) -> int:
    for known, bits in SIGNALS:
        if known is signal:
            return bits
    raise KeyError("valid values for signals are:\n  [InvalidOperation, FloatOperation, DivisionByZero,\n"
                   "   Overflow, Underflow, Subnormal, Inexact, Rounded,\n   Clamped]")


def trapped_error(conditions: int) -> ArithmeticError:
    causes = [signal for signal, bits in _KINDS_OF_INVALID + SIGNALS[1:] if conditions & bits]
    return signals_in(conditions)[0](causes)
