"""Finding the signature of a callable."""
import types
from collections import namedtuple

import _rules
from _annotations import VALUE, evaluate_texts
from _by_release import reject_unless
from _classes import built_in_base
from _frames import parameters_of
from _inspect_kinds import is_partial, isfunction, ismethod, unwrap
from _inspect_members import getattr_static
from _inspect_parameters import KEYWORD_ONLY, KEYWORDS, ORDINARY, POSITIONAL_ONLY, REST, Parameter, Signature, _empty

__name__ = "inspect"
_IN_C = (types.BuiltinFunctionType, types.WrapperDescriptorType, types.MethodWrapperType, types.MethodDescriptorType,
         types.ClassMethodDescriptorType)
FullArgSpec = namedtuple("FullArgSpec", "args varargs varkw defaults kwonlyargs kwonlydefaults annotations",
                         module=__name__)


class NotSimulated(BaseException):
    """The callable is the standard library's, whose parameters ours need not have."""


def get_annotations(obj: object, *, globals: dict = None, locals: object = None, eval_str: bool = False) -> dict:
    found = vars(obj).get("__annotations__") if isinstance(obj, type) else getattr(obj, "__annotations__", None)
    if not callable(obj) and not isinstance(obj, types.ModuleType):
        raise TypeError("%r is not a module, class, or callable." % (obj,))
    if found is None or isinstance(found, types.GetSetDescriptorType):
        return {}
    if not isinstance(found, dict):
        raise ValueError("%r.__annotations__ is neither a dict nor None" % (obj,))
    return evaluate_texts(obj, found, globals, locals) if eval_str else dict(found)


if _rules.get("defers_annotations"):
    from annotationlib import Format, get_annotations  # noqa: F811


def _without_receiver(found: Signature) -> Signature:
    parameters = list(found.parameters.values())
    if not parameters or parameters[0].kind >= KEYWORD_ONLY:
        raise ValueError("invalid method signature")
    return found.replace(parameters=parameters if parameters[0].kind is REST else parameters[1:])


def _after_partial(found: Signature, partial: object, leading: tuple = ()) -> Signature:
    """What is given by position is gone. What is given by name has a default, and makes the rest keyword-only."""
    if any([type(value).__name__ == "_PlaceholderType" for value in partial.args]):
        raise NotSimulated
    try:
        given = found.bind_partial(*leading, *partial.args, **partial.keywords).arguments
    except TypeError as error:
        raise ValueError("partial object %r has incorrect arguments" % (partial,)) from error
    left, by_name = [], False
    for name, parameter in found.parameters.items():
        is_named = name in partial.keywords and parameter.kind in (ORDINARY, KEYWORD_ONLY)
        by_name = by_name or (is_named and parameter.kind is ORDINARY)
        if is_named:
            left.append(parameter.replace(kind=KEYWORD_ONLY, default=given[name]))
        elif parameter.kind is ORDINARY and by_name:
            left.append(parameter.replace(kind=KEYWORD_ONLY))
        elif not (by_name if parameter.kind is REST else parameter.kind <= ORDINARY and name in given):
            left.append(parameter)
    return found.replace(parameters=left)


def _written_method(cls: type, name: str) -> object:
    found = getattr(cls, name) if name == "__new__" else getattr_static(cls, name)
    return None if isinstance(found, _IN_C) else found


def _bound(found: object, receiver: object) -> object:
    bind = getattr(type(found), "__get__", None)
    return bind(found, receiver, type(receiver)) if bind else found


