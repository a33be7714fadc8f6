"""collections.UserString, which keeps its text in a str."""
import operator

from _abstract_sequences import Sequence

__name__ = "collections"


def _text(value: object) -> object:
    return value.data if isinstance(value, UserString) else value


def _passed_on(name: str, rewraps: bool) -> object:
    def method(self: object, /, *arguments: object, **keywords: object) -> object:
        result = getattr(self.data, name)(*[_text(argument) for argument in arguments], **keywords)
        return self.__class__(result) if rewraps else result

    method.__name__ = name
    return method


def _comparing(compare: object) -> object:
    return lambda self, other: compare(self.data, _text(other))


class UserString(Sequence):
    def __init__(self, seq: object) -> None:
        self.data = seq if isinstance(seq, str) else str(seq)

    def __getnewargs__(self) -> tuple:
        return (self.data,)

    def __complex__(self) -> complex:
        return complex(self.data)

    def __rmod__(self, template: object) -> object:
        return self.__class__(str(template) % self)

    maketrans = str.maketrans

    def __str__(self) -> str:
        return str(self.data)

    def __int__(self) -> int:
        return int(self.data)

    def __float__(self) -> float:
        return float(self.data)

    def __add__(self, other: object) -> object:
        return self.__class__(self.data + str(other))

    def __radd__(self, other: object) -> object:
        return self.__class__(str(other) + self.data)

    def join(self, seq: object) -> str:
        return self.data.join(seq)

    __eq__, __lt__, __le__ = _comparing(operator.eq), _comparing(operator.lt), _comparing(operator.le)
    __gt__, __ge__ = _comparing(operator.gt), _comparing(operator.ge)
    __hash__ = _passed_on("__hash__", False)
    __len__ = _passed_on("__len__", False)
    __getitem__ = _passed_on("__getitem__", True)


def _take_methods(names: str, rewraps: bool) -> None:
    for name in names.split():
        if hasattr(str, name):
            setattr(UserString, name, _passed_on(name, rewraps))


_take_methods("""__mod__ __mul__ __rmul__ capitalize casefold center expandtabs ljust lower lstrip
    removeprefix removesuffix replace rjust rstrip strip swapcase title translate upper zfill""", True)
_take_methods("""__contains__ __repr__ count encode endswith find format format_map index isalnum isalpha
    isascii isdecimal isdigit isidentifier islower isnumeric isprintable isspace istitle isupper partition rfind rindex
    rpartition rsplit split splitlines startswith""", False)
