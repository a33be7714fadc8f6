"""dataclasses. A dataclass is an ordinary class, so its instances get their sizes by the ordinary rules."""
import _dataclass_methods as _methods
import _rules
from _dataclass_fields import CLASS_VARIABLE, INIT_ONLY, KW_ONLY, MISSING, Field, InitVar, field, fields  # noqa: F401
from _dataclass_fields import check_options, collect_fields
from _dataclass_methods import FrozenInstanceError  # noqa: F401


class _DataclassParams:
    def __init__(self, **options: bool) -> None:
        for name, value in options.items():
            setattr(self, name, name == "match_args" if value is MISSING else value)

    def __repr__(self) -> str:
        _rules.unsupported("the repr of __dataclass_params__")


def _provide(cls: type, name: str, value: object) -> None:
    if name not in cls.__dict__:
        setattr(cls, name, value)


def _insist_on_absence(cls: type, name: str, advice: str = "") -> None:
    if name in cls.__dict__:
        raise TypeError("Cannot overwrite attribute %s in class %s%s" % (name, cls.__name__, advice))


def _check_options(cls: type, options: _DataclassParams) -> None:
    inherited = [base.__dataclass_params__.frozen for base in cls.__mro__[1:] if is_dataclass(base)]
    if any(inherited) and not options.frozen:
        raise TypeError("cannot inherit non-frozen dataclass from a frozen one")
    if inherited and options.frozen and not any(inherited):
        raise TypeError("cannot inherit frozen dataclass from a non-frozen one")
    if options.order and not options.eq:
        raise ValueError("eq must be true if order is true")
    if options.weakref_slot and not options.slots:
        raise TypeError("weakref_slot is True but slots is False")
    if options.slots and "__slots__" in cls.__dict__:
        raise TypeError("%s already specifies __slots__" % cls.__name__)
    if options.frozen:
        _insist_on_absence(cls, "__setattr__")
        _insist_on_absence(cls, "__delattr__")


def _add_comparisons(cls: type, options: _DataclassParams) -> None:
    compared = [each.name for each in fields(cls) if each.compare]
    hashed = [each.name for each in fields(cls) if (each.compare if each.hash is None else each.hash)]
    # Defining __eq__ alone leaves None there.
    has_own_hash = "__hash__" in cls.__dict__ and not (cls.__hash__ is None and "__eq__" in cls.__dict__)
    if options.eq:
        _provide(cls, "__eq__", _methods.make_comparison("__eq__", compared))
    for name in ("__lt__", "__le__", "__gt__", "__ge__") if options.order else ():
        _insist_on_absence(cls, name, ". Consider using functools.total_ordering")
        setattr(cls, name, _methods.make_comparison(name, compared))
    if has_own_hash:
        if options.unsafe_hash:
            _insist_on_absence(cls, "__hash__")
    elif options.unsafe_hash or options.eq:
        cls.__hash__ = _methods.make_hash(hashed) if options.unsafe_hash or options.frozen else None


def _inherited_slots(cls: type) -> list:
    found = []
    for base in cls.__mro__[1:-1] if _rules.get("dataclass_takes_weakref_slot") else ():
        slots = base.__dict__.get("__slots__", ("__weakref__",) if base.__weakrefoffset__ else ())
        found += [slots] if isinstance(slots, str) else slots
    return found


def _with_slots(cls: type, names: list, options: _DataclassParams) -> type:
    """A second class, since slots cannot be added to one that exists."""
    inherited = _inherited_slots(cls)
    wanted = names + ["__weakref__"] if options.weakref_slot else names
    dropped = names + ["__dict__"]
    if options.weakref_slot or _rules.get("dataclass_drops_weakref_descriptor"):
        dropped.append("__weakref__")
    namespace = {name: value for name, value in cls.__dict__.items() if name not in dropped}
    namespace["__slots__"] = tuple([name for name in wanted if name not in inherited])
    slotted = type(cls)(cls.__name__, cls.__bases__, namespace)
    slotted.__qualname__ = cls.__qualname__
    if options.frozen:
        _methods.add_state_methods(slotted, names)
    if _rules.get("dataclass_repairs_class_cells"):
        _repair_class_cells(namespace, cls, slotted)
    if options.frozen and _rules.get("dataclass_freezes_slotted_class"):
        _methods.freeze(slotted, names)
    return slotted


def _repair_class_cells(namespace: dict, old: type, new: type) -> None:
    """Makes super() work in the second class."""
    for member in namespace.values():
        function = member.fget if isinstance(member, property) else getattr(member, "__func__", member)
        for name, cell in _closure_of(function):
            if name == "__class__" and cell.cell_contents is old:
                cell.cell_contents = new


def _closure_of(function: object) -> object:
    cells = getattr(function, "__closure__", None)
    return zip(function.__code__.co_freevars, cells) if cells else ()