class Reader:
    def __init__(self, follows_wrapped: bool = True, keeps_receiver: bool = False, format: int = VALUE,
                 **evaluation: object) -> None:
        self.follows_wrapped, self.keeps_receiver, self.evaluation = follows_wrapped, keeps_receiver, evaluation
        if _rules.get("defers_annotations"):
            evaluation["format"] = Format(format)

    def _of_function(self, function: object) -> Signature:
        code = function.__code__
        if parameters_of(code) is None:
            raise NotSimulated
        by_position, has_rest, has_keywords = parameters_of(code)
        count, named = code.co_argcount, code.co_kwonlyargcount
        names, hints = code.co_varnames, get_annotations(function, **self.evaluation)
        defaults = dict(zip(reversed(names[:count]), reversed(function.__defaults__ or ())))
        defaults.update(function.__kwdefaults__ or ())
        kinds = [(name, POSITIONAL_ONLY) for name in names[:by_position]]
        kinds += [(name, ORDINARY) for name in names[by_position:count]]
        kinds += [(names[count + named], REST)] if has_rest else []
        kinds += [(name, KEYWORD_ONLY) for name in names[count:count + named]]
        kinds += [(names[count + named + has_rest], KEYWORDS)] if has_keywords else []
        parameters = [Parameter(name, kind, default=defaults.get(name, _empty), annotation=hints.get(name, _empty))
                      for name, kind in kinds]
        return Signature(parameters, return_annotation=hints.get("return", _empty), __validate_parameters__=False)

    def _of_method(self, function: object) -> Signature:
        return self.read(function) if self.keeps_receiver else _without_receiver(self.read(function))

    def _of_class(self, cls: type) -> Signature:
        call, create, initialize = [_written_method(*place) for place in
                                    ((type(cls), "__call__"), (cls, "__new__"), (cls, "__init__"))]
        if call:
            return self.read(_bound(call, cls))
        for base in cls.__mro__:
            if create and ("__new__" in vars(base) or not _rules.get("signatures_follow_the_mro")):
                return self._of_method(create)
            if initialize and "__init__" in vars(base):
                return self.read(_bound(initialize, cls))
        if built_in_base(cls) is not object:
            raise NotSimulated
        return Signature()

    def read(self, obj: object) -> Signature:
        if not callable(obj):
            raise TypeError("%r is not a callable object" % (obj,))
        if self.follows_wrapped:
            obj = unwrap(obj, stop=lambda each: hasattr(each, "__signature__") or ismethod(each))
        if ismethod(obj):
            return self._of_method(obj.__func__)
        if isinstance(obj, _IN_C):
            raise NotSimulated
        given = getattr(obj, "__signature__", None)
        if given is not None and not isinstance(given, Signature):
            raise TypeError("unexpected object %r in __signature__ attribute" % (given,))
        if given is not None:
            return given
        if isfunction(obj):
            return self._of_function(obj)
        if is_partial(obj):
            return _after_partial(self.read(obj.func), obj)
        if isinstance(obj, type):
            return self._of_class(obj)
        return self.read(_bound(getattr_static(type(obj), "__call__"), obj))

    def read_or_refuse(self, obj: object) -> Signature:
        try:
            return self.read(obj)
        except NotSimulated:
            _rules.unsupported("the signature of a function or class of the standard library")


def signature(obj: object, *, follow_wrapped: bool = True, globals: dict = None, locals: object = None,
              eval_str: bool = False, annotation_format: int = VALUE) -> Signature:
    reject_unless("inspect_evaluates_annotations", "signature", globals=globals is not None, locals=locals is not None,
                  eval_str=eval_str)
    reject_unless("defers_annotations", "signature", annotation_format=annotation_format != VALUE)
    reader = Reader(follow_wrapped, format=annotation_format, globals=globals, locals=locals, eval_str=eval_str)
    return reader.read_or_refuse(obj)


def getfullargspec(func: object) -> tuple:
    try:
        found = Reader(follows_wrapped=False, keeps_receiver=True).read_or_refuse(func)
    except Exception as error:
        raise TypeError("unsupported callable") from error
    parameters = found.parameters.values()
    positional, named = [[each for each in parameters if each.kind in kinds]
                         for kinds in ((POSITIONAL_ONLY, ORDINARY), (KEYWORD_ONLY,))]
    spread = {each.kind: each.name for each in parameters}
    hints = [("return", found.return_annotation)] + [(each.name, each.annotation) for each in parameters]
    return FullArgSpec([each.name for each in positional], spread.get(REST), spread.get(KEYWORDS),
                       tuple([each.default for each in positional if each.default is not _empty]) or None,
                       [each.name for each in named],
                       {each.name: each.default for each in named if each.default is not _empty} or None,
                       {name: hint for name, hint in hints if hint is not _empty})


def getcallargs(func: object, /, *positional: object, **named: object) -> dict:
    found = Reader(follows_wrapped=False, keeps_receiver=True).read_or_refuse(func)
    try:
        bound = found.bind(*[func.__self__] if ismethod(func) else [], *positional, **named)
    except TypeError:
        _rules.unsupported("inspect.getcallargs with arguments that do not fit")
    bound.apply_defaults()
    parameters = list(found.parameters.values())
    first = [each.name for each in parameters if each.kind <= ORDINARY][:len(positional) + ismethod(func)]
    first += [each.name for each in parameters if each.kind in (REST, KEYWORDS)]
    order = first + [name for name in named if name in found.parameters] + list(found.parameters)
    return {name: bound.arguments[name] for name in order}
