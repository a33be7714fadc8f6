"""The sequences of collections.abc."""
import _rules
from _abstract_helpers import drain, has_same_or_equal
from _abstract_protocols import SEQUENCE, abstract, includes

__name__ = _rules.get("abstract_containers_module")


@includes(*_rules.get("built_in_sequences").split())
class Sequence(*SEQUENCE):
    __slots__ = ()
    __getitem__ = abstract("__getitem__", IndexError)

    def __iter__(self) -> object:
        index = 0
        while True:
            try:
                item = self[index]
            except IndexError:
                return
            yield item
            index += 1

    def __contains__(self, value: object) -> bool:
        return has_same_or_equal(self, value)

    def __reversed__(self) -> object:
        for index in reversed(range(len(self))):
            yield self[index]

    def index(self, value: object, start: int = 0, stop: int = None) -> int:
        if start < 0:
            start = max(start + len(self), 0)
        if stop is not None and stop < 0:
            stop += len(self)
        while stop is None or start < stop:
            try:
                item = self[start]
            except IndexError:
                break
            if item is value or item == value:
                return start
            start += 1
        raise ValueError

    def count(self, value: object) -> int:
        return sum(1 for item in self if item is value or item == value)


class _DeprecateByteStringMeta(type(Sequence)):
    def __instancecheck__(cls, instance: object) -> bool:
        return super().__instancecheck__(instance)


@includes("bytes", "bytearray")
class ByteString(Sequence, metaclass=_DeprecateByteStringMeta if _rules.get("byte_string_is_deprecated") else type):
    __slots__ = ()


@includes(*_rules.get("built_in_mutable_sequences").split())
class MutableSequence(Sequence):
    __slots__ = ()
    __setitem__ = abstract("__setitem__", IndexError)
    __delitem__ = abstract("__delitem__", IndexError)
    insert = abstract("insert", IndexError)

    def append(self, value: object) -> None:
        self.insert(len(self), value)

    def extend(self, values: object) -> None:
        for value in list(values) if values is self else values:
            self.append(value)

    def pop(self, index: int = -1) -> object:
        value = self[index]
        del self[index]
        return value

    def remove(self, value: object) -> None:
        del self[self.index(value)]

    def clear(self) -> None:
        drain(self.pop, IndexError)

    def reverse(self) -> None:
        last = len(self) - 1
        for index in range(len(self) // 2):
            self[index], self[last - index] = self[last - index], self[index]

    def __iadd__(self, values: object) -> object:
        self.extend(values)
        return self
