"""XML as a tree of elements."""
import io
import sys
import weakref
from _by_release import reject_unless
from _options import refuse_options
from _rules import built_in, get, unsupported
from _xml_builder import Builder
from _xml_element import Element, not_an_element
from _xml_parser import ParseError, Parser  # noqa: F401
from _xml_writer import Comment, Writer, known_prefixes  # noqa: F401
from collections import deque
from collections.abc import Iterator

_WHOLE_PIECE, _STREAMED_PIECE = 64 * 1024, 16 * 1024


def SubElement(parent: Element, tag: str, /, *attrib: dict, **extra: object) -> Element:
    if not isinstance(parent, Element):
        raise not_an_element("SubElement() argument 1", parent)
    element = Element(tag, *attrib, **extra)
    Element.append(parent, element)
    return element


SubElement = built_in(SubElement, "_elementtree")


def iselement(element: object) -> bool:
    return hasattr(element, "tag")


class ElementTree:
    def __init__(self, element: Element = None, file: object = None) -> None:
        refuse_options("ElementTree", element is not None and not isinstance(element, Element))
        self._root = element
        if file:
            self.parse(file)

    def getroot(self) -> Element:
        return self._root

    def parse(self, source: object, parser: object = None) -> Element:
        refuse_options("parse", parser is not None)
        if not hasattr(source, "read"):
            with open(source, "rb") as file:
                return ElementTree.parse(self, file)
        reader = Parser(Builder(None, ()))
        while piece := source.read(_WHOLE_PIECE):
            reader.feed(piece)
        self._root = reader.close()
        return self._root

    def iter(self, tag: object = None) -> object:
        return self._root.iter(tag)

    def find(self, path: str, namespaces: dict = None) -> object:
        return self._root.find(_relative(path), namespaces)

    def findtext(self, path: str, default: object = None, namespaces: dict = None) -> object:
        return self._root.findtext(_relative(path), default, namespaces)

    def findall(self, path: str, namespaces: dict = None) -> list:
        return self._root.findall(_relative(path), namespaces)

    def iterfind(self, path: str, namespaces: dict = None) -> object:
        return self._root.iterfind(_relative(path), namespaces)

    def write(self, file_or_filename: object, encoding: str = None, xml_declaration: bool = None,
              default_namespace: str = None, method: str = None, *, short_empty_elements: bool = True) -> None:
        encoding = encoding or "us-ascii"
        is_text = encoding.lower() == "unicode"
        refuse_options("ElementTree.write", default_namespace or method not in (None, "xml", "text")
                       or not isinstance(self._root, Element) or (is_text and (xml_declaration or encoding[0] != "u")))
        if xml_declaration is None:
            xml_declaration = encoding.lower() not in ("unicode", "utf-8", "us-ascii")
        file, finish = _text_file(file_or_filename, None if is_text else encoding)
        try:
            if method == "text":
                file.write("".join(self._root.itertext()) + (self._root.tail or ""))
                return
            if xml_declaration:
                file.write(f"<?xml version='1.0' encoding='{encoding}'?>\n")
            Writer(file.write, short_empty_elements).document(self._root)
        finally:
            finish()


def _relative(path: str) -> str:
    refuse_options("a search of an ElementTree", path[:1] == "/")
    return path


def _text_file(target: object, encoding: object) -> tuple:
    """With the function that lets go of it."""
    if not hasattr(target, "write"):
        file = open(target, "w", encoding=encoding or "utf-8", errors="xmlcharrefreplace")
        return file, file.close
    if not encoding:
        return target, lambda: None
    refuse_options("ElementTree.write", not isinstance(target, io.BufferedIOBase))
    file = io.TextIOWrapper(target, encoding, "xmlcharrefreplace", "\n")
    return file, file.detach


class XMLPullParser:
    def __init__(self, events: object = None) -> None:
        wanted = frozenset(("end",) if events is None else events)
        refuse_options("XMLPullParser and iterparse", wanted - {"start", "end", "start-ns", "end-ns"})
        self._events_queue = deque()
        self._parser = Parser(Builder(self._events_queue, wanted))

    def feed(self, data: object) -> None:
        if self._parser is None:
            raise ValueError("feed() called after end of stream")
        try:
            if data:
                self._parser.feed(data)
        except ParseError as error:
            self._events_queue.append(error)

    def close(self) -> None:
        _finish(self)

    def read_events(self) -> object:
        waiting = self._events_queue
        while waiting:
            event = waiting.popleft()
            if type(event) is ParseError:
                raise event
            yield event


