"""collections.namedtuple."""
import sys
from operator import itemgetter

import _rules
from _collections import _tuplegetter

__name__ = "collections"
_ASCII_NAMES = _rules.get("named_tuple_checks_characters")
_OLDER_DICTS = _rules.get("named_tuple_gives_display") or _rules.get("named_tuple_gives_ordered_dict")
_intern = intern if _rules.get("str_is_bytes") else sys.intern  # noqa: F821
_KEYWORDS = ("and as assert break class continue def del elif else except finally for from global if import in is "
             "lambda not or pass raise return try while with yield " + (
                 "exec print" if _rules.get("named_tuple_has_old_keywords")
                 else "False None True async await nonlocal"))


def _fault_in(name: str) -> str:
    """What is wrong with a name, if anything."""
    if _ASCII_NAMES and not name.replace("_", "a").isalnum():
        return "can only contain alphanumeric characters and underscores"
    if _ASCII_NAMES and name[0].isdigit():
        return "cannot start with a number"
    if not _ASCII_NAMES and not name.isidentifier():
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
    return tuple(map(_intern, names))


def _listed(fields: tuple) -> str:
    return ", ".join(fields) + ("," if len(fields) == 1 else "")


def _constructor(typename: str, fields: tuple, defaults: tuple) -> object:
    listed = "".join([name + ", " for name in fields])
    form = "__new__ = lambda _cls, %s:" if _rules.get("named_tuple_new_is_lambda") else "def __new__(_cls, %s): return"
    scope = {"_tuple_new": tuple.__new__, "__builtins__": {}, "__name__": "namedtuple_" + typename}
    eval(compile(form % listed + " _tuple_new(_cls, (%s))\n" % listed, "<string>", "exec"), scope)
    function = scope.pop("__new__")
    function.__name__ = "__new__"
    function.__doc__ = "Create new instance of %s(%s)" % (typename, listed[:-1] if len(fields) == 1 else listed[:-2])
    function.__defaults__ = defaults or None
    return function


def _accessor(index: int) -> object:
    doc = _intern("Alias for field number %d" % index)
    if _rules.get("named_tuple_has_getters"):
        return _tuplegetter(index, doc)
    return property(itemgetter(index), doc=doc)


def _methods(typename: str, fields: tuple) -> list:
    """Each holds what it needs in a closure, as the real ones do, so a dead class leaves the same garbage."""
    new, count, length, each, pair, as_dict, as_tuple = tuple.__new__, len(fields), len, map, zip, dict, tuple
    form = "(%s)" % ", ".join([name + "=%r" for name in fields])
    if not _rules.get("named_tuple_repr_names_subclass"):
        form = typename + form

    def _make(cls: type, iterable: object) -> tuple:
        record = new(cls, iterable)
        if length(record) != count:
            raise TypeError("Expected %d arguments, got %d" % (count, len(record)))
        return record

    def _replace(self: tuple, /, **kwds: object) -> tuple:
        record = self._make(each(kwds.pop, fields, self))
        if kwds:
            error = TypeError if _rules.get("named_tuple_supports_replace") else ValueError
            raise error("Got unexpected field names: %r" % list(kwds))
        return record

    def __repr__(self: tuple) -> str:
        return (self.__class__.__name__ if form[0] == "(" else "") + form % self

    def _asdict(self: tuple) -> dict:
        return _older_dict(self) if _OLDER_DICTS else as_dict(pair(self._fields, self))

    def __getnewargs__(self: tuple) -> tuple:
        return as_tuple(self)

    return [_make, _replace, __repr__, _asdict, __getnewargs__]


def _older_dict(record: tuple) -> dict:
    if _rules.get("named_tuple_gives_display"):
        return eval("{%s}" % ", ".join(["%r: t[%d]" % pair[::-1] for pair in enumerate(record._fields)]), {"t": record})
    from collections import OrderedDict
    return OrderedDict(zip(record._fields, record))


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

    namespace = {"__doc__": "%s(%s)" % (typename, _listed(fields)), "__slots__": (), "_fields": fields}
    if _rules.get("named_tuple_has_defaults"):
        namespace["_field_defaults"] = dict(zip(fields[len(fields) - len(defaults):], defaults))
    if _rules.get("named_tuple_misspells_defaults"):
        namespace["_fields_defaults"] = namespace["_field_defaults"]
    for method in [_constructor(typename, fields, defaults)] + _methods(typename, fields):
        if _rules.get("has_qualified_names"):
            method.__qualname__ = typename + "." + method.__name__
        if method.__name__ == "_replace" and _rules.get("named_tuple_supports_replace"):
            namespace["__replace__"] = method
        namespace[method.__name__] = classmethod(method) if method.__name__ == "_make" else method
    if _rules.get("named_tuple_has_match_args"):
        namespace["__match_args__"] = fields
    if _rules.get("named_tuple_has_dict_property"):
        namespace["__dict__"] = property(namespace["_asdict"])
        namespace["__getstate__"] = lambda self: None
    for index, name in enumerate(fields):
        namespace[name] = _accessor(index)
    namespace["__module__"] = sys._getframe(1).f_globals.get("__name__", "__main__") if module is None else module
    return type(typename, (tuple,), namespace)
