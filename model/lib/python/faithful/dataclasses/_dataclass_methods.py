"""The methods that a dataclass is given.

They are compiled as the program's own code, so that their calls, frames and objects are those of written methods. The
names of their variables, and the lines that they are on, show in closures and tracebacks.
"""
import _rules
from _annotations import FAKE_GLOBALS, TEXT, globals_of
from _dataclass_fields import _FIELD_INITVAR, HAS_KEYWORD_ONLY, MISSING, Field, is_keyword_only
from _dataclass_inline import annotations_of, shown_once
from _frames import compile_program

__name__ = "dataclasses"
COMPILED_TOGETHER = _rules.get("dataclass_compares_field_by_field")
_IS_LAZY = _rules.get("defers_annotations")
_VARIABLE = _rules.get("dataclass_variable_name")
_FACTORY_MARK, _OBJECT = _VARIABLE % "HAS_DEFAULT_FACTORY", "__dataclass_builtins_object__"


class FrozenInstanceError(AttributeError):
    pass


class _HAS_DEFAULT_FACTORY_CLASS:
    def __repr__(self) -> str:
        return "<factory>"


_HAS_DEFAULT_FACTORY = _HAS_DEFAULT_FACTORY_CLASS()


def _generated_repr(method: object) -> object:
    under_way, filler = set(), "..."
    if COMPILED_TOGETHER:
        def wrapper(self: object) -> str:
            return shown_once(method, self, under_way, filler)
    else:
        def wrapper(self: object) -> str:
            return shown_once(method, self, under_way, "...")
    wrapper.__module__, wrapper.__name__, wrapper.__qualname__ = method.__module__, "__repr__", method.__qualname__
    if not _IS_LAZY:
        wrapper.__annotations__ = method.__annotations__
    wrapper.__wrapped__ = method
    return wrapper


def _generated_annotate(__class__: type, names: list) -> object:
    """__init__'s. It finds the class in a cell, which is repaired as those of methods are when slots are added."""
    result = None

    def __annotate__(format: int, /) -> dict:
        if format == FAKE_GLOBALS or not 0 < format <= TEXT:
            raise NotImplementedError(format)
        known = {}
        for base in reversed(__class__.__mro__):
            known.update(annotations_of(base, format))
        found = {name: known[name] for name in names if name in known}
        found["return"] = repr(result) if format == TEXT else result
        return found
    __annotate__.__generated_by_dataclasses__ = True
    __annotate__.__qualname__ = __class__.__qualname__ + ".__init__.__annotate__"
    return __annotate__


def _values(receiver: str, fields: list) -> str:
    return "(%s)" % "".join(["%s.%s," % (receiver, each.name) for each in fields])


