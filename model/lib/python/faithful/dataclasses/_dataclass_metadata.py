"""The metadata of a field that has none, where that is an empty frozendict."""
from collections.abc import Mapping

__name__ = "dataclasses"


class frozendict(Mapping):
    __slots__ = ()
    __module__ = "builtins"

    def __getitem__(self, key: object) -> None:
        raise KeyError(key)

    def __iter__(self) -> object:
        return iter(())

    def __len__(self) -> int:
        return 0

    def __repr__(self) -> str:
        return "frozendict()"


NO_METADATA = frozendict()
