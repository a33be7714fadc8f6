"""The body of an enumeration: which of its names are members, and the markers that decide that."""
import _rules

__name__ = "enum"
REWORKED = _rules.get("enum_is_reworked")
_HOOKS = ("_order_", "_generate_next_value_", "_missing_", "_ignore_") + (
    ("_numeric_repr_", "_iter_member_", "_iter_member_by_value_", "_iter_member_by_def_") if REWORKED else ()) + (
    ("_add_alias_", "_add_value_alias_") if _rules.get("enum_has_alias_methods") else ())


class _auto_null(object):
    def __repr__(self) -> str:
        return "_auto_null"


_UNNUMBERED = _auto_null()


class auto(object):
    if REWORKED:
        def __init__(self, value: object = _UNNUMBERED) -> None:
            self.value = value

        def __repr__(self) -> str:
            return f"auto({self.value!r})"
    else:
        value = _UNNUMBERED


class member(object):
    def __init__(self, value: object) -> None:
        self.value = value


class nonmember(object):
    def __init__(self, value: object) -> None:
        self.value = value


def _is_special(name: str) -> bool:
    return len(name) > 4 and name[:2] == name[-2:] == "__" and "_" not in (name[2], name[-3])


def _is_reserved(name: str) -> bool:
    return len(name) > 2 and name[0] == name[-1] == "_" and "_" not in (name[1], name[-2])


def _is_descriptor(value: object) -> bool:
    return hasattr(type(value), "__get__") or hasattr(type(value), "__set__") or hasattr(type(value), "__delete__")


def split_names(names: object) -> list:
    return names.replace(",", " ").split() if isinstance(names, str) else list(names)


class EnumDict(dict):
    """Notes the members, and numbers each auto(), while a class body runs."""

    def __init__(self, cls_name: str = None) -> None:
        self._member_names = {}
        self._last_values = []
        self._ignore = []
        self._auto_called = False
        self._cls_name = cls_name

    @property
    def member_names(self) -> list:
        return list(self._member_names)

    def update(self, members: object, **more_members: object) -> None:
        for name, value in dict(members, **more_members).items():
            self[name] = value

    def __setitem__(self, name: str, value: object) -> None:
        if name.startswith(f"_{self._cls_name}__") and not name.endswith("__"):
            if not REWORKED:
                _rules.unsupported("a private name in an enumeration")
        elif _is_reserved(name):
            value = self._setting(name, value)
        elif name == "__order__":
            name = "_order_"
        elif name in self._member_names:
            raise self._redefinition(name, f"Attempted to reuse key: {name!r}")
        elif isinstance(value, nonmember):
            value = value.value
        elif not (_is_special(name) or name in self._ignore or _is_descriptor(value) or self._is_helper_class(value)):
            value = self._member(name, value.value if isinstance(value, member) else value)
        dict.__setitem__(self, name, value)

    def _redefinition(self, name: str, old_words: str) -> TypeError:
        return TypeError(f"{name!r} already defined as {self[name]!r}" if REWORKED else old_words)

    def _is_helper_class(self, value: object) -> bool:
        if not REWORKED or not isinstance(value, type):
            return False
        if value.__qualname__.split(".")[-2:] != [self._cls_name, value.__name__]:
            return False
        return _rules.get("enum_leaves_nested_classes") or _rules.unsupported("a class defined in an enumeration")

    def _setting(self, name: str, value: object) -> object:
        if name not in _HOOKS and not (name.startswith("_repr_") and _rules.get("enum_has_alias_methods")):
            subject = f"_sunder_ names, such as {name!r}," if REWORKED else "_names_"
            raise ValueError(subject + " are reserved for future Enum use")
        if name == "_generate_next_value_":
            if self._auto_called:
                raise TypeError("_generate_next_value_ must be defined before members")
            self._generate_next_value = value.__func__ if isinstance(value, staticmethod) else value
        if name == "_ignore_":
            value = self._ignore = split_names(value)
            late = set(value) & set(self._member_names)
            if late:
                raise ValueError(f"_ignore_ cannot specify already set names: {late!r}")
        return value

    def _member(self, name: str, value: object) -> object:
        if name in self:
            raise self._redefinition(name, f"{name!r} already defined as: {self[name]!r}")
        if isinstance(value, auto):
            value = self._numbered(name, value)
        elif REWORKED and type(value) is tuple and any([isinstance(part, auto) for part in value]):
            value = tuple([self._numbered(name, part) if isinstance(part, auto) else part for part in value])
        else:
            self._last_values.append(value)
        self._member_names[name] = None
        return value

    def _numbered(self, name: str, marker: auto) -> object:
        if marker.value is _UNNUMBERED:
            marker.value = self._generate_next_value(name, 1, len(self._member_names), self._last_values[:])
            self._auto_called = True
        self._last_values.append(marker.value)
        return marker.value
