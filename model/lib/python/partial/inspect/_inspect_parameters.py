"""Parameter, Signature and BoundArguments."""
import sys
import types
from collections import OrderedDict
from enum import IntEnum

import _rules
from _by_release import drop_unless, reject_unless
from _inspect_kinds import is_keyword

__name__ = "inspect"
_Arguments = dict if _rules.get("bound_arguments_are_plain_dict") else OrderedDict
_DESCRIPTIONS = "positional-only", "positional or keyword", "variadic positional", "keyword-only", "variadic keyword"
_UNCHANGED = object()


class _empty:
    pass


class _ParameterKind(IntEnum):
    POSITIONAL_ONLY, POSITIONAL_OR_KEYWORD, VAR_POSITIONAL, KEYWORD_ONLY, VAR_KEYWORD = range(5)

    def __str__(self) -> str:
        return self.name

    @property
    def description(self) -> str:
        return _DESCRIPTIONS[self]


POSITIONAL_ONLY, ORDINARY, REST, KEYWORD_ONLY, KEYWORDS = _ParameterKind


def _without_typing(text: str) -> str:
    """Drops `typing.` wherever a dotted name starts with it."""
    first, *pieces = text.split("typing.")
    for piece in pieces:
        first += "typing." + piece if first[-1:].isalnum() or first[-1:] in ("_", ".") else piece
    return first


def formatannotation(annotation: object, base_module: str = None, *, quote_annotation_strings: bool = True) -> str:
    if isinstance(annotation, str) and not quote_annotation_strings:
        return annotation
    if getattr(annotation, "__module__", None) == "typing":
        return _without_typing(repr(annotation))
    if issubclass(type(annotation), type):
        is_implied = annotation.__module__ in ("builtins", base_module)
        return annotation.__qualname__ if is_implied else "%s.%s" % (annotation.__module__, annotation.__qualname__)
    lazy = sys.modules.get("annotationlib")
    return annotation.__forward_arg__ if lazy and isinstance(annotation, lazy.ForwardRef) else repr(annotation)


class Parameter:
    __slots__ = ("_name", "_kind", "_default", "_annotation")
    POSITIONAL_ONLY, POSITIONAL_OR_KEYWORD, VAR_POSITIONAL, KEYWORD_ONLY, VAR_KEYWORD = _ParameterKind
    empty = _empty

    def __init__(self, name: str, kind: int, *, default: object = _empty, annotation: object = _empty) -> None:
        if kind not in range(len(_DESCRIPTIONS)):
            raise ValueError("value %r is not a valid Parameter.kind" % (kind,))
        kind = kind if type(kind) is _ParameterKind else _ParameterKind(kind)
        if default is not _empty and kind in (REST, KEYWORDS):
            raise ValueError(kind.description + " parameters cannot have default values")
        if not isinstance(name, str):
            raise TypeError("name must be a str, not a " + type(name).__name__)
        is_reserved = is_keyword(name) and kind is not POSITIONAL_ONLY and _rules.get("parameters_refuse_keywords")
        if is_reserved or not name.isidentifier():
            raise ValueError("%r is not a valid parameter name" % name)
        self._name, self._kind, self._default, self._annotation = name, kind, default, annotation

    name = property(lambda self: self._name)
    kind = property(lambda self: self._kind)
    default = property(lambda self: self._default)
    annotation = property(lambda self: self._annotation)

    def replace(self, *, name: str = _UNCHANGED, kind: int = _UNCHANGED, annotation: object = _UNCHANGED,
                default: object = _UNCHANGED) -> object:
        name, kind, annotation, default = [old if new is _UNCHANGED else new for old, new in
                                           zip(self._parts(), (name, kind, annotation, default))]
        return type(self)(name, kind, default=default, annotation=annotation)

    __replace__ = replace

    def _parts(self) -> tuple:
        return self._name, self._kind, self._annotation, self._default

    def _format(self, quotes: bool = True) -> str:
        text = ("*" if self._kind is REST else "**" if self._kind is KEYWORDS else "") + self._name
        if self._annotation is not _empty:
            text += ": " + formatannotation(self._annotation, quote_annotation_strings=quotes)
        if self._default is not _empty:
            text += ("=" if self._annotation is _empty else " = ") + repr(self._default)
        return text

    def __str__(self) -> str:
        return self._format()

    def __repr__(self) -> str:
        return '<%s "%s">' % (type(self).__name__, self)

    def __eq__(self, other: object) -> bool:
        return self._parts() == other._parts() if isinstance(other, Parameter) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts())

    def __reduce__(self) -> tuple:
        return type(self), (self._name, self._kind), {"_default": self._default, "_annotation": self._annotation}

    def __setstate__(self, state: dict) -> None:
        self._default, self._annotation = state["_default"], state["_annotation"]


