"""typing: the everyday names for annotations, NamedTuple and TypedDict."""
import _rules
from _annotations import of_namespace
from _typing_forms import Form, ForwardRef, Generic, Hint, Literal, Optional, TypeVar, Union, as_type  # noqa: F401
from _typing_protocol import Protocol, runtime_checkable  # noqa: F401

TYPE_CHECKING = False
Text = str
AnyStr = TypeVar("AnyStr", bytes, str)


def _define_forms(namespace: dict) -> None:
    for name in "Any ClassVar Final NoReturn Never Self LiteralString TypeAlias TypeGuard NotRequired Required".split():
        namespace[name] = Form(name)
    for name in "List Dict Set FrozenSet Tuple Type".split():
        namespace[name] = Form(name, ("builtins", name.lower()))
    for name in ("Callable Collection Container Generator Hashable ItemsView Iterable Iterator KeysView Mapping "
                 "MutableMapping MutableSequence MutableSet Reversible Sequence Sized ValuesView").split():
        namespace[name] = Form(name, ("collections.abc", name))
    namespace["AbstractSet"] = Form("AbstractSet", ("collections.abc", "Set"))
    for name in "ChainMap", "Counter", "OrderedDict":
        namespace[name] = Form(name, ("collections", name))
    for name in "DefaultDict", "Deque":
        namespace[name] = Form(name, ("collections", name.lower()))


_define_forms(globals())


def cast(typ: object, val: object) -> object:
    return val


def final(f: object) -> object:
    return f


override = no_type_check = final


def overload(func: object) -> object:
    def placeholder(*arguments: object, **keywords: object) -> None:
        raise NotImplementedError("You should not call an overloaded function.")
    return placeholder


class NewType(Hint):
    def __init__(self, name: str, tp: type) -> None:
        self.__name__, self.__supertype__ = name, tp

    def __call__(self, value: object) -> object:
        return value

    def __repr__(self) -> str:
        _rules.unsupported("the repr of a typing.NewType")


def get_origin(tp: object) -> object:
    return tp._class() if isinstance(tp, Form) and tp._home else getattr(tp, "__origin__", None)


def get_args(tp: object) -> tuple:
    return getattr(tp, "_written", getattr(tp, "__args__", ()))


def _is_unevaluated(hint: object) -> bool:
    return isinstance(hint, (str, ForwardRef)) or any([_is_unevaluated(each) for each in getattr(hint, "__args__", ())])


def get_type_hints(obj: object) -> dict:
    owners = obj.__mro__[-2::-1] if isinstance(obj, type) else (obj,)
    hints = {name: as_type(hint) for owner in owners for name, hint in getattr(owner, "__annotations__", {}).items()}
    if any([_is_unevaluated(hint) for hint in hints.values()]) or None in (getattr(obj, "__defaults__", None) or ()):
        _rules.unsupported("typing.get_type_hints with a forward reference or a default of None")
    return hints


def _named_tuple(name: str, annotations: dict, defaults: list = ()) -> type:
    from collections import namedtuple
    made = namedtuple(name, list(annotations), defaults=defaults)
    made.__annotations__ = {field: as_type(hint) for field, hint in annotations.items()}
    return made


def _annotations_in(namespace: dict) -> dict:
    """CPython may read them through functions with copies of the globals, which only the collector frees."""
    annotations = of_namespace(namespace)
    if annotations and _rules.get("annotations_leave_copied_globals"):
        import __main__
        names = __main__.__dict__
        garbage = [dict(names), dict(names)]
        garbage.append(garbage)
    return annotations


class NamedTupleMeta(type):
    def __new__(metaclass, name: str, bases: tuple, namespace: dict) -> type:
        if not bases:
            return super().__new__(metaclass, name, bases, namespace)
        if len(bases) > 1:
            _rules.unsupported("a NamedTuple with other bases")
        annotations = _annotations_in(namespace)
        defaulted = []
        for field in annotations:
            if field in namespace:
                defaulted.append(field)
            elif defaulted:
                raise TypeError("Non-default namedtuple field %s cannot follow default field%s %s"
                                % (field, "s" if len(defaulted) > 1 else "", ", ".join(defaulted)))
        made = _named_tuple(name, annotations, [namespace[field] for field in defaulted])
        for key, value in namespace.items():
            if key in ("__new__", "__init__", "__slots__", "__getnewargs__", "_fields", "_field_defaults", "_make",
                       "_replace", "_asdict"):
                raise AttributeError("Cannot overwrite NamedTuple attribute " + key)
            if key not in annotations and key not in ("__annotations__", "__classdictcell__"):
                setattr(made, key, value)
        return made


class NamedTuple(metaclass=NamedTupleMeta):
    def __new__(cls, typename: str, fields: object = (), /, **keywords: object) -> type:
        return _named_tuple(typename, dict(fields, **keywords))


class _TypedDictMeta(type):
    def __new__(metaclass, name: str, bases: tuple, namespace: dict, total: bool = True) -> type:
        annotations = {}
        for base in bases:
            annotations.update(base.__annotations__)
        annotations.update(_annotations_in(namespace))
        return super().__new__(metaclass, name, (dict,), dict(namespace, __annotations__=annotations, __total__=total))

    def __call__(cls, /, *arguments: object, **keywords: object) -> object:
        if cls is not TypedDict:
            return dict(*arguments, **keywords)
        name, fields = arguments
        return _TypedDictMeta(name, (), {"__annotations__": fields, "__module__": "__main__"}, **keywords)

    def __instancecheck__(cls, instance: object) -> bool:
        raise TypeError("TypedDict does not support instance and class checks")


class TypedDict(metaclass=_TypedDictMeta):
    pass
