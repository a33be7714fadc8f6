"""What `collections.abc.Callable[[int], str]` gives."""
import _rules

__name__ = "collections.abc"


def _shown(hint: object) -> str:
    return repr(tuple[hint, ])[len("tuple["):-1]


class _CallableGenericAlias(type(tuple[int])):
    __slots__ = ()

    def __new__(cls, origin: type, args: tuple) -> object:
        if not (isinstance(args, tuple) and len(args) == 2):
            raise TypeError("Callable must be used as Callable[[arg, ...], result].")
        taken, result = args
        return super().__new__(cls, origin, (*taken, result) if isinstance(taken, (list, tuple)) else args)

    def __repr__(self) -> str:
        *taken, result = self.__args__
        is_open = len(taken) == 1 and (taken[0] is ... or type(taken[0]).__name__.startswith(("ParamSpec", "_Concat")))
        listed = ", ".join(map(_shown, taken))
        return f"collections.abc.Callable[{listed if is_open else f'[{listed}]'}, {_shown(result)}]"

    def __getitem__(self, item: object) -> object:
        _rules.unsupported("subscripting a collections.abc.Callable twice")
