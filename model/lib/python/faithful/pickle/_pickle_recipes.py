# CPython has this in C.
"""The rarer things that a pickle holds. Each function is given an object, a detail, the protocol and fix_imports.

A recipe is a tuple of steps: bytes to write, or a tuple of one object to save.
"""
import sys

import _rules
from _classes import built_in_base
from _pickle_names import DETAILED, PicklingError, encode, find_class, locate, old_spelling

_SINGLETONS = {type(None): None, type(Ellipsis): Ellipsis, type(NotImplemented): NotImplemented}
_OWNING_MODULE_NAME = _rules.get("types_owning_module_name").split()
_BUILTINS = "".join(["built", "ins"])
_ESCAPED = {ord(each): "\\u%04x" % ord(each) for each in "\\\0\n\r\x1a"}


def _call(function: object, *arguments: object) -> tuple:
    return (function,), (arguments,), b"R"


def spell_number(number: float, detail: None, protocol: int, fix_imports: bool) -> tuple:
    if type(number) is float:
        return b"F%r\n" % number,
    if protocol < 2:
        form = b"I0%d\n" if type(number) is bool else b"I%d\n" if -1 << 31 <= number < 1 << 31 else b"L%dL\n"
        return form % number,
    length = (number + (number < 0)).bit_length() // 8 + 1
    header = b"\x8a%c" % length if length < 256 else b"\x8b" + length.to_bytes(4, "little")
    return header, number.to_bytes(length, "little", signed=True)


def spell_without_opcodes(value: object, detail: None, protocol: int, fix_imports: bool) -> tuple:
    if type(value) is str:
        escaped = ["\\U%08x" % ord(each) if each > "\uffff" else "\\u%04x" % ord(each) if each > "\xff" else each
                   for each in value.translate(_ESCAPED)]
        return b"V", "".join(escaped).encode("latin-1"), b"\n"
    if type(value) in (set, frozenset):
        return _call(type(value), list(value))
    if not value:
        return _call(type(value))
    return _call(encode, value.decode("latin-1"), "latin1") if type(value) is bytes else _call(bytearray, bytes(value))


def _module_name(value: object, module: str) -> str:
    """The very string that CPython has, since one that is shared is written only once."""
    if type(value) is type(len):
        return _BUILTINS if module == "builtins" else sys.intern(module)
    if type(value) is type and built_in_base(value) is value and value.__name__ in _OWNING_MODULE_NAME:
        return module.encode().decode()
    return module


def spell_global(value: object, name: str, protocol: int, fix_imports: bool) -> tuple:
    if type(value) is type and value in _SINGLETONS:
        return _call(type, _SINGLETONS[value])
    module, name = locate(value, name)
    if protocol >= 4:
        return (_module_name(value, module),), (name,), b"\x93"
    first, *rest = name.split(".")
    if rest and not _rules.get("pickle_spells_out_nested_names"):
        return _call(getattr, find_class(module, name.rpartition(".")[0], 4, False), rest[-1])
    if protocol < 3 and fix_imports and not rest:
        module, first = old_spelling(value, module, first)
    recipe = ("c%s\n%s\n" % (module, first)).encode(),
    for part in rest:
        recipe = ((getattr,),) + (b"(",) * (protocol < 2) + recipe + ((part,), b"tR" if protocol < 2 else b"\x86R")
    return recipe


def spell_new_with_keywords(value: object, arguments: tuple, protocol: int, fix_imports: bool) -> tuple:
    cls, positional, keywords = arguments
    if protocol < 4:
        _rules.unsupported("pickling the keywords of __new__ before protocol 4")
    return (cls,), (positional,), (keywords,), b"\x92"


def _wrong(message: str, part: object, always_named: bool = False) -> PicklingError:
    return PicklingError(message + ", not " + type(part).__name__ if DETAILED or always_named else message)


def _check_new(value: object, arguments: tuple) -> None:
    if not arguments:
        raise PicklingError("__newobj__ expected at least 1 argument, got 0" if DETAILED
                            else "__newobj__ arglist is empty")
    if not isinstance(arguments[0], type):
        raise _wrong("first argument to __newobj__() must be a class" if DETAILED
                     else "args[0] from __newobj__ args is not a type", arguments[0])
    raise PicklingError("first argument to __newobj__() must be %r, not %r" % (value.__class__, arguments[0])
                        if DETAILED else "args[0] from __newobj__ args has the wrong class")


def check_reduced(value: object, reduced: object, protocol: int, fix_imports: bool) -> None:
    """Raises the error for a result of __reduce__ that is known to be wrong."""
    if not isinstance(reduced, tuple):
        raise _wrong("__reduce__ must return a string or tuple", reduced)
    most = _rules.get("most_reduce_parts")
    if not 2 <= len(reduced) <= most:
        raise PicklingError("tuple returned by __reduce__ must contain 2 through %d elements" % most)
    maker, arguments, _, items, pairs, setter = (reduced + (None,) * 4)[:6]
    for place, part, kind, fits in [
            ("first", maker, "callable", callable(maker)),
            ("second", arguments, "a tuple", isinstance(arguments, tuple)),
            ("fourth", items, "an iterator", items is None or hasattr(type(items), "__next__")),
            ("fifth", pairs, "an iterator", pairs is None or hasattr(type(pairs), "__next__")),
            ("sixth", setter, "callable" if DETAILED else "a function", setter is None or callable(setter))]:
        late = place not in ("first", "second")
        if not fits:
            raise _wrong("%s %s of the tuple returned by __reduce__ must be %s"
                         % (place, "element" if late and not DETAILED else "item", kind), part, late)
    _check_new(value, arguments)
