"""typing. Hints describe types, and nothing checks values against them."""
# flake8: noqa: F401
import _rules
from _typing_aliases import _AnnotatedAlias, _BaseGenericAlias, _CallableGenericAlias, _ConcatenateGenericAlias, _Final
from _typing_aliases import _GenericAlias, _LiteralGenericAlias, _SpecialGenericAlias, _UnionGenericAlias
from _typing_aliases import _UnpackGenericAlias, _either
from _typing_checks import _cleanups, _type_check
from _typing_forms import Annotated, Any, ClassVar, Concatenate, Final, Literal, LiteralString, Never, NoReturn
from _typing_forms import NotRequired, Optional, ReadOnly, Required, Self, TypeAlias, TypeForm, TypeGuard, TypeIs, Union
from _typing_forms import Unpack, _SpecialForm
from _typing_generic import Generic, _generic_base
from _typing_hints import _resolve, evaluate_forward_ref, get_args, get_origin, get_type_hints
from _typing_markers import NewType, assert_never, assert_type, cast, clear_overloads, dataclass_transform
from _typing_markers import disjoint_base, final, get_overloads, no_type_check, overload, override, reveal_type
from _typing_protocol import Protocol, _ProtocolMeta, get_protocol_members, is_protocol, runtime_checkable
from _typing_records import NamedTuple, NamedTupleMeta, NoExtraItems, TypedDict, _TypedDictMeta, is_typeddict
from _typing_standard import make_standard
from _typing_substitution import _check_alias_parameters, _parameters_of_built_in, _prepare_arguments
from _typing_substitution import _substitute_in_built_in, _substitute_variable, _unpacked, _with_tuples_unpacked

if _rules.get("type_variables_are_built_in"):
    from _typing import NoDefault, ParamSpec, ParamSpecArgs, ParamSpecKwargs, TypeAliasType, TypeVar, TypeVarTuple
else:
    from _typing_variables import ParamSpec, ParamSpecArgs, ParamSpecKwargs, TypeVar, TypeVarTuple
if not _rules.get("defers_annotations"):
    from _typing_references import ForwardRef
if _rules.get("unions_are_from_typing"):
    del _UnionGenericAlias

TYPE_CHECKING = False
Text = str
AnyStr = TypeVar("AnyStr", bytes, str)


def _define_late(name: str) -> object:
    if name == "ForwardRef":
        from annotationlib import ForwardRef
        return ForwardRef
    if name in ("T", "KT", "VT"):
        return TypeVar(name)
    return make_standard(name)
