"""Shallow and deep copies. They fill containers as CPython's do, and take as many calls for each level of nesting."""
import types

import _rules
from _classes import weak_reference
from _copy_steps import OLD_INSTANCE as _OLD_INSTANCE, Blank as _Blank, assign as _assign, take_apart as _take_apart


class Error(Exception):
    pass


error = Error
_ABSENT = object()
_PAIRS = _rules.get("reduce_pairs_method")
_ATOMS_FIRST = _rules.get("deepcopy_checks_atoms_first")
_REMEMBERS_ALL = _rules.get("deepcopy_remembers_everything")
_LISTS_ARGUMENTS = _rules.get("deepcopy_lists_arguments")
_COMPREHENSIONS_ARE_CALLS = _rules.get("deepcopy_of_tuple_takes_a_frame")
_DROPS_FALSE_STATE = _rules.get("copy_drops_false_state")

_ATOM_TYPES = [type(each) for each in (None, Ellipsis, NotImplemented, 0, 1 << 64, 0.0, True, 0j, b"", b"".decode(),
                                       int, _Blank, len, _assign, _assign.__code__, weak_reference(Error))]
_ATOM_TYPES += [property] * _rules.get("copy_keeps_properties") + [range] * _rules.get("deepcopy_keeps_ranges")
_ATOM_TYPES += [types.XRangeType] if _OLD_INSTANCE else []
_ATOMS = frozenset(_ATOM_TYPES)
_IMMUTABLE = frozenset(_ATOM_TYPES + [tuple, frozenset] + [slice, range] * _rules.get("copy_keeps_slices"))
_SHALLOW = {list: list, dict: dict, set: set} if _OLD_INSTANCE else {
    cls: cls.copy for cls in (list, dict, set, bytearray)}


def _reconstruct(original: object, memo: dict, make: object, arguments: tuple, state: object = None,
                 items: object = None, pairs: object = None) -> object:
    """A deep copy if there is a memo."""
    if memo is None:
        made = make(*arguments)
    else:
        if _LISTS_ARGUMENTS:
            arguments = [deepcopy(each, memo) for each in arguments]
        elif _REMEMBERS_ALL:
            arguments = deepcopy(arguments, memo)
        elif arguments:
            arguments = (deepcopy(each, memo) for each in arguments)
        made = memo[id(original)] = make(*arguments)
    if state if _DROPS_FALSE_STATE else state is not None:
        if memo is not None:
            state = deepcopy(state, memo)
        if hasattr(made, "__setstate__"):
            made.__setstate__(state)
        else:
            _assign(made, *state if isinstance(state, tuple) and len(state) == 2 else (state, None))
    for item in () if items is None else items:
        made.append(item if memo is None else deepcopy(item, memo))
    for key, item in () if pairs is None else pairs:
        if memo is not None:
            key, item = deepcopy(key, memo), deepcopy(item, memo)
        made[key] = item
    return made


def copy(x: object) -> object:
    cls = type(x)
    if cls in _IMMUTABLE or issubclass(cls, type):
        return x
    copier = _SHALLOW.get(cls) or getattr(x.__class__ if cls is _OLD_INSTANCE else cls, "__copy__", None)
    if copier is not None:
        return copier(x)
    parts = _take_apart(x)
    if parts is None:
        raise Error("un(shallow)copyable object of type %s" % cls)
    return x if isinstance(parts, str) else _reconstruct(x, None, *parts)


def _deepcopy_list(original: list, memo: dict) -> list:
    made = memo[id(original)] = []
    for item in original:
        made.append(deepcopy(item, memo))
    return made


def _deepcopy_dict(original: dict, memo: dict) -> dict:
    made = memo[id(original)] = {}
    for key, item in getattr(original, _PAIRS)():
        made[deepcopy(key, memo)] = deepcopy(item, memo)
    return made


def _copy_each(items: tuple, memo: dict) -> list:
    return [deepcopy(item, memo) for item in items]


def _deepcopy_tuple(original: tuple, memo: dict) -> tuple:
    items = _copy_each(original, memo) if _COMPREHENSIONS_ARE_CALLS else [deepcopy(item, memo) for item in original]
    # A tuple that reaches itself has been copied meanwhile.
    if id(original) in memo:
        return memo[id(original)]
    for old, new in zip(original, items):
        if old is not new:
            return tuple(items)
    return original


def _deepcopy_method(original: object, memo: dict) -> object:
    return types.MethodType(original.__func__, deepcopy(original.__self__, memo))


def _deepcopy_atomic(original: object, memo: dict) -> object:
    return original


def _keep_alive(original: object, memo: dict) -> None:
    """Were it to die before the memo, another object could take its id."""
    if id(memo) in memo:
        memo[id(memo)].append(original)
    else:
        memo[id(memo)] = [original]


_DEEP = dict.fromkeys(_ATOM_TYPES, _deepcopy_atomic)
_DEEP.update([(list, _deepcopy_list), (dict, _deepcopy_dict), (tuple, _deepcopy_tuple),
              (types.MethodType, _deepcopy_method)])


def deepcopy(x: object, memo: dict = None) -> object:
    cls = type(x)
    if _ATOMS_FIRST and cls in _ATOMS:
        return x
    if memo is None:
        memo = {}
    key = id(x)
    made = memo.get(key, _ABSENT)
    if made is not _ABSENT:
        return made
    if cls in _DEEP:
        made = _DEEP[cls](x, memo)
    elif issubclass(cls, type):
        made = x
    elif (copier := getattr(x, "__deepcopy__", None)) is not None:
        made = copier(memo)
    elif (parts := _take_apart(x)) is None:
        raise Error("un(deep)copyable object of type %s" % cls)
    else:
        made = x if isinstance(parts, str) else _reconstruct(x, memo, *parts)
    if made is not x or _REMEMBERS_ALL:
        memo[key] = made
        _keep_alive(x, memo)
    return made


def replace(obj: object, /, **changes: object) -> object:
    replacer = getattr(obj.__class__, "__replace__", None)
    if replacer is None:
        raise TypeError("replace() does not support %s objects" % obj.__class__.__name__)
    return replacer(obj, **changes)
