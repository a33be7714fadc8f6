"""Stand-ins for names that are not defined. Each operation on one gives another, which remembers how it was written."""
import builtins

import _rules
from _annotations import TEXT

__name__ = "annotationlib"

# A spy becomes a ForwardRef by changing its class, so the two have the same slots.
SLOTS = ("__forward_is_argument__", "__forward_is_class__", "__forward_module__", "__weakref__", "__arg__",
         "__globals__", "__extra_names__", "__code__", "__ast_node__", "__cell__", "__owner__", "__stringifier_dict__",
         "__resolved_str_cache__")

# How tightly each kind of expression binds.
_LOOSEST, _COMPARISON, _UNARY, _POWER, _ATOM = 0, 1, 8, 9, 10
_BINARY = (("or", "|", 2), ("xor", "^", 3), ("and", "&", 4), ("lshift", "<<", 5), ("rshift", ">>", 5), ("add", "+", 6),
           ("sub", "-", 6), ("mul", "*", 7), ("matmul", "@", 7), ("truediv", "/", 7), ("floordiv", "//", 7),
           ("mod", "%", 7), ("pow", "**", _POWER))
_COMPARISONS = (("lt", "<"), ("le", "<="), ("eq", "=="), ("ne", "!="), ("gt", ">"), ("ge", ">="))


class _Writer:
    """Spells the operands of one operation. One that has no literal gets a made-up name, which is kept in `names`."""

    def __init__(self, spy: object) -> None:
        self.scope, self.spy, self.names = spy.__stringifier_dict__, spy, dict(spy.__extra_names__ or ())

    def operand(self, value: object, least: int = _LOOSEST) -> str:
        kind = type(value)
        if kind is _Stringifier:
            self.names.update(value.__extra_names__ or ())
            return value.__arg__ if value.__ast_node__ >= least else "(%s)" % value.__arg__
        if kind.__name__ == "Template":
            _rules.unsupported("the text of an annotation that has a t-string")
        if kind is tuple:
            return "(%s)" % self.items(value, self.operand)
        if self.scope.format == TEXT or value is None or kind in (str, int, float, bool, complex):
            return "..." if value is ... else repr(value)
        if kind is dict:
            return "{%s}" % ", ".join(["%s: %s" % (self.operand(key), self.operand(value[key])) for key in value])
        if kind is list or kind is set:
            return ("[%s]" if kind is list else "{%s}") % ", ".join([self.operand(item) for item in value])
        self.scope.made_up += 1
        name = "__annotationlib_name_%d__" % self.scope.made_up
        self.names[name] = value
        return name

    def items(self, values: tuple, spell: object) -> str:
        return ", ".join([spell(value) for value in values]) + ("," if len(values) == 1 else "")

    def index(self, key: object) -> str:
        if not isinstance(key, slice):
            return self.operand(key)
        parts = (key.start, key.stop) if key.step is None else (key.start, key.stop, key.step)
        return ":".join(["" if part is None else self.operand(part) for part in parts])

    def receiver(self) -> str:
        return self.operand(self.spy, _ATOM)

    def finish(self, text: str, binding: int = _ATOM) -> object:
        made = self.scope.spy_on(text)
        made.__ast_node__, made.__extra_names__ = binding, self.names or None
        return made


class _Stringifier:
    """`__arg__` is its text, and `__ast_node__` how tightly that binds."""

    __slots__ = SLOTS
    __hash__ = object.__hash__

    def __repr__(self) -> str:
        return self.__arg__

    def __format__(self, specification: str) -> str:
        raise TypeError("Cannot stringify annotation containing string formatting")

    def __getattr__(self, name: str) -> object:
        writer = _Writer(self)
        return writer.finish("%s.%s" % (writer.receiver(), name))

    def __getitem__(self, key: object) -> object:
        if self.__arg__ == "__classdict__":  # It is asked for each name, which must then be sought further out.
            raise KeyError
        writer = _Writer(self)
        inside = writer.items(key, writer.index) if isinstance(key, tuple) and key else writer.index(key)
        return writer.finish("%s[%s]" % (writer.receiver(), inside))

    def __call__(self, *arguments: object, **keywords: object) -> object:
        writer = _Writer(self)
        written = [writer.operand(each) for each in arguments]
        written += ["%s=%s" % (name, writer.operand(value)) for name, value in keywords.items()]
        return writer.finish("%s(%s)" % (writer.receiver(), ", ".join(written)))

    def __iter__(self) -> object:
        writer = _Writer(self)
        yield writer.finish("*" + writer.operand(self, _COMPARISON + 1))


def _infix(symbol: str, binding: int, is_reflected: bool = False) -> object:
    def method(self: _Stringifier, other: object) -> _Stringifier:
        writer = _Writer(self)
        left, right = (other, self) if is_reflected else (self, other)
        left_text = writer.operand(left, binding + (binding in (_COMPARISON, _POWER)))
        right_text = writer.operand(right, binding + (binding != _POWER))
        return writer.finish("%s %s %s" % (left_text, symbol, right_text), binding)
    return method


def _prefix(symbol: str) -> object:
    def method(self: _Stringifier) -> _Stringifier:
        writer = _Writer(self)
        return writer.finish(symbol + writer.operand(self, _UNARY), _UNARY)
    return method


def _add_operators() -> None:
    for name, symbol, binding in _BINARY:
        setattr(_Stringifier, "__%s__" % name, _infix(symbol, binding))
        setattr(_Stringifier, "__r%s__" % name, _infix(symbol, binding, True))
    for name, symbol in _COMPARISONS:
        setattr(_Stringifier, "__%s__" % name, _infix(symbol, _COMPARISON))
    _Stringifier.__invert__, _Stringifier.__pos__, _Stringifier.__neg__ = _prefix("~"), _prefix("+"), _prefix("-")


_add_operators()


class _StringifierDict(dict):
    """A namespace in which every name is found. With `known`, it has those names and the built-in ones."""

    def __init__(self, known: dict, format: int, home: dict, owner: object, is_class: bool) -> None:
        super().__init__(known or ())
        self.known, self.format, self.home, self.owner, self.is_class = known, format, home, owner, is_class
        self.spies, self.made_up = [], 0

    def __missing__(self, name: str) -> object:
        return getattr(builtins, name) if self.known is not None and hasattr(builtins, name) else self.spy_on(name)

    def spy_on(self, text: str, cell: object = None) -> _Stringifier:
        spy = _Stringifier()
        spy.__arg__, spy.__ast_node__, spy.__cell__, spy.__stringifier_dict__ = text, _ATOM, cell, self
        spy.__globals__, spy.__owner__, spy.__forward_is_class__ = self.home, self.owner, self.is_class
        spy.__forward_module__ = spy.__code__ = spy.__extra_names__ = spy.__resolved_str_cache__ = None
        spy.__forward_is_argument__ = False
        self.spies.append(spy)
        return spy

    def retire_spies(self, reference_class: type, cells: object) -> None:
        for spy in self.spies:
            spy.__stringifier_dict__ = spy.__ast_node__ = None
            spy.__cell__ = cells if spy.__cell__ is None else spy.__cell__
            spy.__class__ = reference_class
