# CPython has this in C.
"""Contexts. _decimal_operations gives them their arithmetic."""
import sys
from contextvars import ContextVar

import _rules
from _decimal_numbers import RISES, Work
from _decimal_signals import (
    SIGNALS, Clamped, DivisionByZero, InvalidOperation, Overflow, Underflow, conditions_of, names_in, signals_in,
    trapped_error)

__name__ = "decimal"
MAX_PREC = MAX_EMAX = 10 ** 18 - 1 if sys.maxsize > 2 ** 32 else 425000000
MIN_EMIN, MIN_ETINY = -MAX_EMAX, 1 - 2 * MAX_EMAX
_SETTING_NAMES = ("prec", "rounding", "Emin", "Emax", "capitals", "clamp", "flags", "traps")
_RANGES = {
    "prec": (1, MAX_PREC, "valid range for prec is [1, MAX_PREC]"),
    "Emin": (MIN_EMIN, 0, "valid range for Emin is [MIN_EMIN, 0]"),
    "Emax": (0, MAX_EMAX, "valid range for Emax is [0, MAX_EMAX]"),
    "capitals": (0, 1, "valid values for capitals are 0 or 1"),
    "clamp": (0, 1, "valid values for clamp are 0 or 1"),
}


def checked_rounding(rounding: str) -> str:
    if not isinstance(rounding, str) or rounding not in RISES:
        raise TypeError("valid values for rounding are:\n  [ROUND_CEILING, ROUND_FLOOR, ROUND_UP, ROUND_DOWN,\n"
                        "   ROUND_HALF_UP, ROUND_HALF_DOWN, ROUND_HALF_EVEN,\n   ROUND_05UP]")
    return rounding


class SignalDict(object):
    """A context's flags, or its traps."""

    __slots__ = ("_conditions",)
    __module__, __hash__ = "abc", None

    def __init__(self) -> None:
        self._conditions = 0

    def __getitem__(self, signal: type) -> bool:
        return bool(self._conditions & conditions_of(signal))

    def __setitem__(self, signal: type, value: bool) -> None:
        self._conditions = self._conditions & ~conditions_of(signal) | conditions_of(signal) * bool(value)

    def __iter__(self) -> object:
        return iter(tuple(signals_in(-1)))

    def __len__(self) -> int:
        return len(SIGNALS)

    def __eq__(self, other: object) -> bool:
        return self.copy() == (other.copy() if isinstance(other, SignalDict) else other)

    def __repr__(self) -> str:
        return "{%s}" % ", ".join(["%r:%r" % pair for pair in self.items()])

    def copy(self) -> dict:
        return {signal: self[signal] for signal in self}

    def keys(self) -> object:
        return self.copy().keys()

    def values(self) -> object:
        return self.copy().values()

    def items(self) -> object:
        return self.copy().items()


def _conditions_in(signals: object, may_be_list: bool) -> int:
    if isinstance(signals, SignalDict):
        return signals._conditions
    if isinstance(signals, dict):
        if len(signals) != len(SIGNALS):
            raise KeyError("invalid signal dict")
        signals = [signal for signal, _ in SIGNALS if signals[signal]]
    elif not (may_be_list and isinstance(signals, list)):
        raise TypeError("argument must be a signal dict")
    conditions = 0
    for signal in signals:
        conditions |= conditions_of(signal)
    return conditions


def _set(context: object, name: str, value: object, may_be_list: bool = False) -> None:
    if name in ("flags", "traps"):
        getattr(context, name)._conditions = _conditions_in(value, may_be_list)
        return
    if name in _RANGES and not isinstance(value, int):
        raise TypeError("an integer is required")
    if name in _RANGES and not _RANGES[name][0] <= value <= _RANGES[name][1]:
        raise ValueError(_RANGES[name][2])
    object.__setattr__(context, name, checked_rounding(value) if name == "rounding" else value)


def _apply(context: object, values: object) -> object:
    for name, value in zip(_SETTING_NAMES, values):
        if value is not None:
            _set(context, name, value, True)
    return context


