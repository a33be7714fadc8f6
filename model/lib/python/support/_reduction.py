# CPython has this in C.
"""The __reduce_ex__ of the built-in types that are not remade by __new__."""
import _rules
from _classes import built_in_base, extra_state, has_attributes, state_of

_OPAQUE = frozenset("""async_generator cell classmethod classmethod_descriptor code coroutine dict_items dict_keys
    dict_values dictproxy frame function generator getset_descriptor mappingproxy memoryview module odict_items
    odict_keys odict_values property staticmethod traceback ReferenceType weakref lock RLock""".split())
_ARRAY_FORMATS = {"B": 0, "b": 1, "f": 14, "d": 16}


def _pairs(mapping: dict) -> object:
    return iter(getattr(mapping, _rules.get("reduce_pairs_method"))())


def _set(value: set, protocol: int) -> tuple:
    return type(value), (list(value),), extra_state(value)


def _bytearray(value: bytearray, protocol: int) -> tuple:
    if not value and (protocol >= 3 or _rules.get("objects_have_getstate")):
        return type(value), (), extra_state(value)
    return type(value), (bytes(value),) if protocol >= 3 else (value.decode("latin-1"), "latin-1"), extra_state(value)


def _array(value: object, protocol: int) -> tuple:
    code, state = value.typecode, getattr(value, "__dict__", None)
    if protocol < 3:
        return type(value), (code, value.tolist()), state
    from array import _array_reconstructor
    width = value.itemsize // 4  # 0, 1 or 2, for 2, 4 or 8 bytes
    form = _ARRAY_FORMATS.get(code, 18 + 2 * width if code in "uw" else 2 + 4 * width + 2 * code.islower())
    return _array_reconstructor, (type(value), code, form, value.tobytes()), state


def _default_dict(value: dict, protocol: int) -> tuple:
    return type(value), () if value.default_factory is None else (value.default_factory,), None, None, _pairs(value)


def _ordered_dict(value: dict, protocol: int) -> tuple:
    return type(value), (), state_of(value), None, _pairs(value)


def _method(value: object, protocol: int) -> object:
    if not _rules.get("methods_are_reduced"):
        raise TypeError("can't pickle %s objects" % type(value).__name__)
    return getattr, (value.__self__, value.__name__)


def _built_in_function(value: object, protocol: int) -> object:
    return _method(value, protocol) if "." in value.__qualname__ else value.__name__


def _descriptor(value: object, protocol: int) -> tuple:
    return getattr, (value.__objclass__, value.__name__)


def _exception(error: BaseException) -> tuple:
    arguments, state = error.args, error.__dict__ if has_attributes(error) else {}
    if isinstance(error, EnvironmentError) and len(arguments) == 2 and error.filename is not None:
        second = getattr(error, "filename2", None)
        arguments += (error.filename,) if second is None else (error.filename, None, second)
    elif isinstance(error, ImportError):
        state = _with_fields(error, state, "name", "path")
    elif isinstance(error, AttributeError) and _rules.get("attribute_error_state_has_fields"):
        state = _with_fields(error, state, "name", "args")
    return (type(error), arguments, state) if state else (type(error), arguments)


def _with_fields(error: BaseException, state: dict, *names: str) -> dict:
    fields = [(name, getattr(error, name)) for name in names if getattr(error, name, None) is not None]
    return dict(list(state.items()) + fields)


_REDUCERS = {
    "set": _set, "frozenset": _set, "bytearray": _bytearray, "array": _array, "defaultdict": _default_dict,
    "OrderedDict": _ordered_dict, "method": _method, "method-wrapper": _method, "instancemethod": _method,
    "builtin_function_or_method": _built_in_function, "method_descriptor": _descriptor,
    "wrapper_descriptor": _descriptor, "member_descriptor": _descriptor,
    "ellipsis": lambda value, protocol: "Ellipsis",
    "NotImplementedType": lambda value, protocol: "NotImplemented",
    "GenericAlias": lambda value, protocol: (type(value), (value.__origin__, value.__args__)),
}


def _complaint(cls: type, protocol: int) -> str:
    if protocol >= 2 and cls.__name__ in ("code", "memoryview") and _rules.get("objects_have_getstate"):
        return "cannot pickle %s objects" % cls.__name__
    return _rules.get("pickling_error") % (cls.__name__ if protocol < 2 else repr(cls).split("'")[1])


def reduce_built_in(value: object, protocol: int) -> object:
    base = built_in_base(type(value))
    if isinstance(value, BaseException):
        return _exception(value)
    if base.__name__ in _REDUCERS:
        return _REDUCERS[base.__name__](value, protocol)
    if base is type(value) and base.__name__ in _OPAQUE and _rules.get("reduce_checks_hidden_fields"):
        raise TypeError(_complaint(base, protocol))
    _rules.unsupported("copying or pickling an object of type " + base.__name__)
