"""Taking hints apart, and resolving the forward references in them."""
import types
import typing
from collections.abc import Callable

import _rules
from _annotations import FORWARD_REFERENCES, TEXT, VALUE, globals_of
from _by_release import reject_unless
from _typing_aliases import _AnnotatedAlias, _BaseGenericAlias, _GenericAlias, regrouped
from _typing_checks import BUILT_IN_ALIAS, BUILT_IN_UNION, HAS_VARIADICS, IS_LAZY, NoneType, reference_to
from _typing_forms import Annotated, NotRequired, Optional, ReadOnly, Required
from _typing_generic import Generic

__name__ = "typing"
_MAY_LACK_ANNOTATIONS = (types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType,
                         types.WrapperDescriptorType, types.MethodWrapperType, types.MethodDescriptorType)


def get_origin(tp: object) -> object:
    if isinstance(tp, _AnnotatedAlias):
        return Annotated
    if isinstance(tp, (_BaseGenericAlias, BUILT_IN_ALIAS, typing.ParamSpecArgs, typing.ParamSpecKwargs)):
        return tp.__origin__
    return Generic if tp is Generic else BUILT_IN_UNION if isinstance(tp, BUILT_IN_UNION) else None


def get_args(tp: object) -> tuple:
    if isinstance(tp, _AnnotatedAlias):
        return (tp.__origin__, *tp.__metadata__)
    if isinstance(tp, (_GenericAlias, BUILT_IN_ALIAS)):
        return regrouped(tp.__args__) if tp.__origin__ is Callable else tp.__args__
    return tp.__args__ if isinstance(tp, BUILT_IN_UNION) else ()


def _rebuilt(hint: object, arguments: tuple) -> object:
    if arguments == hint.__args__:
        return hint
    if isinstance(hint, _GenericAlias):
        return hint.copy_with(arguments)
    if isinstance(hint, BUILT_IN_UNION):
        united = arguments[0]
        for member in arguments[1:]:
            united |= member
        return united
    if not _rules.get("resolved_aliases_keep_their_class"):
        return BUILT_IN_ALIAS(hint.__origin__, arguments)
    return hint.__origin__[regrouped(arguments) if hint.__origin__ is Callable else arguments]


def _has_arguments(hint: object) -> bool:
    return isinstance(hint, (_GenericAlias, BUILT_IN_ALIAS, BUILT_IN_UNION))


def _without_extras(hint: object) -> object:
    if isinstance(hint, _AnnotatedAlias):
        return _without_extras(hint.__origin__)
    if not _has_arguments(hint):
        return hint
    if isinstance(hint, _GenericAlias) and hint.__origin__ in (Required, NotRequired, ReadOnly):
        return _without_extras(hint.__args__[0])
    return _rebuilt(hint, tuple([_without_extras(each) for each in hint.__args__]))


class _Scope:
    """Where references are looked up. `under_way` has the texts of those that are being resolved."""

    def __init__(self, outer: dict, inner: object, parameters: tuple, owner: object, format: int = VALUE) -> None:
        self.outer, self.inner, self.parameters, self.owner, self.format = outer, inner, parameters, owner, format
        self.under_way, self.parent, self.prefers_module = (), None, False

    def _copy(self) -> object:
        copy = _Scope(self.outer, self.inner, self.parameters, self.owner, self.format)
        copy.under_way = self.under_way
        return copy

    def within(self, reference: object) -> object:
        copy = self._copy()
        copy.under_way, copy.parent = self.under_way + (reference.__forward_arg__,), reference
        return copy

    def with_globals(self, outer: dict) -> object:
        copy = self._copy()
        copy.outer, copy.inner = outer, self.outer if self.inner is None else self.inner
        return copy

    def with_type_parameters(self, in_class: bool) -> object:
        """They hide the module's names, but not the class's, which are in `outer` there."""
        copy = self._copy()
        added = {each.__name__: each for each in self.parameters if not (in_class and each.__name__ in self.outer)}
        if added:
            copy.outer = {**self.outer, **added}
            copy.inner = {name: value for name, value in dict(self.inner).items() if name not in added}
        return copy


def _resolve_lazy(reference: object, scope: _Scope) -> object:
    if reference.__forward_arg__ in scope.under_way:
        return reference
    outer, parameters = scope.outer, scope.parameters
    if scope.prefers_module and reference.__forward_module__ is not None:
        outer, parameters = None, getattr(scope.owner, "__type_params__", ())
    value = reference.evaluate(globals=outer, locals=scope.inner, type_params=parameters, owner=scope.owner,
                               format=scope.format)
    if isinstance(value, typing.ForwardRef) and scope.format == FORWARD_REFERENCES:
        return value
    scope = scope.within(reference)
    scope.outer = outer
    return _resolve(_referring(value, scope), scope)