def _convert(cls: type, options: _DataclassParams) -> type:
    found = collect_fields(cls, options.kw_only)
    _check_options(cls, options)
    cls.__dataclass_params__, cls.__dataclass_fields__ = options, found
    names = [each.name for each in fields(cls)]
    if options.init:
        _provide(cls, "__init__", _methods.make_init(cls, found, options.frozen, options.slots))
    if _rules.get("dataclass_supports_replace"):
        _provide(cls, "__replace__", replace)
    if options.repr:
        _provide(cls, "__repr__", _methods.make_repr([each.name for each in fields(cls) if each.repr]))
    _add_comparisons(cls, options)
    if options.frozen:
        _methods.freeze(cls, names)
    if not cls.__doc__:
        cls.__doc__ = _rules.placeholder("the generated docstring of a dataclass")
    if options.match_args and _rules.get("dataclass_takes_slots"):
        parameters = [each for each in found.values() if each._field_type != CLASS_VARIABLE and each.init]
        _provide(cls, "__match_args__", tuple([each.name for each in parameters if not each.kw_only]))
    return _with_slots(cls, names, options) if options.slots else cls


def dataclass(cls: type = None, /, *, init: bool = True, repr: bool = True, eq: bool = True, order: bool = False,
              unsafe_hash: bool = False, frozen: bool = False, match_args: bool = MISSING, kw_only: bool = MISSING,
              slots: bool = MISSING, weakref_slot: bool = MISSING) -> object:
    check_options("dataclass", match_args=(match_args, "dataclass_takes_slots"),
                  kw_only=(kw_only, "dataclass_takes_slots"), slots=(slots, "dataclass_takes_slots"),
                  weakref_slot=(weakref_slot, "dataclass_takes_weakref_slot"))
    options = _DataclassParams(init=init, repr=repr, eq=eq, order=order, unsafe_hash=unsafe_hash, frozen=frozen,
                               match_args=match_args, kw_only=kw_only, slots=slots, weakref_slot=weakref_slot)
    return (lambda cls: _convert(cls, options)) if cls is None else _convert(cls, options)


def make_dataclass(cls_name: str, fields: object, *, bases: tuple = (), namespace: dict = None,
                   **options: bool) -> type:
    for name in "module", "decorator":
        if name in options:
            _rules.unsupported("make_dataclass's " + name)
    annotations = {}
    body = dict(namespace or (), __annotations__=annotations, __module__=_rules.get("made_dataclass_module"))
    for item in fields:
        name, annotation, *default = (item, "typing.Any") if isinstance(item, str) else item
        if not isinstance(name, str) or not name.isidentifier():
            raise TypeError("Field names must be valid identifiers: %r" % (name,))
        if name in annotations:
            raise TypeError("Field name duplicated: %r" % name)
        annotations[name] = annotation
        if default:
            body[name], = default
    return dataclass(type(cls_name, bases, body), **options)


def is_dataclass(obj: object) -> bool:
    return hasattr(obj if isinstance(obj, type) else type(obj), "__dataclass_fields__")


def _insist_on_instance(function: str, obj: object) -> None:
    if isinstance(obj, type) or not is_dataclass(obj):
        raise TypeError("%s() should be called on dataclass instances" % function)


def _unpack(value: object, record: object, list_rule: str) -> object:
    """A deep copy in which `record` makes each dataclass instance from its (name, copied value) pairs."""
    def inner(item: object) -> object:
        return _unpack(item, record, list_rule)

    kind = type(value)
    if hasattr(kind, "__dataclass_fields__"):
        return record([(each.name, inner(getattr(value, each.name))) for each in fields(value)])
    if kind in (int, float, str, bool, type(None)):
        return value
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return kind(*[inner(item) for item in value])
    if kind is list and list_rule and _rules.get(list_rule):
        return [inner(item) for item in value]
    if isinstance(value, (list, tuple)):
        return kind(inner(item) for item in value)
    if isinstance(value, dict):
        factory = (value.default_factory,) if hasattr(kind, "default_factory") else ()
        return kind(*factory, ((inner(key), inner(item)) for key, item in value.items()))
    from copy import deepcopy
    return deepcopy(value)


def asdict(obj: object, *, dict_factory: object = dict) -> dict:
    _insist_on_instance("asdict", obj)
    return _unpack(obj, dict_factory, "asdict_appends_to_lists")


def astuple(obj: object, *, tuple_factory: object = tuple) -> tuple:
    _insist_on_instance("astuple", obj)
    return _unpack(obj, lambda pairs: tuple_factory([value for _, value in pairs]), "")


def replace(obj: object, /, **changes: object) -> object:
    _insist_on_instance("replace", obj)
    error = TypeError if _rules.get("dataclass_supports_replace") else ValueError
    for each in obj.__dataclass_fields__.values():
        if not each.init and each.name in changes:
            raise error("field %s is declared with init=False, it cannot be specified with replace()" % each.name)
        if each._field_type == CLASS_VARIABLE or not each.init or each.name in changes:
            continue
        if each._field_type == INIT_ONLY and each.default is MISSING:
            raise error("InitVar %r must be specified with replace()" % each.name)
        changes[each.name] = getattr(obj, each.name)
    return obj.__class__(**changes)
