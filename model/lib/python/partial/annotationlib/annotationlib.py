"""Reading lazy annotations: as values, as text, or with a ForwardRef for what is not defined yet."""
from types import CellType, FunctionType

import _rules
from _annotation_finding import find_annotations
from _annotation_references import Format, ForwardRef, is_filled, type_repr
from _annotation_spies import _StringifierDict
from _annotations import FAKE_GLOBALS, FORWARD_REFERENCES, TEXT, VALUE, evaluate_texts

_annotations_of_class = type.__dict__["__annotations__"].__get__


def annotations_to_string(annotations: dict) -> dict:
    return {name: hint if isinstance(hint, str) else type_repr(hint) for name, hint in annotations.items()}


def get_annotate_from_class_namespace(obj: object) -> object:
    return obj["__annotate__"] if "__annotate__" in obj else obj.get("__annotate_func__")


def _run_among_spies(annotate: object, owner: object, format: int, sees_values: bool) -> object:
    """Runs a copy of the function, in which a spy stands for each name that is not defined, or else for every name."""
    home = annotate.__globals__
    scope = _StringifierDict(dict(home) if sees_values else None, format, home, owner, isinstance(owner, type))
    cells = dict(zip(annotate.__code__.co_freevars, annotate.__closure__ or ()))
    closure = tuple([cell if sees_values and is_filled(cell) else CellType(scope.spy_on(name, cell))
                     for name, cell in cells.items()])
    copy = FunctionType(annotate.__code__, scope, None, annotate.__defaults__, closure or None, annotate.__kwdefaults__)
    result = copy(Format.VALUE_WITH_FAKE_GLOBALS)
    if format == FORWARD_REFERENCES:
        scope.retire_spies(ForwardRef, cells or None)
    return result


def _convert(result: object, conversion: object, is_single: bool) -> object:
    return conversion(result) if is_single else {name: conversion(hint) for name, hint in result.items()}


def _as_text(hint: object) -> str:
    return hint if isinstance(hint, str) else repr(hint) if isinstance(hint, type) else type_repr(hint)


def _resolved_where_possible(hint: object) -> object:
    return hint.evaluate(format=FORWARD_REFERENCES) if isinstance(hint, ForwardRef) else hint


def _call_for_text(annotate: object, owner: object, is_single: bool) -> object:
    _rules.doubt()  # CPython builds a tree for each annotation, which only the collector frees.
    try:
        annotate(Format.VALUE_WITH_FAKE_GLOBALS)
    except NotImplementedError:
        return annotations_to_string(annotate(Format.VALUE))
    except Exception:
        pass
    return _convert(_run_among_spies(annotate, owner, TEXT, False), _as_text, is_single)


def _call_for_references(annotate: object, owner: object, is_single: bool) -> object:
    try:
        return _run_among_spies(annotate, owner, FORWARD_REFERENCES, True)
    except NotImplementedError:
        return annotate(Format.VALUE)
    except Exception:
        pass
    return _convert(_run_among_spies(annotate, owner, FORWARD_REFERENCES, False), _resolved_where_possible, is_single)


def _reject_internal(format: int) -> None:
    if format == FAKE_GLOBALS:
        raise ValueError("The VALUE_WITH_FAKE_GLOBALS format is for internal use only")


def call_annotate_function(annotate: object, format: int, *, owner: object = None, _is_evaluate: bool = False) -> dict:
    _reject_internal(format)
    try:
        return annotate(format)
    except NotImplementedError:
        pass
    if format == VALUE:
        raise RuntimeError("annotate function does not support VALUE format")
    if format not in (TEXT, FORWARD_REFERENCES):
        raise ValueError("Invalid format: %r" % (format,))
    return (_call_for_text if format == TEXT else _call_for_references)(annotate, owner, _is_evaluate)


def call_evaluate_function(evaluate: object, format: int, *, owner: object = None) -> object:
    return call_annotate_function(evaluate, format, owner=owner, _is_evaluate=True)


def _stored(obj: object) -> dict:
    """Its __annotations__, or None."""
    try:
        found = _annotations_of_class(obj) if isinstance(obj, type) else obj.__annotations__
    except AttributeError:
        return None
    if found is not None and not isinstance(found, dict):
        raise ValueError("%r.__annotations__ is neither a dict nor None" % (obj,))
    return found


def _computed(obj: object, format: int) -> dict:
    """What its __annotate__ gives, or None."""
    annotate = getattr(obj, "__annotate__", None)
    found = None if annotate is None else call_annotate_function(annotate, format, owner=obj)
    if annotate is not None and not isinstance(found, dict):
        raise ValueError("%r.__annotate__ returned a non-dict" % (obj,))
    return found


def get_annotations(obj: object, *, globals: dict = None, locals: object = None, eval_str: bool = False,
                    format: int = Format.VALUE) -> dict:
    if eval_str and format != VALUE:
        raise ValueError("eval_str=True is only supported with format=Format.VALUE")
    _reject_internal(format)
    if format not in (VALUE, FORWARD_REFERENCES, TEXT):
        raise ValueError("Unsupported format %r" % (format,))
    found = find_annotations(obj, format)
    if found is None and not callable(obj):
        raise TypeError("%r does not have annotations" % (obj,))
    if not found:
        return {}
    return evaluate_texts(obj, found, globals, locals) if eval_str else dict(found)