def _settings(context: object) -> list:
    return [getattr(context, name) for name in _SETTING_NAMES]


def _blank(cls: type) -> object:
    context = object.__new__(cls)
    object.__setattr__(context, "flags", SignalDict())
    object.__setattr__(context, "traps", SignalDict())
    return context


class Context(object):
    __slots__ = _SETTING_NAMES

    def __new__(cls, *arguments: object, **keywords: object) -> object:
        return _apply(_blank(cls), _settings(DefaultContext))

    def __init__(self, prec: int = None, rounding: str = None, Emin: int = None, Emax: int = None, capitals: int = None,
                 clamp: int = None, flags: object = None, traps: object = None) -> None:
        _apply(self, (prec, rounding, Emin, Emax, capitals, clamp, flags, traps))

    def __setattr__(self, name: str, value: object) -> None:
        if name not in _SETTING_NAMES and type(self) is Context:
            raise AttributeError("'decimal.Context' object has no attribute '%s'" % name)
        _set(self, name, value)

    def __repr__(self) -> str:
        return "Context(prec=%d, rounding=%s, Emin=%d, Emax=%d, capitals=%d, clamp=%d, flags=[%s], traps=[%s])" % (
            *_settings(self)[:-2], names_in(self.flags._conditions), names_in(self.traps._conditions))

    def __reduce__(self) -> tuple:
        flags, traps = signals_in(self.flags._conditions), signals_in(self.traps._conditions)
        return type(self), (*_settings(self)[:-2], flags, traps)

    def copy(self) -> object:
        return _apply(_blank(Context), _settings(self))

    __copy__ = copy

    def clear_flags(self) -> None:
        self.flags._conditions = 0

    def clear_traps(self) -> None:
        self.traps._conditions = 0

    def Etiny(self) -> int:
        return self.Emin - self.prec + 1

    def Etop(self) -> int:
        return self.Emax - self.prec + 1


DefaultContext = _apply(_blank(Context), (28, "ROUND_HALF_EVEN", -999999, 999999, 1, 0, [],
                                          [InvalidOperation, DivisionByZero, Overflow]))
BasicContext = Context(9, "ROUND_HALF_UP", traps=[InvalidOperation, DivisionByZero, Overflow, Underflow, Clamped])
ExtendedContext = Context(9, traps=[])
_current = ContextVar("current_context")


def getcontext() -> Context:
    context = _current.get(None)
    if context is None:
        context = DefaultContext.copy()
        context.clear_flags()
        _current.set(context)
    return context


def setcontext(context: Context, /) -> None:
    if not isinstance(context, Context):
        raise TypeError("argument must be a context")
    if context in (DefaultContext, BasicContext, ExtendedContext):
        context = context.copy()
        context.clear_flags()
    _current.set(context)


def chosen(context: Context) -> Context:
    if context is not None and not isinstance(context, Context):
        raise TypeError("optional argument must be a context")
    return getcontext() if context is None else context


def work_for(context: Context) -> Work:
    return Work(context.prec, context.rounding, context.Emin, context.Emax, context.clamp)


def report(context: Context, conditions: int) -> None:
    context.flags._conditions |= conditions
    if conditions & context.traps._conditions:
        raise trapped_error(conditions & context.traps._conditions)


class ContextManager(object):
    __slots__ = ("_inner", "_outer")

    def __init__(self, inner: Context) -> None:
        self._inner, self._outer = inner, getcontext()

    def __enter__(self) -> Context:
        setcontext(self._inner)
        return self._inner

    def __exit__(self, *details: object) -> None:
        setcontext(self._outer)


def localcontext(ctx: Context = None, **settings: object) -> ContextManager:
    if settings and not (_rules.get("localcontext_takes_settings") and set(settings) <= set(_SETTING_NAMES)):
        _rules.unsupported("these arguments of localcontext")
    return ContextManager(_apply(chosen(ctx).copy(), map(settings.get, _SETTING_NAMES)))
