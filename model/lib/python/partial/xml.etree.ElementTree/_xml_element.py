"""A node of an XML tree."""
# CPython has this in C
from _classes import name_as_in_c
from _rules import doubt, get, unsupported
from _xml_paths import is_plain_tag, select
from collections import deque

__name__ = "xml.etree.ElementTree"
_NO_CHILDREN = ()
_TRUTH_WARNS, _HAS_OLD_METHODS = get("xml_truth_is_deprecated"), get("xml_elements_have_old_methods")


class Element:
    # The children are in a deque, which frees them from first to last as CPython's array does.
    __slots__ = ("tag", "text", "tail", "_attributes", "_children", "__weakref__")

    def __new__(cls, /, *arguments: object, **keywords: object) -> "Element":
        return blank(cls, None, None)

    def __init__(self, /, *arguments: object, **extra: object) -> None:
        if not 1 <= len(arguments) <= 2:
            unsupported("these arguments of Element")
        given = arguments[1] if arguments[1:] else extra.pop("attrib", {})
        if not isinstance(given, dict):
            unsupported("attributes that are not in a dict")
        self.tag, self.text, self.tail = arguments[0], None, None
        if given or extra:
            self._attributes = {**given, **extra}

    def __repr__(self) -> str:
        return "<Element %r at 0x%x>" % (self.tag, id(self))

    @property
    def attrib(self) -> dict:
        if self._attributes is None:
            self._attributes = {}
        return self._attributes

    @attrib.setter
    def attrib(self, attributes: dict) -> None:
        if not isinstance(attributes, dict):
            unsupported("attributes that are not in a dict")
        self._attributes = attributes

    def get(self, key: str, default: object = None) -> object:
        return self._attributes.get(key, default) if self._attributes else default

    def set(self, key: str, value: object, /) -> None:
        self.attrib[key] = value

    def keys(self) -> list:
        return list(self._attributes or ())

    def items(self) -> list:
        return list(self._attributes.items()) if self._attributes else []

    def __len__(self) -> int:
        return len(self._children)

    def __getitem__(self, index: object) -> object:
        if isinstance(index, slice):
            return list(self._children)[index]
        return self._children[_position(self, index, "child index out of range")]

    def __setitem__(self, index: object, value: object) -> None:
        if isinstance(index, slice):
            _replace_slice(self, index, list(value))
        else:
            position = _position(self, index, "child assignment index out of range")
            self._children[position] = _checked(value)

    def __delitem__(self, index: object) -> None:
        if isinstance(index, slice):
            kept = list(self._children)
            del kept[index]
            self._children = deque(kept)
        else:
            del self._children[_position(self, index, "child assignment index out of range")]

    def append(self, subelement: "Element", /) -> None:
        if not isinstance(subelement, Element):
            raise not_an_element("append() " + get("xml_append_argument"), subelement)
        children_of(self).append(subelement)

    def extend(self, elements: object, /) -> None:
        for element in list(elements):
            children_of(self).append(_checked(element))

    def insert(self, index: int, subelement: "Element", /) -> None:
        if not isinstance(subelement, Element):
            raise not_an_element("insert() argument 2", subelement)
        children_of(self).insert(index, subelement)

    def remove(self, subelement: "Element", /) -> None:
        try:
            return children_of(self).remove(_checked(subelement))
        except ValueError:
            pass
        raise ValueError(get("xml_remove_error").format(subelement, self))

    def clear(self) -> None:
        self._attributes = None
        self._children = _NO_CHILDREN
        self.text = self.tail = None

    def makeelement(self, tag: str, attrib: dict, /) -> "Element":
        return Element(tag, attrib)

    def iter(self, tag: object = None) -> object:
        return _element_iterator(walk(self, None if tag == "*" else tag))

    def itertext(self) -> object:
        return _element_iterator(_texts(self))

    def iterfind(self, path: str, namespaces: dict = None) -> object:
        return select(self, path, namespaces)

    def findall(self, path: str, namespaces: dict = None) -> list:
        if namespaces is None and is_plain_tag(path):
            return [child for child in self._children if child.tag == path]
        return list(select(self, path, namespaces))

    def find(self, path: str, namespaces: dict = None) -> object:
        return _first(self, path, namespaces)

    def findtext(self, path: str, default: object = None, namespaces: dict = None) -> object:
        found = _first(self, path, namespaces)
        if found is not None and not found.text and found.text not in (None, ""):
            unsupported("findtext() of a text that is not a string")
        return default if found is None else found.text or ""

    def __copy__(self) -> "Element":
        return _twin(self.tag, self._attributes, self.text, self.tail, self._children)

    def __deepcopy__(self, memo: dict) -> "Element":
        from copy import deepcopy
        parts = [deepcopy(part, memo) for part in (self.tag, self._attributes, self.text, self.tail)]
        return _twin(*parts, [deepcopy(child, memo) for child in self._children])

    def __getstate__(self) -> None:
        unsupported("pickling an Element")

    if _HAS_OLD_METHODS:
        def getchildren(self) -> list:
            _deprecate("This method will be removed in future versions.  Use 'list(elem)' or iteration over elem "
                       "instead.")
            return list(self._children)

    if _TRUTH_WARNS:
        def __bool__(self) -> bool:
            _deprecate("Testing an element's truth value will always return True in future versions.  Use specific "
                       "'len(elem)' or 'elem is not None' test instead.")
            return len(self._children) > 0


