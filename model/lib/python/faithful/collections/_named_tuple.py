"""collections.namedtuple."""
import sys

import _rules
from _collections import _tuplegetter

__name__ = "collections"
_OLD = _rules.get("str_is_bytes")
_KEYWORDS = ("and as assert break class continue def del elif else except finally for from global if import in is "
             "lambda not or pass raise return try while with yield "
             + ("exec print" if _OLD else "False None True async await nonlocal"))


def _fault_in(name: str) -> str:
    """What is wrong with a name, if anything."""
    if _OLD and not name.replace("_", "a").isalnum():
        return "can only contain alphanumeric characters and underscores"
    if _OLD and name[0].isdigit():
        return "cannot start with a number"
    if not _OLD and not name.isidentifier():
        return "must be valid identifiers"
    return "cannot be a keyword" if " %s " % name in " %s " % _KEYWORDS else ""


def _checked_fields(typename: str, field_names: object, rename: bool) -> tuple:
    if isinstance(field_names, (str, type(u""))):
        field_names = field_names.replace(",", " ").split()
    names = [str(name) for name in field_names]
    for index, name in enumerate(names if rename else ()):
        if _fault_in(name) or name.startswith("_") or name in names[:index]:
            names[index] = "_%d" % index
    for name in [typename] + names:
        if _fault_in(name):
            raise ValueError("Type names and field names %s: %r" % (_fault_in(name), name))
    for index, name in enumerate(names):
        if name.startswith("_") and not rename:
            raise ValueError("Field names cannot start with an underscore: %r" % name)
        if name in names[:index]:
            raise ValueError("Encountered duplicate field name: %r" % name)
    return tuple([_intern(name) for name in names])


def _intern(name: str) -> str:
    return intern(name) if _OLD else sys.intern(name)  # noqa: F821


def _constructor(typename: str, fields: tuple, defaults: tuple) -> object:
    listed = "".join([name + ", " for name in fields])
    form = "__new__ = lambda _cls, %s:" if _rules.get("named_tuple_new_is_lambda") else "def __new__(_cls, %s): return"
    scope = {"_new": tuple.__new__}
    eval(compile(form % listed + " _new(_cls, (%s))\n" % listed, "<string>", "exec"), scope)
    function = scope.pop("__new__")
    function.__name__ = "__new__"
    if not _OLD:
        function.__qualname__ = typename + ".__new__"
    function.__defaults__ = defaults or None
    return function


def _accessor(index: int) -> object:
    doc = "Alias for field number %d" % index
    if _rules.get("named_tuple_has_getters"):
        return _tuplegetter(index, doc)
    return property(lambda record: record[index], doc=doc)


def _methods(typename: str, fields: tuple) -> dict:
    def _make(cls: type, iterable: object) -> tuple:
        record = tuple.__new__(cls, iterable)
        if len(record) != len(fields):
            raise TypeError("Expected %d arguments, got %d" % (len(fields), len(record)))
        return record

    def _replace(self: tuple, /, **changes: object) -> tuple:
        record = self._make([changes.pop(name, value) for name, value in zip(fields, self)])
        if changes:
            error = TypeError if _rules.get("named_tuple_supports_replace") else ValueError
            raise error("Got unexpected field names: %r" % list(changes))
        return record

    def __repr__(self: tuple) -> str:
        name = typename if _OLD else self.__class__.__name__
        return "%s(%s)" % (name, ", ".join(["%s=%r" % pair for pair in zip(fields, self)]))

    def _asdict(self: tuple) -> dict:
        if _rules.get("named_tuple_gives_display"):
            return eval("{%s}" % ", ".join(["%r: t[%d]" % (name, fields.index(name)) for name in fields]), {"t": self})
        if _rules.get("named_tuple_gives_ordered_dict"):
            from collections import OrderedDict
            return OrderedDict(zip(fields, self))
        return dict(zip(fields, self))

    def __getnewargs__(self: tuple) -> tuple:
        return tuple(self)

    return {"_make": classmethod(_make), "_replace": _replace, "__repr__": __repr__, "_asdict": _asdict,
            "__getnewargs__": __getnewargs__}


def namedtuple(typename: str, field_names: object, verbose: bool = False, rename: bool = False, *,
               defaults: object = None, module: str = None) -> type:
    if verbose:
        _rules.unsupported("namedtuple's verbose")
    typename = _intern(str(typename))
    fields = _checked_fields(typename, field_names, rename)
    if defaults is not None and not _rules.get("named_tuple_has_defaults"):
        raise TypeError("namedtuple() got an unexpected keyword argument 'defaults'")
    defaults = () if defaults is None else tuple(defaults)
    if len(defaults) > len(fields):
        raise TypeError("Got more default values than field names")

    namespace = {
        "__doc__": "%s(%s%s)" % (typename, ", ".join(fields), "," if len(fields) == 1 else ""),
        "__slots__": (),
        "_fields": fields,
        "__new__": _constructor(typename, fields, defaults),
        "__module__": "__main__" if module is None else module,
    }
    namespace.update(_methods(typename, fields))
    if _rules.get("named_tuple_has_defaults"):
        namespace["_field_defaults"] = dict(zip(fields[len(fields) - len(defaults):], defaults))
    if _rules.get("named_tuple_misspells_defaults"):
        namespace["_fields_defaults"] = namespace["_field_defaults"]
    if _rules.get("named_tuple_has_match_args"):
        namespace["__match_args__"] = fields
    if _rules.get("named_tuple_supports_replace"):
        namespace["__replace__"] = namespace["_replace"]
    if _rules.get("named_tuple_has_dict_property"):
        namespace["__dict__"] = property(namespace["_asdict"])
        namespace["__getstate__"] = lambda self: None
    for index, name in enumerate(fields):
        namespace[name] = _accessor(index)
    return type(typename, (tuple,), namespace)
