"""What a mock learns from its spec, and how that decides whether two calls are the same."""
from types import FunctionType, MethodType

import _rules
from _mock_calls import DELETED, _Call, parts_of

_UNKNOWN, _ANYTHING = object(), object()


def is_name_list(spec: object) -> bool:
    return type(spec) in (list, tuple)


def refuse_coroutine(value: object) -> None:
    if _rules.get("mocks_know_coroutines"):
        from _inspect_kinds import isawaitable, iscoroutinefunction
        value = getattr(value, "__func__", value)
        if iscoroutinefunction(value) or isawaitable(value):
            _rules.unsupported("unittest.mock.AsyncMock")


def coroutine_names(spec: object, names: list) -> list:
    if not _rules.get("mocks_know_coroutines"):
        return []
    from _inspect_kinds import iscoroutinefunction, unwrap
    from _inspect_members import getattr_static
    names = [name for name in names if not name.startswith("__")]
    if _rules.get("mock_spec_is_read_statically"):
        return [name for name in names if iscoroutinefunction(unwrap(getattr_static(spec, name, None)))]
    return [name for name in names if iscoroutinefunction(getattr(spec, name, None))]


def signature_of(spec: object) -> object:
    """None if calls are compared as they were made."""
    if not callable(spec):
        return None
    from _inspect_callables import NotSimulated, Reader
    if isinstance(spec, type):
        spec = None if spec.__init__ is object.__init__ else MethodType(spec.__init__, spec)
    elif not isinstance(spec, (FunctionType, MethodType)):
        spec = spec.__call__
    try:
        return _ANYTHING if spec is None else Reader().read(spec)
    except (NotSimulated, ValueError):
        return _UNKNOWN


def _signature_at(mock: object, path: str) -> object:
    found = None if path else mock._spec_signature
    for name in path.replace("()", "").split(".") if path else ():
        mock = mock._mock_children.get(name)
        if mock is None or mock is DELETED:
            break
        found = mock._spec_signature
    return found


def comparable(mock: object, made: object) -> object:
    """The call, with each argument given in one way only."""
    signature = _signature_at(mock, made[0] if isinstance(made, tuple) and len(made) > 2 else "")
    if signature is None:
        return made
    if signature is _UNKNOWN or not isinstance(made, tuple):
        _rules.unsupported("comparing these calls by the signature of a mock's spec")
    name, args, kwargs = parts_of(made)
    if signature is _ANYTHING:
        return _Call((name, args, kwargs))
    try:
        bound = signature.bind(*args, **kwargs)
    except TypeError:
        _rules.unsupported("comparing a call that does not fit the signature of a mock's spec")
    return _Call((name, bound.args, bound.kwargs))
