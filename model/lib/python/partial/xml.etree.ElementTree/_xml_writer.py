"""From a tree to XML."""
from _rules import get, unsupported
from _xml_element import Element

__name__ = "xml.etree.ElementTree"
known_prefixes = {"http://www.w3.org/XML/1998/namespace": "xml", "http://www.w3.org/1999/xhtml": "html",
                  "http://www.w3.org/1999/02/22-rdf-syntax-ns#": "rdf", "http://schemas.xmlsoap.org/wsdl/": "wsdl",
                  "http://www.w3.org/2001/XMLSchema": "xs", "http://www.w3.org/2001/XMLSchema-instance": "xsi",
                  "http://purl.org/dc/elements/1.1/": "dc"}
_RETURN = "&#13;" if get("xml_escapes_returns") else "\n"
_SORTS = get("xml_sorts_attributes")


def Comment(text: str = None) -> Element:
    element = Element(Comment)
    element.text = text
    return element


def _escaped(text: object) -> str:
    if text is None or isinstance(text, (int, float, bytes)):
        raise TypeError("cannot serialize %r (type %s)" % (text, type(text).__name__))
    if not isinstance(text, str):
        unsupported(f"a {type(text).__name__} as text in XML")
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _quoted(value: object) -> str:
    text = _escaped(value).replace('"', "&quot;")
    if "\r" in text:
        text = (text.replace("\r\n", "\n") if _RETURN == "\n" else text).replace("\r", _RETURN)
    return '"%s"' % text.replace("\n", "&#10;").replace("\t", "&#09;")


class Writer:
    def __init__(self, write: object, shortens: bool) -> None:
        self.write, self.shortens = write, shortens
        self.prefixes, self.names = {}, {}

    def document(self, root: Element) -> None:
        for element in root.iter():
            for name in () if element.tag is Comment else (element.tag, *element.keys()):
                if name not in self.names:
                    self.names[name] = self._prefixed(name)
        spaces = sorted([(prefix, space) for space, prefix in self.prefixes.items()])
        self._element(root, "".join([f" xmlns{prefix and ':'}{prefix}={_quoted(space)}" for prefix, space in spaces]))

    def _prefixed(self, name: object) -> str:
        if not isinstance(name, str) or (name[:1] == "{" and "}" not in name):
            unsupported(f"writing the name {name!r} in XML")
        if name[:1] != "{":
            return name
        space, _, local = name[1:].rpartition("}")
        prefix = self.prefixes.get(space, known_prefixes.get(space, f"ns{len(self.prefixes)}"))
        if prefix != "xml":
            self.prefixes[space] = prefix
        return f"{prefix}:{local}" if prefix else local

    def _element(self, element: Element, declarations: str) -> None:
        write = self.write
        if element.tag is Comment:
            write("<!--%s-->" % element.text)
        else:
            write("<" + self.names[element.tag] + declarations)
            for name, value in sorted(element.items()) if _SORTS else element.items():
                write(f" {self.names[name]}={_quoted(value)}")
            if element.text or len(element) or not self.shortens:
                write(">")
                write(_escaped(element.text or ""))
                for child in element[:]:
                    self._element(child, "")
                write(f"</{self.names[element.tag]}>")
            else:
                write(" />")
        if element.tail:
            write(_escaped(element.tail))
