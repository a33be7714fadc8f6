"""ForwardRef, as it is from 3.14."""
import builtins
from enum import IntEnum
from types import BuiltinFunctionType, CellType, FunctionType, ModuleType, UnionType

import _rules
from _annotation_spies import SLOTS, _StringifierDict
from _annotations import FAKE_GLOBALS, FORWARD_REFERENCES, TEXT, VALUE, compile_reference, globals_of, spell_class

__name__ = "annotationlib"


class Format(IntEnum):
    VALUE = VALUE
    VALUE_WITH_FAKE_GLOBALS = FAKE_GLOBALS
    FORWARDREF = FORWARD_REFERENCES
    STRING = TEXT


def type_repr(value: object) -> str:
    if isinstance(value, (type, FunctionType, BuiltinFunctionType)):
        return spell_class(value)
    if type(value).__name__ == "Template":
        _rules.unsupported("the text of an annotation that has a t-string")
    return "..." if value is ... else repr(value)


def is_filled(cell: object) -> bool:
    return cell != CellType()


def _globals_for(reference: object, owner: object) -> dict:
    found = reference.__forward_module__ and globals_of(reference.__forward_module__)
    if found is None:
        found = reference.__globals__
    if found is None and isinstance(owner, type):
        found = globals_of(owner.__module__)
    elif found is None:
        found = owner.__dict__ if isinstance(owner, ModuleType) else getattr(owner, "__globals__", None)
    return {} if found is None else found


def _locals_for(reference: object, owner: object, given: object, type_params: tuple) -> object:
    if given is None:
        given = dict(vars(owner)) if isinstance(owner, type) else {}
    cells = reference.__cell__ if isinstance(reference.__cell__, dict) else {}
    outer = {name: cell.cell_contents for name, cell in cells.items() if is_filled(cell)}
    for parameter in (getattr(owner, "__type_params__", ()) if type_params is None else type_params):
        outer[parameter.__name__] = parameter
    return {**outer, **given, **(reference.__extra_names__ or {})} if outer or reference.__extra_names__ else given


def _evaluate_in_part(reference: object, owner: object, outer: dict, inner: object) -> object:
    scope = _StringifierDict({**outer, **inner}, FORWARD_REFERENCES, outer, owner, reference.__forward_is_class__)
    try:
        value = eval(reference.__forward_code__, outer, scope)
    except Exception:
        return reference
    scope.retire_spies(ForwardRef, reference.__cell__)
    return value


def _identity(reference: object) -> tuple:
    cell = reference.__cell__
    cells = tuple(sorted([(name, id(cell[name])) for name in cell])) if isinstance(cell, dict) else id(cell)
    return (reference.__arg__, reference.__forward_module__, id(reference.__globals__), reference.__forward_is_class__,
            cells, reference.__owner__, tuple(sorted((reference.__extra_names__ or {}).items())))


class ForwardRef:
    __slots__ = SLOTS

    def __init__(self, arg: str, *, module: str = None, owner: object = None, is_argument: bool = True,
                 is_class: bool = False) -> None:
        if not isinstance(arg, str):
            raise TypeError("Forward reference must be a string -- got %r" % (arg,))
        self.__arg__, self.__forward_module__, self.__owner__ = arg, module, owner
        self.__forward_is_argument__, self.__forward_is_class__ = is_argument, is_class
        self.__globals__ = self.__cell__ = self.__extra_names__ = self.__code__ = self.__ast_node__ = None
        self.__resolved_str_cache__ = None

    def __init_subclass__(cls, **keywords: object) -> None:
        raise TypeError("Cannot subclass ForwardRef")

    @property
    def __forward_arg__(self) -> str:
        return self.__arg__

    @property
    def __forward_code__(self) -> object:
        if self.__code__ is None:
            self.__code__ = compile_reference(self.__arg__)
        return self.__code__

    @property
    def __resolved_str__(self) -> str:
        text = self.__arg__
        for name in self.__extra_names__ or ():
            text = text.replace(name, type_repr(self.__extra_names__[name]))
        return text

    def evaluate(self, *, globals: dict = None, locals: object = None, type_params: tuple = None, owner: object = None,
                 format: int = Format.VALUE) -> object:
        if format == TEXT:
            return self.__resolved_str__
        if format not in (VALUE, FORWARD_REFERENCES):
            raise NotImplementedError(format)
        if isinstance(self.__cell__, CellType) and is_filled(self.__cell__):
            return self.__cell__.cell_contents
        owner = self.__owner__ if owner is None else owner
        outer = _globals_for(self, owner) if globals is None else globals
        inner, text = _locals_for(self, owner, locals, type_params), self.__arg__
        if text.isidentifier():
            if text in inner or text in outer:
                return inner[text] if text in inner else outer[text]
            if hasattr(builtins, text):
                return getattr(builtins, text)
            if format == VALUE:
                raise NameError("name '%s' is not defined" % text, name=text)
            return self
        code = self.__forward_code__
        try:
            return eval(code, outer, inner)
        except Exception:
            if format == VALUE:
                raise
        return _evaluate_in_part(self, owner, outer, inner)

    def __eq__(self, other: object) -> bool:
        return _identity(self) == _identity(other) if isinstance(other, ForwardRef) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.__arg__, self.__forward_module__, self.__owner__))

    def __or__(self, other: object) -> object:
        return UnionType[self, other]

    def __ror__(self, other: object) -> object:
        return UnionType[other, self]

    def __repr__(self) -> str:
        details = (("module", self.__forward_module__), ("is_class", True if self.__forward_is_class__ else None),
                   ("owner", self.__owner__))
        shown = [", %s=%r" % detail for detail in details if detail[1] is not None]
        return "ForwardRef(%r%s)" % (self.__resolved_str__, "".join(shown))
