"""threading.local. Its __dict__ is exchanged for the running thread's whenever it is used."""
# CPython has this in C
import _rules
from _scheduler import after_thread
from _strands import running
from _weakref import ref

__name__ = "thread" if _rules.get("old_type_names") else "_thread"
_get, _set = object.__getattribute__, object.__setattr__
_users = {}  # from a thread's number to weak references to the locals that hold a dict for it


class _State(object):
    __slots__ = ("arguments", "keywords", "dicts", "shown_to", "__weakref__", "owner")


def _add_dict(state: _State, number: int) -> None:
    users = _users.setdefault(number, {})
    key = ref(state, users.pop)
    users[key] = None
    state.dicts[number] = {}


def _forget_thread(number: int) -> None:
    while _users.get(number):
        state = _users[number].popitem()[0]()
        if state is not None:
            if state.shown_to == number and state.owner() is not None:
                state.shown_to = None
                _set(state.owner(), "__dict__", {})
            del state.dicts[number]


after_thread.append(_forget_thread)


def _show_own_dict(self: object) -> None:
    state, number = _get(self, "_local__state"), running()
    if state.shown_to == number:
        return
    is_new = number not in state.dicts
    if is_new:
        _add_dict(state, number)
    state.shown_to = number
    _set(self, "__dict__", state.dicts[number])
    if is_new and type(self).__init__ is not object.__init__:
        type(self).__init__(self, *state.arguments, **state.keywords)


def _check_writable(self: object, name: str) -> None:
    if name == "__dict__":
        raise AttributeError(f"'{_type_name(self)}' object attribute '__dict__' is read-only")
    _show_own_dict(self)


def _type_name(self: object) -> str:
    if type(self) is not _local:
        return type(self).__name__
    return __name__ + "._local"


def _missing(self: object, name: str) -> AttributeError:
    return AttributeError(f"'{_type_name(self)}' object has no attribute '{name}'")


class _local(object):
    __slots__ = ("_local__state", "__dict__", "__weakref__")

    def __new__(cls: type, /, *arguments: object, **keywords: object) -> object:
        if (arguments or keywords) and cls.__init__ is object.__init__:
            raise TypeError("Initialization arguments are not supported")
        self, state = object.__new__(cls), _State()
        state.arguments, state.keywords, state.dicts, state.owner = arguments, keywords, {}, ref(self)
        state.shown_to = running()
        _add_dict(state, running())
        _set(self, "_local__state", state)
        _set(self, "__dict__", state.dicts[running()])
        return self

    def __getattribute__(self, name: str) -> object:
        _show_own_dict(self)
        if type(self) is _local and name not in _get(self, "__dict__") and not name.startswith("__"):
            raise _missing(self, name)
        return _get(self, name)

    def __setattr__(self, name: str, value: object) -> None:
        _check_writable(self, name)
        _set(self, name, value)

    def __delattr__(self, name: str) -> None:
        _check_writable(self, name)
        try:
            object.__delattr__(self, name)
        except AttributeError as error:
            error.args = (str(error).replace("'_local'", repr(_type_name(self))),)
            raise

    def __reduce_ex__(self, protocol: int) -> None:
        raise TypeError(_rules.get("pickling_error") % _type_name(self))
