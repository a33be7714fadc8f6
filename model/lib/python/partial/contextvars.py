"""Variables that have a value of their own in each context, and so in each thread and task."""
# CPython has this in C
import _rules
from _scheduler import after_thread
from _strands import running

__name__ = "_contextvars"
_ABSENT = object()
_current = {}  # by the thread's number
after_thread.append(lambda number: _current.pop(number, None))


class Context(object):
    __slots__ = ("_values", "_entered", "__weakref__")
    __hash__ = None

    def __init__(self) -> None:
        self._values, self._entered = {}, False  # copies share the dict, so it is replaced and never changed

    def run(self, function: object, /, *args: object, **kwargs: object) -> object:
        if self._entered:
            raise RuntimeError(f"cannot enter context: {self!r} is already entered")
        outer, _current[running()], self._entered = _context(), self, True
        try:
            return function(*args, **kwargs)
        finally:
            _current[running()], self._entered = outer, False

    def __reduce_ex__(self, protocol: int) -> None:
        _rules.unsupported("copying or pickling a context")

    def copy(self) -> object:
        twin = Context()
        twin._values = self._values
        return twin

    def __getitem__(self, variable: object) -> object:
        return self._values[_checked(variable)]

    def __contains__(self, variable: object) -> bool:
        return _checked(variable) in self._values

    def get(self, variable: object, default: object = None, /) -> object:
        return self._values.get(_checked(variable), default)

    def __len__(self) -> int:
        return len(self._values)

    def __eq__(self, other: object) -> bool:
        return self._values == other._values if isinstance(other, Context) else NotImplemented

    def items(self) -> object:
        if len(self._values) > 1:
            _rules.caveat("hash_order", "CPython orders a context's variables by their addresses.")
        return iter(self._values.items())

    def keys(self) -> object:
        return (variable for variable, _ in self.items())

    def values(self) -> object:
        return (value for _, value in self.items())

    __iter__ = keys


def _checked(variable: object) -> object:
    if not isinstance(variable, ContextVar):
        raise TypeError(f"a ContextVar key was expected, got {variable!r}")
    return variable


def _context() -> Context:
    context = _current.get(running())
    return _current.setdefault(running(), Context()) if context is None else context


def copy_context() -> Context:
    return _context().copy()


def _bequeath(number: int) -> None:
    """The thread of that number starts with a copy of this one's context."""
    _current[number] = copy_context()


class _Missing(object):
    def __repr__(self) -> str:
        return "<Token.MISSING>"


class Token(object):
    __slots__ = ("var", "old_value", "_context", "_used")
    __hash__ = None
    MISSING = _Missing()

    def __repr__(self) -> str:
        return f"<Token{' used' * self._used} var={self.var!r} at {id(self):#x}>"

    if _rules.get("context_tokens_are_managers"):
        def __enter__(self) -> object:
            return self

        def __exit__(self, *details: object) -> None:
            self.var.reset(self)


class ContextVar(object):
    __slots__ = ("_name", "_default")

    def __init__(self, name: str, /, *, default: object = _ABSENT) -> None:
        if not isinstance(name, str):
            raise TypeError("context variable name must be a str")
        self._name, self._default = name, default

    name = property(lambda self: self._name)

    def __repr__(self) -> str:
        default = "" if self._default is _ABSENT else f" default={self._default!r}"
        return f"<ContextVar name={self._name!r}{default} at {id(self):#x}>"

    def __reduce_ex__(self, protocol: int) -> None:
        _rules.unsupported("copying or pickling a context variable")

    def __class_getitem__(cls, item: object) -> object:
        return type(list[int])(cls, item) if _rules.get("abstract_containers_are_generic") else cls

    def get(self, default: object = _ABSENT, /) -> object:
        value = _context()._values.get(self, self._default if default is _ABSENT else default)
        if value is _ABSENT:
            raise LookupError(self)
        return value

    def set(self, value: object, /) -> Token:
        token, context = Token(), _context()
        token.var, token._context, token._used = self, context, False
        token.old_value = context._values.get(self, Token.MISSING)
        context._values = {**context._values, self: value}
        return token

    def reset(self, token: Token, /) -> None:
        if not isinstance(token, Token):
            raise TypeError(f"expected an instance of Token, got {token!r}")
        if token._used:
            raise RuntimeError(f"{token!r} has already been used once")
        if token.var is not self:
            raise ValueError(f"{token!r} was created by a different ContextVar")
        if token._context is not _context():
            raise ValueError(f"{token!r} was created in a different Context")
        values = {**_context()._values, self: token.old_value}
        if token.old_value is Token.MISSING:
            del values[self]
        token._context._values, token._used = values, True
