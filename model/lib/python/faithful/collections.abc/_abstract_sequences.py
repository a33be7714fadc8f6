"""The sequences of collections.abc."""
import _rules
from _abstract_protocols import SEQUENCE, abstract, includes

__name__ = _rules.get("abstract_containers_module")


def _items_from(sequence: object, index: int) -> object:
    while True:
        try:
            item = sequence[index]
        except IndexError:
            return
        yield item
        index += 1


@includes(*_rules.get("built_in_sequences").split())
class Sequence(*SEQUENCE):
    __slots__ = ()
    __getitem__ = abstract("__getitem__")

    def __iter__(self) -> object:
        return _items_from(self, 0)

    def __contains__(self, value: object) -> bool:
        return any(item is value or item == value for item in self)

    def __reversed__(self) -> object:
        for index in reversed(range(len(self))):
            yield self[index]

    def index(self, value: object, start: int = 0, stop: int = None) -> int:
        if start < 0:
            start = max(start + len(self), 0)
        if stop is not None and stop < 0:
            stop += len(self)
        for offset, item in enumerate(_items_from(self, start)):
            if stop is not None and start + offset >= stop:
                break
            if item is value or item == value:
                return start + offset
        raise ValueError

    def count(self, value: object) -> int:
        return sum(1 for item in self if item is value or item == value)


if _rules.get("has_byte_string_class"):
    @includes("bytes", "bytearray")
    class ByteString(Sequence):
        __slots__ = ()


@includes(*_rules.get("built_in_mutable_sequences").split())
class MutableSequence(Sequence):
    __slots__ = ()
    __setitem__ = abstract("__setitem__")
    __delitem__ = abstract("__delitem__")
    insert = abstract("insert")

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
        while len(self):
            self.pop()

    def reverse(self) -> None:
        last = len(self) - 1
        for index in range(len(self) // 2):
            self[index], self[last - index] = self[last - index], self[index]

    def __iadd__(self, values: object) -> object:
        self.extend(values)
        return self