def _finish(puller: XMLPullParser) -> Element:
    if puller._parser is None:
        unsupported("closing an XMLPullParser twice")
    root, puller._parser = puller._parser.close(), None
    return root


def _pulled(puller: XMLPullParser, file: object, owned: list, holder: list) -> object:
    try:
        while piece := file.read(_STREAMED_PIECE):
            puller.feed(piece)
            yield from puller.read_events()
        root, iterator = _finish(puller), holder[0]()
        if iterator is not None:
            iterator.root = root
    finally:
        _close_all(owned)


def _close_all(files: list) -> None:
    while files:
        files.pop().close()


def iterparse(source: object, events: object = None, parser: object = None) -> object:
    """As in CPython each call makes a class, so an unfinished parse lasts until the collector frees that."""
    refuse_options("iterparse", parser is not None)
    puller, holder = XMLPullParser(events), []
    owned = [] if hasattr(source, "read") else [source := open(source, "rb")]
    steps = _pulled(puller, source, owned, holder)

    class IterParseIterator(Iterator):
        __next__ = steps.__next__

        if get("iterparse_can_be_closed"):
            def close(self) -> None:
                _close_all(owned)
                steps.close()

        if get("iterparse_is_held_weakly"):
            def __del__(self) -> None:
                if owned and get("iterparse_warns_if_unclosed"):
                    import warnings
                    warnings.warn(f"unclosed iterparse iterator {source.name!r}", ResourceWarning, 2)
                _close_all(owned)

    iterator = IterParseIterator()
    iterator.root = None
    holder.append(weakref.ref(iterator) if get("iterparse_is_held_weakly") else lambda: iterator)
    return iterator


def parse(source: object, parser: object = None) -> ElementTree:
    tree = ElementTree()
    tree.parse(source, parser)
    return tree


def XML(text: object, parser: object = None) -> Element:
    refuse_options("fromstring", parser is not None or not isinstance(text, (str, bytes, bytearray, memoryview)))
    reader = Parser(Builder(None, ()))
    reader.feed(text)
    return reader.close()


fromstring = XML


def tostring(element: Element, encoding: str = None, method: str = None, *, short_empty_elements: bool = True,
             **newer: object) -> object:
    reject_unless("xml_tostring_takes_declaration", "tostring", **dict.fromkeys(newer, True))
    refuse_options("tostring", newer.keys() - {"xml_declaration", "default_namespace"})
    file = io.StringIO() if encoding == "unicode" else io.BytesIO()
    ElementTree(element).write(file, encoding, method=method, short_empty_elements=short_empty_elements, **newer)
    return file.getvalue()


def dump(elem: object) -> None:
    tree = elem if isinstance(elem, ElementTree) else ElementTree(elem)
    tree.write(sys.stdout, "unicode")
    if not (tree.getroot().tail or "").endswith("\n"):
        sys.stdout.write("\n")


def register_namespace(prefix: str, uri: str) -> None:
    if prefix[:2] == "ns" and prefix[2:].isdecimal():
        raise ValueError("Prefix format reserved for internal use")
    for space in [space for space in known_prefixes if known_prefixes[space] == prefix]:
        del known_prefixes[space]
    known_prefixes[uri] = prefix


def _is_blank(text: object) -> bool:
    if text and text.isspace() and text.strip(" \t\r\n"):
        unsupported("indenting around unusual white space")
    return not text or text.isspace()


def indent(tree: object, space: str = "  ", level: int = 0) -> None:
    if level < 0:
        raise ValueError(f"Initial indentation level must be >= 0, got {level}")
    parents, outer = [tree.getroot() if isinstance(tree, ElementTree) else tree], "\n" + space * level
    while parents:
        inner, below = outer + space, []
        for parent in filter(len, parents):
            children = parent[:]
            if _is_blank(parent.text):
                parent.text = inner
            for child in children:
                if _is_blank(child.tail):
                    child.tail = outer if child is children[-1] else inner
            below += children
        parents, outer = below, inner