def _referring(hint: object, scope: _Scope) -> object:
    if not isinstance(hint, str):
        return hint
    if IS_LAZY and scope.parent is not None:
        return reference_to(hint, module=scope.parent.__forward_module__, owner=scope.parent.__owner__)
    return reference_to(hint)


def _resolve(hint: object, scope: _Scope) -> object:
    if isinstance(hint, typing.ForwardRef):
        return _resolve_lazy(hint, scope) if IS_LAZY else hint._resolve(scope)
    if not _has_arguments(hint):
        return hint
    takes_text = HAS_VARIADICS and isinstance(hint, BUILT_IN_ALIAS)
    resolved = _rebuilt(hint, tuple([_resolve(_referring(each, scope) if takes_text else each, scope)
                                     for each in hint.__args__]))
    is_rewritten = resolved is not hint or not _rules.get("resolved_aliases_keep_their_class")
    if takes_text and hint.__unpacked__ and is_rewritten:
        return typing.Unpack[BUILT_IN_ALIAS(resolved.__origin__, resolved.__args__)]
    return resolved


def evaluate_forward_ref(forward_ref: object, *, owner: object = None, globals: dict = None, locals: object = None,
                         type_params: tuple = None, format: int = None) -> object:
    if format == TEXT:
        return forward_ref.__resolved_str__
    return _resolve_lazy(forward_ref, _Scope(globals, locals, type_params, owner, format or VALUE))


def _annotations_of(obj: object, format: int) -> dict:
    if IS_LAZY:
        from annotationlib import get_annotations
        return get_annotations(obj, format=format)
    found = vars(obj).get("__annotations__", {}) if isinstance(obj, type) else getattr(obj, "__annotations__", None)
    if found is None and not isinstance(obj, _MAY_LACK_ANNOTATIONS):
        raise TypeError("%r is not a module, class, method, or function." % (obj,))
    return {} if found is None or isinstance(found, types.GetSetDescriptorType) else found


def _resolve_all(hints: dict, scope: _Scope, is_argument: bool, in_class: bool) -> dict:
    if IS_LAZY:
        scope = scope.with_type_parameters(in_class)
        scope.parameters, scope.prefers_module = (), True
    resolved = {}
    for name, hint in hints.items():
        hint = reference_to(hint, is_argument=is_argument, is_class=in_class) if isinstance(hint, str) else hint
        hint = _resolve(hint, scope)
        resolved[name] = NoneType if hint is None else hint
    return resolved


def _hints_of_class(cls: type, outer: dict, inner: object, format: int) -> dict:
    hints = {}
    for base in reversed(cls.__mro__):
        own = _annotations_of(base, format)
        if own and format != TEXT:
            scopes = globals_of(base.__module__, {}) if outer is None else outer, inner
            if inner is None and _rules.get("hints_see_class_names"):
                # With neither given, the module's names come before the class's.
                scopes = (dict(vars(base)), scopes[0]) if outer is None else (outer, dict(vars(base)))
            own = _resolve_all(own, _Scope(*scopes, getattr(base, "__type_params__", ()), cls, format), False, True)
        hints.update(own)
    return hints


def _innermost(function: object) -> object:
    from _inspect_kinds import unwrap
    return unwrap(function)


def _names_defaulting_to_none(function: object) -> list:
    code = getattr(function, "__code__", None)
    if code is None:
        return []
    pairs = zip(reversed(code.co_varnames[:code.co_argcount]), reversed(function.__defaults__ or ()))
    return [name for name, default in (*pairs, *(function.__kwdefaults__ or {}).items()) if default is None]


def _hints_of_other(obj: object, outer: dict, inner: object, format: int) -> dict:
    hints, is_module = _annotations_of(obj, format), isinstance(obj, types.ModuleType)
    if format == TEXT:
        return hints
    if outer is None:
        outer = obj.__dict__ if is_module else getattr(_innermost(obj), "__globals__", {})
    scope = _Scope(outer, outer if inner is None else inner, getattr(obj, "__type_params__", ()), obj, format)
    hints = _resolve_all(hints, scope, not is_module, False)
    for name in () if HAS_VARIADICS else _names_defaulting_to_none(obj):
        if name in hints:
            hints[name] = Optional[hints[name]]
    return hints


def get_type_hints(obj: object, globalns: dict = None, localns: object = None, include_extras: bool = False, *,
                   format: int = None) -> dict:
    reject_unless("typing_forms_are_functions", "get_type_hints", include_extras=include_extras)
    reject_unless("defers_annotations", "get_type_hints", format=format is not None)
    if getattr(obj, "__no_type_check__", None):
        return {}
    hints = (_hints_of_class if isinstance(obj, type) else _hints_of_other)(obj, globalns, localns, format or VALUE)
    return hints if include_extras else {name: _without_extras(hint) for name, hint in hints.items()}
