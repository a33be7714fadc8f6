"""The OrderedDict of 2.7: a dict, a ring of [previous, next, key] lists, and a second dict from keys to those."""
from _abstract_mappings import ItemsView, KeysView, MutableMapping, ValuesView

__name__ = "collections"
_PREVIOUS, _NEXT, _KEY = 0, 1, 2
_being_shown = []


def _walk(root: list, direction: int) -> object:
    link = root[direction]
    while link is not root:
        yield link[_KEY]
        link = link[direction]


class OrderedDict(dict):
    update = MutableMapping.update.im_func
    pop = MutableMapping.pop.im_func
    setdefault = MutableMapping.setdefault.im_func
    keys = MutableMapping.keys.im_func
    values = MutableMapping.values.im_func
    items = MutableMapping.items.im_func
    iterkeys = MutableMapping.iterkeys.im_func
    itervalues = MutableMapping.itervalues.im_func
    iteritems = MutableMapping.iteritems.im_func
    __ne__ = MutableMapping.__ne__.im_func
    __update = update

    def __init__(self, /, *sources: object, **keywords: object) -> None:
        if len(sources) > 1:
            raise TypeError("expected at most 1 arguments, got %d" % len(sources))
        if not hasattr(self, "_OrderedDict__root"):
            self.__root = root = []
            root[:] = root, root, None
            self.__map = {}
        self.__update(*sources, **keywords)

    def __setitem__(self, key: object, value: object) -> None:
        if key not in self:
            root = self.__root
            link = self.__map[key] = [root[_PREVIOUS], root, key]
            root[_PREVIOUS][_NEXT] = link
            root[_PREVIOUS] = link
        dict.__setitem__(self, key, value)

    def __delitem__(self, key: object) -> None:
        dict.__delitem__(self, key)
        link = self.__map.pop(key)
        link[_PREVIOUS][_NEXT] = link[_NEXT]
        link[_NEXT][_PREVIOUS] = link[_PREVIOUS]

    def __iter__(self) -> object:
        return _walk(self.__root, _NEXT)

    def __reversed__(self) -> object:
        return _walk(self.__root, _PREVIOUS)

    def clear(self) -> None:
        self.__root[:] = self.__root, self.__root, None
        self.__map.clear()
        dict.clear(self)

    def popitem(self, last: bool = True) -> tuple:
        if not self:
            raise KeyError("dictionary is empty")
        key = self.__root[_PREVIOUS if last else _NEXT][_KEY]
        return key, self.pop(key)

    def copy(self) -> dict:
        return self.__class__(self)

    @classmethod
    def fromkeys(cls, iterable: object, value: object = None) -> dict:
        result = cls()
        for key in iterable:
            result[key] = value
        return result

    def viewkeys(self) -> object:
        return KeysView(self)

    def viewvalues(self) -> object:
        return ValuesView(self)

    def viewitems(self) -> object:
        return ItemsView(self)

    def __eq__(self, other: object) -> object:
        equal = dict.__eq__(self, other)
        return list(self) == list(other) if equal is True and isinstance(other, OrderedDict) else equal

    def __reduce__(self) -> tuple:
        state = dict([pair for pair in vars(self).items() if not pair[0].startswith("_OrderedDict__")])
        return self.__class__, ([[key, self[key]] for key in self],), state or None

    def __repr__(self) -> str:
        if any(shown is self for shown in _being_shown):
            return "..."
        _being_shown.append(self)
        try:
            return "%s(%s)" % (self.__class__.__name__, repr(self.items()) if self else "")
        finally:
            _being_shown.pop()
