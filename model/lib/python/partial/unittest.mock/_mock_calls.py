"""The record of a call, and the values that stand for others."""
import _rules
from _by_release import drop_unless

__name__ = "unittest.mock"
_HIDDEN = frozenset("""count index __add__ __class_getitem__ __contains__ __doc__ __eq__ __ge__ __getattribute__
    __getitem__ __getnewargs__ __gt__ __hash__ __iter__ __le__ __len__ __lt__ __mul__ __ne__ __new__ __repr__
    __rmul__""".split() if _rules.get("mock_calls_name_their_parts") else ("count", "index"))


class _SentinelObject:
    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return "sentinel." + self.name

    __reduce__ = __repr__


class _Sentinel:
    def __init__(self) -> None:
        self._sentinels = {}

    def __getattr__(self, name: str) -> _SentinelObject:
        if name == "__bases__":
            raise AttributeError
        if name not in self._sentinels:
            self._sentinels[name] = _SentinelObject(name)
        return self._sentinels[name]

    def __reduce__(self) -> str:
        return "sentinel"


class _ANY:
    def __eq__(self, other: object) -> bool:
        return True

    def __ne__(self, other: object) -> bool:
        return False

    def __repr__(self) -> str:
        return "<ANY>"


def spell(name: str, args: tuple, kwargs: dict) -> str:
    keys = kwargs if _rules.get("mock_calls_keep_keyword_order") else sorted(kwargs)
    return "%s(%s)" % (name, ", ".join([repr(each) for each in args] + ["%s=%r" % (key, kwargs[key]) for key in keys]))


def parts_of(given: object) -> tuple:
    """The name, arguments and keywords of a call that is written as a sequence, from which any may be left out."""
    items = list(given)
    if len(items) == 3:
        return tuple(items)
    name = items.pop(0) if items and isinstance(items[0], str) else ""
    if len(items) == 2:
        return name, items[0], items[1]
    if items and not isinstance(items[0], tuple):
        return name, (), items[0]
    return name, items[0] if items else (), {}


class _CallList(list):
    def __contains__(self, wanted: object) -> bool:
        if not isinstance(wanted, list):
            return list.__contains__(self, wanted)
        return any(self[start:start + len(wanted)] == wanted for start in range(len(self) - len(wanted) + 1))

    def __repr__(self) -> str:
        from pprint import pformat
        return pformat(list(self))


class _Call(tuple):
    def __new__(cls, value: tuple = (), name: str = "", parent: tuple = None, two: bool = False,
                from_kall: bool = True) -> tuple:
        if len(value) != 3 and not (two and len(value) == 2 and type(value[0]) is tuple):
            found, args, kwargs = parts_of(value)
            value = (found or name, args, kwargs)
        return tuple.__new__(cls, value[-2:] if two else value)

    def __init__(self, value: tuple = (), name: str = None, parent: tuple = None, two: bool = False,
                 from_kall: bool = True) -> None:
        self._mock_name = name
        self._mock_parent = parent
        self._mock_from_kall = from_kall

    def __eq__(self, other: object) -> bool:
        try:
            length = len(other)
        except TypeError:
            return NotImplemented if _rules.get("mock_calls_defer_to_unsized") else other is ANY
        earlier = self._mock_parent and getattr(other, "_mock_parent", None)
        if length > 3 or (earlier and self._mock_parent != earlier):
            return False
        name, args, kwargs = parts_of(other)
        if len(self) == 3 and self[0] and name != self[0]:
            return False
        return (args, kwargs) == self[-2:]  # in this order, so that an expected ANY is asked first

    __ne__ = object.__ne__

    def __call__(self, /, *args: object, **kwargs: object) -> tuple:
        path = self._mock_name
        return _Call((path or "", args, kwargs), (path or "") + "()", None if path is None else self)

    def __getattribute__(self, name: str) -> object:
        if name in _HIDDEN:
            raise AttributeError(name)
        return object.__getattribute__(self, name)

    def __getattr__(self, name: str) -> tuple:
        if self._mock_name is None:
            return _Call(name=name, from_kall=False)
        return _Call(name=self._mock_name + "." + name, parent=self, from_kall=False)

    @property
    def args(self) -> tuple:
        return self[-2]

    @property
    def kwargs(self) -> dict:
        return self[-1]

    def __repr__(self) -> str:
        if not self._mock_from_kall:
            path = self._mock_name or "call"
            return "call" + path if path.startswith("()") else path
        path = self[0] if len(self) == 3 else ""
        return spell("call" + ("." if path and not path.startswith("()") else "") + (path or ""), *self[-2:])

    def call_list(self) -> _CallList:
        earlier = _CallList() if self._mock_parent is None else self._mock_parent.call_list()
        if self._mock_from_kall:
            earlier.append(self)
        return earlier


drop_unless("mock_calls_name_their_parts", _Call, "args", "kwargs")
sentinel, ANY, call = _Sentinel(), _ANY(), _Call(from_kall=False)
DEFAULT, DELETED = sentinel.DEFAULT, sentinel.DELETED