class BoundArguments:
    __slots__ = ("arguments", "_signature", "__weakref__")

    def __init__(self, signature: object, arguments: dict) -> None:
        self.arguments, self._signature = arguments, signature

    signature = property(lambda self: self._signature)

    def _split(self) -> tuple:
        """Arguments go by position until one is left out."""
        positional, keywords, by_name = [], {}, False
        for name, parameter in self._signature.parameters.items():
            by_name = by_name or parameter.kind >= KEYWORD_ONLY or name not in self.arguments
            if name in self.arguments and by_name:
                keywords.update(self.arguments[name] if parameter.kind is KEYWORDS else {name: self.arguments[name]})
            elif name in self.arguments:
                positional += self.arguments[name] if parameter.kind is REST else [self.arguments[name]]
        return tuple(positional), keywords

    args = property(lambda self: self._split()[0])
    kwargs = property(lambda self: self._split()[1])

    def apply_defaults(self) -> None:
        complete = _Arguments()
        for name, parameter in self._signature.parameters.items():
            default = () if parameter.kind is REST else {} if parameter.kind is KEYWORDS else parameter.default
            if name in self.arguments or default is not _empty:
                complete[name] = self.arguments.get(name, default)
        self.arguments = complete

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BoundArguments):
            return NotImplemented
        return self._signature == other._signature and self.arguments == other.arguments

    def __repr__(self) -> str:
        return "<%s (%s)>" % (type(self).__name__, ", ".join(["%s=%r" % pair for pair in self.arguments.items()]))


def _check_order(parameters: list) -> None:
    for index, later in enumerate(parameters[1:]):
        earlier = parameters[index]
        if later.kind == earlier.kind and later.kind in (REST, KEYWORDS) and _rules.get("signatures_refuse_two_rests"):
            raise ValueError("more than one %s parameter" % later.kind.description)
        if later.kind < earlier.kind:
            raise ValueError("wrong parameter order: %s parameter before %s parameter"
                             % (earlier.kind.description, later.kind.description))
        if later.kind <= ORDINARY and later.default is _empty and earlier.default is not _empty:
            raise ValueError("non-default argument follows default argument")
        if later.name in [each.name for each in parameters[:index + 1]]:
            raise ValueError("duplicate parameter name: %r" % later.name)


def _bind_positional(waiting: list, given: tuple, keywords: dict, bound: dict) -> None:
    for index, value in enumerate(given):
        if not waiting or waiting[0].kind >= KEYWORD_ONLY:
            raise TypeError("too many positional arguments")
        parameter = waiting.pop(0)
        if parameter.kind is ORDINARY and parameter.name in keywords:
            raise TypeError("multiple values for argument %r" % parameter.name)
        bound[parameter.name] = given[index:] if parameter.kind is REST else value
        if parameter.kind is REST:
            return


def _bind_keyword(parameter: Parameter, keywords: dict, bound: dict, may_omit: bool, is_first: bool) -> None:
    name, is_required = parameter.name, parameter.default is _empty
    if name in keywords and parameter.kind is not POSITIONAL_ONLY:
        bound[name] = keywords.pop(name)
    elif name in keywords and not _rules.get("binding_errors_name_kinds"):
        raise TypeError("%r parameter is positional only, but was passed as a keyword" % name)
    elif name in keywords and is_required:
        raise TypeError("missing a required positional-only argument: %r" % name)
    elif is_required and not may_omit:
        names_kind = is_first and parameter.kind is KEYWORD_ONLY and _rules.get("binding_errors_name_kinds")
        raise TypeError("missing a required%s argument: %r" % (" keyword-only" if names_kind else "", name))


