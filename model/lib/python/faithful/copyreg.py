"""What copy and pickle know of particular types, and the functions that remake instances."""
import _rules
from _classes import built_in_base, overrides
from _reduction import reduce_built_in as _reduce_built_in  # noqa: F401

__name__ = _rules.get("copyreg_module")
dispatch_table = {}


def constructor(object: object) -> None:
    if not callable(object):
        raise TypeError("constructors must be callable")


def pickle(ob_type: type, pickle_function: object, constructor_ob: object = None) -> None:
    if not callable(pickle_function):
        raise TypeError("reduction functions must be callable")
    dispatch_table[ob_type] = pickle_function
    if constructor_ob is not None:
        constructor(constructor_ob)


def pickle_complex(c: complex) -> tuple:
    return complex, (c.real, c.imag)


dispatch_table[complex] = pickle_complex


def __newobj__(cls: type, *args: object) -> object:
    return cls.__new__(cls, *args)


def __newobj_ex__(cls: type, args: tuple, kwargs: dict) -> object:
    return cls.__new__(cls, *args, **kwargs)


def _reconstructor(cls: type, base: type, state: object) -> object:
    if base is object:
        return object.__new__(cls)
    made = base.__new__(cls, state)
    if base in (list, dict):
        base.__init__(made, state)
    return made


def _reduce_ex(self: object, proto: int) -> tuple:
    """For protocols 0 and 1, which give the built-in part of an instance to _reconstructor."""
    cls = self.__class__
    base = built_in_base(cls)
    if base is cls is not object:
        raise TypeError(_rules.get("pickling_error") % cls.__name__)
    recipe = _reconstructor, (cls, base, None if base is object else base(self))
    if getattr(self, "__slots__", None) and not overrides(cls, "__getstate__"):
        raise TypeError(_rules.get("slots_without_state_error") % {"name": cls.__name__, "protocol": proto})
    state = self.__getstate__() if hasattr(self, "__getstate__") else getattr(self, "__dict__", None)
    return recipe + (state,) if state else recipe
