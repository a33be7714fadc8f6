"""Helpers for comparing."""
import _rules
from _classes import overrides

__name__ = "functools"

# Each comparison as (whether it looks downward, whether equal values satisfy it), in the order preferred as a basis.
_ORDERINGS = (("__lt__", True, False), ("__le__", True, True), ("__gt__", False, False), ("__ge__", False, True))


def _derived(name: str, basis: str, turns: bool, basis_allows_equal: bool, allows_equal: bool) -> object:
    def compare(self: object, other: object) -> object:
        outcome = getattr(self, basis)(other)
        if outcome is NotImplemented:
            return outcome
        if turns:
            outcome = not outcome
        # Negating a comparison also flips whether it allows equality.
        if (basis_allows_equal != turns) == allows_equal:
            return outcome
        return outcome or self == other if allows_equal else outcome and self != other

    compare.__name__ = name
    return compare


# All classes share these, so that decorating one makes no functions.
_DERIVED = {basis: [_derived(name, basis, downward != basis_downward, basis_allows_equal, allows_equal)
                    for name, downward, allows_equal in _ORDERINGS if name != basis]
            for basis, basis_downward, basis_allows_equal in _ORDERINGS}


def _differs(self: object, other: object) -> bool:
    return not self == other


def total_ordering(cls: type) -> type:
    if issubclass(cls, (int, float, str, bytes, tuple, list, set, frozenset)):
        return cls
    has_own = overrides if isinstance(cls, type) else hasattr
    defined = [name for name, _, _ in _ORDERINGS if has_own(cls, name)]
    if not defined:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    if _rules.get("total_ordering_adds_inequality") and not has_own(cls, "__ne__"):
        cls.__ne__ = _differs
    for method in _DERIVED[defined[0]]:
        if method.__name__ not in defined:
            setattr(cls, method.__name__, method)
    return cls


def _key_class(mycmp: object) -> type:
    """cmp_to_key, where it is not in C."""
    class K(object):
        __slots__ = ("obj",)
        __hash__ = None

        def __init__(self, obj: object) -> None:
            self.obj = obj

        def __lt__(self, other: object) -> bool:
            return mycmp(self.obj, other.obj) < 0

        def __le__(self, other: object) -> bool:
            return mycmp(self.obj, other.obj) <= 0

        def __eq__(self, other: object) -> bool:
            return mycmp(self.obj, other.obj) == 0

        def __ne__(self, other: object) -> bool:
            return mycmp(self.obj, other.obj) != 0

    return K