class Methods:
    """Gathers their source, with the outer variables that it uses."""

    def __init__(self, cls: type) -> None:
        self.cls, self.sources, self.variables, self.taken = cls, {}, {}, None

    def _add(self, name: str, parameters: str, *body: str, result: str = "") -> None:
        self.sources[name] = " def %s(%s)%s:\n  %s\n" % (name, parameters, result, "\n  ".join(body))

    def _variable(self, purpose: str, value: object) -> str:
        self.variables[_VARIABLE % purpose] = value
        return _VARIABLE % purpose

    def _parameter(self, field: Field) -> str:
        text = field.name if _IS_LAZY else "%s:%s" % (field.name, self._variable("type_" + field.name, field.type))
        if field.default is not MISSING:
            return "%s=%s" % (text, self._variable("dflt_" + field.name, field.default))
        return text if field.default_factory is MISSING else "%s=%s" % (text, _FACTORY_MARK)

    def _parameters(self, fields: list) -> list:
        positional, defaulted = [each for each in fields if not is_keyword_only(each)], None
        for each in positional:
            if each.default is not MISSING or each.default_factory is not MISSING:
                defaulted = each.name
            elif defaulted:
                after = " %r" % defaulted if _rules.get("dataclass_names_default_argument") else ""
                raise TypeError("non-default argument %r follows default argument%s" % (each.name, after))
        keyword_only = [self._parameter(each) for each in fields if is_keyword_only(each)]
        return [self._parameter(each) for each in positional] + (["*"] + keyword_only if keyword_only else [])

    def _initial_value(self, field: Field, slots: bool) -> str:
        """Empty if __init__ leaves the attribute alone."""
        if field.default_factory is not MISSING:
            made = self._variable("dflt_" + field.name, field.default_factory) + "()"
            return "%s if %s is %s else %s" % (made, field.name, _FACTORY_MARK, field.name) if field.init else made
        if field.init:
            return field.name
        return self._variable("dflt_" + field.name, field.default) if slots and field.default is not MISSING else ""

    def add_init(self, fields: list, receiver: str, frozen: bool, slots: bool) -> None:
        self.variables.update({_FACTORY_MARK: _HAS_DEFAULT_FACTORY, _OBJECT: object})
        parameters = self._parameters([each for each in fields if each.init])
        store = _OBJECT + ".__setattr__(%s,'%s',%s)" if frozen else "%s.%s=%s"
        values = [(each.name, self._initial_value(each, slots)) for each in fields
                  if each._field_type is not _FIELD_INITVAR]
        body = [store % (receiver, name, value) for name, value in values if value]
        if hasattr(self.cls, "__post_init__"):
            passed = [each.name for each in fields if each._field_type is _FIELD_INITVAR]
            body.append("%s.__post_init__(%s)" % (receiver, ",".join(passed)))
        result = "" if _IS_LAZY else "->" + self._variable("return_type", None)
        self._add("__init__", ",".join([receiver] + parameters), *body or ["pass"], result=result)
        self.taken = [each.name for each in fields if each.init]

    def add_repr(self, fields: list) -> None:
        shown = ", ".join(["%s={self.%s!r}" % (each.name, each.name) for each in fields])
        if COMPILED_TOGETHER:
            self._add("__repr__", "self", 'return f"{self.__class__.__qualname__}(%s)"' % shown)
            self.sources["__repr__"] = "\n" + self.sources["__repr__"]  # where CPython has a decorator
        else:
            self._add("__repr__", "self", 'return self.__class__.__qualname__ + f"(%s)"' % shown)

    def add_comparison(self, name: str, symbol: str, fields: list) -> None:
        test, shortcut = _values("self", fields) + symbol + _values("other", fields), ()
        if name == "__eq__" and COMPILED_TOGETHER:
            test = " and ".join(["self.%s==other.%s" % (each.name, each.name) for each in fields]) or "True"
            shortcut = "if self is other:", " return True"
        self._add(name, "self,other", *shortcut, "if other.__class__ is self.__class__:", " return " + test,
                  "return NotImplemented")

    def add_hash(self, fields: list) -> None:
        self._add("__hash__", "self", "return hash(%s)" % _values("self", fields))

    def add_guards(self, fields: list) -> None:
        """Those that make instances frozen."""
        owner = "__class__" if _rules.get("dataclass_freezes_slotted_class") else "cls"
        self.variables.update({owner: self.cls, "FrozenInstanceError": FrozenInstanceError})
        names = "".join(["%r," % each.name for each in fields])
        test = "if type(self) is %s or name in %s:" % (
            owner, ("{%s}" if names and _rules.get("frozen_names_are_a_set") else "(%s)") % names)
        for name, parameters, verb in ("__setattr__", "name,value", "assign to"), ("__delattr__", "name", "delete"):
            refusal = ' raise FrozenInstanceError(f"cannot %s field {name!r}")' % verb
            self._add(name, "self," + parameters, test, refusal, "super(%s,self).%s(%s)" % (owner, name, parameters))

    def _compile(self, names: list) -> tuple:
        source = "def __create_fn__(%s):\n%s return (%s)" % (
            ",".join(self.variables), "".join([self.sources[name] for name in names]),
            "".join([name + "," for name in names]))
        scope = {}
        exec(compile_program(source, False), globals_of(self.cls.__module__, {}), scope)
        return scope["__create_fn__"](**self.variables)

    def finish(self) -> dict:
        names = list(self.sources)
        functions = self._compile(names) if COMPILED_TOGETHER else [self._compile([name])[0] for name in names]
        made = dict(zip(names, functions))
        if "__repr__" in made:
            made["__repr__"] = _generated_repr(made["__repr__"])
        if "__init__" in made and _IS_LAZY:
            made["__init__"].__annotate__ = _generated_annotate(self.cls, self.taken)
        for name in names if HAS_KEYWORD_ONLY else ():
            made[name].__qualname__ = "%s.%s" % (self.cls.__qualname__, name)
        return made