class Signature:
    __slots__ = ("_return_annotation", "_parameters")
    empty = _empty

    def __init__(self, parameters: object = None, *, return_annotation: object = _empty,
                 __validate_parameters__: bool = True) -> None:
        parameters = list(parameters or ())
        if __validate_parameters__:
            _check_order(parameters)
        self._parameters = types.MappingProxyType(OrderedDict([(each.name, each) for each in parameters]))
        self._return_annotation = return_annotation

    parameters = property(lambda self: self._parameters)
    return_annotation = property(lambda self: self._return_annotation)

    @classmethod
    def from_callable(cls, obj: object, **options: object) -> object:
        from _inspect_callables import signature
        found = signature(obj, **options)
        return found if cls is Signature else cls(found.parameters.values(), return_annotation=found.return_annotation)

    def replace(self, *, parameters: object = _UNCHANGED, return_annotation: object = _UNCHANGED) -> object:
        result = self._return_annotation if return_annotation is _UNCHANGED else return_annotation
        return type(self)(self._parameters.values() if parameters is _UNCHANGED else parameters,
                          return_annotation=result)

    __replace__ = replace

    def _bind(self, given: tuple, keywords: dict, may_omit: bool) -> BoundArguments:
        waiting, bound = list(self._parameters.values()), _Arguments()
        _bind_positional(waiting, given, keywords, bound)
        for parameter in waiting:
            if parameter.kind not in (REST, KEYWORDS):
                _bind_keyword(parameter, keywords, bound, may_omit, parameter is waiting[0])
        misnamed = [each.name for each in waiting if each.kind is POSITIONAL_ONLY and each.name in keywords]
        if keywords and waiting and waiting[-1].kind is KEYWORDS:
            bound[waiting[-1].name] = keywords
        elif misnamed:
            raise TypeError("got some positional-only arguments passed as keyword arguments: %r" % ", ".join(misnamed))
        elif keywords:
            raise TypeError("got an unexpected keyword argument %r" % next(iter(keywords)))
        return BoundArguments(self, bound)

    def bind(self, /, *args: object, **kwargs: object) -> BoundArguments:
        return self._bind(args, kwargs, False)

    def bind_partial(self, /, *args: object, **kwargs: object) -> BoundArguments:
        return self._bind(args, kwargs, True)

    def _parts(self) -> tuple:
        """The order of keyword-only parameters does not matter."""
        ordered = tuple([each for each in self._parameters.values() if each.kind is not KEYWORD_ONLY])
        named = {name: each for name, each in self._parameters.items() if each.kind is KEYWORD_ONLY}
        return ordered, named, self._return_annotation

    def __eq__(self, other: object) -> bool:
        return self._parts() == other._parts() if isinstance(other, Signature) else NotImplemented

    def __hash__(self) -> int:
        ordered, named, result = self._parts()
        return hash((ordered, frozenset(named.values()), result))

    def _format(self, width: int = None, quotes: bool = True) -> str:
        kinds = [each.kind for each in self._parameters.values()]
        pieces = [each._format(quotes) for each in self._parameters.values()]
        if KEYWORD_ONLY in kinds and REST not in kinds:
            pieces.insert(kinds.index(KEYWORD_ONLY), "*")
        if POSITIONAL_ONLY in kinds:
            pieces.insert(kinds.count(POSITIONAL_ONLY), "/")
        text = "(%s)" % ", ".join(pieces)
        if width is not None and len(text) > width:
            text = "(\n    %s\n)" % ",\n    ".join(pieces)
        if self._return_annotation is _empty:
            return text
        return "%s -> %s" % (text, formatannotation(self._return_annotation, quote_annotation_strings=quotes))

    def format(self, *, max_width: int = None, quote_annotation_strings: bool = True) -> str:
        reject_unless("defers_annotations", "Signature.format", quote_annotation_strings=not quote_annotation_strings)
        return self._format(max_width, quote_annotation_strings)

    def __str__(self) -> str:
        return self._format()

    def __repr__(self) -> str:
        return "<%s %s>" % (type(self).__name__, self)

    def __reduce__(self) -> tuple:
        return type(self), (tuple(self._parameters.values()),), {"_return_annotation": self._return_annotation}

    def __setstate__(self, state: dict) -> None:
        self._return_annotation = state["_return_annotation"]


drop_unless("signatures_have_format", Signature, "format", "__replace__")
drop_unless("signatures_have_format", Parameter, "__replace__")
