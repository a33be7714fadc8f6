"""What typing's subscripted names evaluate to. They describe types, and nothing checks values against them."""
import _rules

__name__ = "typing"
_NoneType = type(None)


def _describe(item: object) -> str:
    if isinstance(item, list):
        return "[%s]" % ", ".join([_describe(each) for each in item])
    if isinstance(item, type):
        return item.__qualname__ if item.__module__ == "builtins" else item.__module__ + "." + item.__qualname__
    return "..." if item is ... else repr(item)


def as_type(item: object) -> object:
    if isinstance(item, list):
        return [as_type(each) for each in item]
    return _NoneType if item is None else ForwardRef(item) if isinstance(item, str) else item


class Hint:
    def __or__(self, other: object) -> object:
        return Union[self, other] if _rules.get("typing_hints_have_or") else NotImplemented

    def __ror__(self, other: object) -> object:
        return Union[other, self] if _rules.get("typing_hints_have_or") else NotImplemented

    def __sizeof__(self) -> int:
        _rules.unsupported("the size of a typing hint")


class ForwardRef(Hint):
    def __init__(self, arg: str) -> None:
        self.__forward_arg__ = arg

    def __repr__(self) -> str:
        return "ForwardRef(%r)" % self.__forward_arg__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ForwardRef) and self.__forward_arg__ == other.__forward_arg__

    def __hash__(self) -> int:
        return hash(self.__forward_arg__)


class TypeVar(Hint):
    def __init__(self, name: str, *constraints: object, bound: object = None, covariant: bool = False,
                 contravariant: bool = False) -> None:
        self.__name__, self.__constraints__, self.__bound__ = name, constraints, bound
        self.__covariant__, self.__contravariant__ = covariant, contravariant

    def __repr__(self) -> str:
        return ("+" if self.__covariant__ else "-" if self.__contravariant__ else "~") + self.__name__


class Alias(Hint):
    """`head[arguments]`. `origin` is the class that it stands for, or else the head."""

    def __init__(self, head: object, origin: object, arguments: tuple) -> None:
        self._head, self.__origin__, self._written = head, origin, arguments
        self.__args__ = tuple([item for each in arguments for item in (each if isinstance(each, list) else (each,))])

    def __repr__(self) -> str:
        return "%s[%s]" % (_describe(self._head), ", ".join([_describe(each) for each in self._written]) or "()")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Alias) and self._head is other._head and self.__args__ == other.__args__

    def __hash__(self) -> int:
        return hash(repr(self))

    def __getitem__(self, arguments: object) -> object:
        return _rules.placeholder("a generic alias that is subscripted again")

    def __mro_entries__(self, bases: tuple) -> tuple:
        if isinstance(self._head, Form):
            return self._head.__mro_entries__(bases, self)
        return () if self._head is Generic and _generic_follows(bases, self) else (self._head,)

    def __call__(self, *arguments: object, **keywords: object) -> object:
        made = self._head(*arguments, **keywords)
        try:
            made.__orig_class__ = self
        except AttributeError:
            pass
        return made

    def __instancecheck__(self, instance: object) -> bool:
        raise TypeError("Subscripted generics cannot be used with class and instance checks")


def _generic_follows(bases: tuple, base: object) -> bool:
    return any([isinstance(later, (Alias, Form)) for later in bases[bases.index(base) + 1:]])


def subscript(head: object, origin: object, arguments: object) -> Alias:
    arguments = arguments if isinstance(arguments, tuple) else (arguments,)
    if head is not Literal:
        arguments = tuple([as_type(each) for each in arguments])
    return _remembered(Alias(head, origin, arguments))


_made = {}


def _remembered(alias: Alias) -> Alias:
    """Equal subscripts give one object."""
    known = _made.setdefault(repr(alias), alias)
    return known if known == alias else alias


class Form(Hint):
    """A name such as List or ClassVar. `home` is the module and name of the class that it stands for, if any."""

    def __init__(self, name: str, home: tuple = None) -> None:
        self._name, self._home = name, home

    def __repr__(self) -> str:
        return "typing." + self._name

    def _class(self) -> type:
        if not self._home:
            raise TypeError("%r cannot be used with isinstance()" % self)
        return getattr(__import__(self._home[0], fromlist=self._home[1:]), self._home[1])

    def __getitem__(self, arguments: object) -> Alias:
        return subscript(self, self._class() if self._home else self, arguments)

    def __call__(self, *arguments: object, **keywords: object) -> object:
        if self._home and self._home[0] == "collections":
            return self._class()(*arguments, **keywords)
        if self._home and self._home[0] == "builtins":
            raise TypeError("Type %s cannot be instantiated; use %s() instead" % (self._name, self._home[1]))
        raise TypeError("Cannot instantiate %r" % self)

    def __instancecheck__(self, instance: object) -> bool:
        return isinstance(instance, self._class())

    def __subclasscheck__(self, cls: type) -> bool:
        return issubclass(cls, self._class())

    def __mro_entries__(self, bases: tuple, written: object = None) -> tuple:
        return (self._class(),) if _generic_follows(bases, written or self) else (self._class(), Generic)


class _UnionAlias(Alias):
    def __repr__(self) -> str:
        if _rules.get("typing_unions_are_built_in"):
            return " | ".join(["None" if each is _NoneType else _describe(each) for each in self.__args__])
        if len(self.__args__) == 2 and _NoneType in self.__args__ and _rules.get("typing_shows_optional"):
            return "typing.Optional[%s]" % _describe(self.__args__[self.__args__[0] is _NoneType])
        return super().__repr__()

    def __eq__(self, other: object) -> bool:
        members = other.__args__ if type(other).__name__ in ("Union", "UnionType", "_UnionAlias") else ()
        return len(members) == len(self.__args__) and all([each in self.__args__ for each in members])

    def __hash__(self) -> int:
        return hash(frozenset(self.__args__))

    def __instancecheck__(self, instance: object) -> bool:
        if _rules.get("typing_hints_have_or"):
            return isinstance(instance, self.__args__)
        return super().__instancecheck__(instance)


class _UnionForm(Form):
    def __getitem__(self, arguments: object) -> object:
        if self is Optional:
            return Union[arguments, None]
        members = []
        for argument in arguments if isinstance(arguments, tuple) else (arguments,):
            for member in argument.__args__ if isinstance(argument, _UnionAlias) else (as_type(argument),):
                if member not in members:
                    members.append(member)
        if len(members) == 1:
            return members[0]
        union = _UnionAlias(Union, Union, tuple(members))
        return union if _rules.get("typing_unions_are_built_in") else _remembered(union)


class Generic:
    __slots__ = ()

    def __class_getitem__(cls, arguments: object) -> Alias:
        return subscript(cls, cls, arguments)


Union, Optional, Literal = _UnionForm("Union"), _UnionForm("Optional"), Form("Literal")