class _element_iterator:
    __module__ = "_elementtree"
    __slots__ = ("_steps",)

    def __init__(self, steps: object) -> None:
        self._steps = steps

    def __iter__(self) -> object:
        return self

    def __next__(self) -> object:
        return next(self._steps)


name_as_in_c(Element, "xml.etree.ElementTree.Element")
name_as_in_c(_element_iterator, "_elementtree._element_iterator")


def blank(cls: type, tag: object, attributes: object) -> Element:
    element = object.__new__(cls)
    element.tag = tag
    element.text = element.tail = None
    element._attributes = attributes
    element._children = _NO_CHILDREN
    return element


def children_of(element: Element) -> deque:
    if element._children is _NO_CHILDREN:
        doubt()  # the collector counts the deque too
        element._children = deque()
    return element._children


def not_an_element(argument: str, given: object) -> TypeError:
    if type(given).__module__ not in ("builtins", "__main__"):
        _checked(given)
    name = "None" if given is None else type(given).__name__
    return TypeError(f"{argument} must be xml.etree.ElementTree.Element, not {name}")


def _deprecate(message: str) -> None:
    import warnings
    warnings.warn(message, DeprecationWarning)


def _checked(child: object) -> Element:
    if not isinstance(child, Element):
        unsupported("a child that is not an Element")
    return child


def _position(element: Element, index: object, complaint: str) -> int:
    if not hasattr(index, "__index__"):
        raise TypeError("element indices must be integers")
    position, count = index.__index__(), len(element._children)
    if not -count <= position < count:
        raise IndexError(complaint)
    return position


def _replace_slice(element: Element, where: slice, children: list) -> None:
    if where.step not in (None, 1):
        unsupported("assigning to an extended slice of an Element")
    kept = list(element._children)
    kept[where] = map(_checked, children)
    element._children = deque(kept)


def _twin(tag: object, attributes: object, text: object, tail: object, children: object) -> Element:
    twin = blank(Element, tag, attributes)
    twin.text, twin.tail = text, tail
    if children:
        twin._children = deque(children)
    return twin


def _first(element: Element, path: str, namespaces: object) -> object:
    if namespaces is not None or not is_plain_tag(path):
        return next(select(element, path, namespaces), None)
    for child in element._children:
        if child.tag == path:
            return child
    return None


def walk(element: Element, tag: object) -> object:
    """Goes by position, so that the tree may change on the way, and holds only the way down to where it is."""
    parents, positions = [element], [0]
    if tag is None or element.tag == tag:
        yield element
    while parents:
        position = positions[-1]
        if position >= len(parents[-1]._children):
            del parents[-1], positions[-1]
            continue
        element = parents[-1]._children[position]
        positions[-1] = position + 1
        parents.append(element)
        positions.append(0)
        if tag is None or element.tag == tag:
            yield element


def _texts(element: Element) -> object:
    if not isinstance(element.tag, str):
        unsupported("itertext() over a comment")
    if element.text:
        yield element.text
    for child in element:
        yield from _texts(child)
        if child.tail:
            yield child.tail
