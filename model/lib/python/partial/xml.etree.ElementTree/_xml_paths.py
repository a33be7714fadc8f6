"""The part of XPath that ElementTree has. A path becomes a chain of generators, each over the one before it."""
import re
from _rules import get, unsupported

_NAME = r"(?:\{[^}]*\}(?:\*|\w[\w.-]*)|\w[\w.:-]*)"
_STEP = re.compile(rf"(//?|)(\.\.|\.|\*|{_NAME})")
_TEST = re.compile(rf"""\[(?:([1-9][0-9]*)|last\(\)(-[1-9][0-9]*|)|(@?)({_NAME}|\.)(?: *(!?=) *('[^']*'|"[^"]*"))?)]""")
_PLAIN = re.compile(r"(?:\{(?!\*?\})[^}]*\})?[^/*\[@.{}]*")
_plain_tags = set()


def is_plain_tag(path: str) -> bool:
    if not isinstance(path, str):
        unsupported("a path that is not a string")
    if path not in _plain_tags and _PLAIN.fullmatch(path):
        if len(_plain_tags) > 100:
            _plain_tags.clear()
        _plain_tags.add(path)
    return path in _plain_tags


def _qualified(name: str, namespaces: dict, takes_default: bool = True) -> str:
    if name[0] in "{*":
        return name
    if ":" in name:
        prefix, _, local = name.partition(":")
        if prefix not in namespaces:
            raise SyntaxError("prefix %r not found in prefix map" % prefix)
        return "{%s}%s" % (namespaces[prefix], local)
    default = takes_default and get("xml_paths_have_wildcards") and namespaces.get("")
    return "{%s}%s" % (default, name) if default else name


def _tag_test(name: str) -> object:
    if name == "*":
        return lambda tag: True
    if not get("xml_paths_have_wildcards") or not (name.startswith(("{*}", "{}")) or name.endswith("}*")):
        return lambda tag: tag == name
    space, _, local = name[1:].partition("}")

    def matches(tag: object) -> bool:
        if not isinstance(tag, str):
            return False
        its_space, _, its_local = tag.rpartition("}")
        return space in ("*", its_space[1:]) and local in ("*", its_local)
    return matches


def _children(elements: object, matches: object) -> object:
    return (child for element in elements for child in element if matches(child.tag))


def _descendants(elements: object, matches: object) -> object:
    return (below for element in elements for below in element.iter() if below is not element and matches(below.tag))


def _with_parents(elements: object, root: object) -> object:
    parents = {child: parent for parent in root.iter() for child in parent}
    for element in elements:
        if element in parents:
            yield element, parents[element]


def _parents(elements: object, root: object) -> object:
    seen = set()
    for _, parent in _with_parents(elements, root):
        if parent not in seen:
            seen.add(parent)
            yield parent


def _at_position(elements: object, root: object, index: int) -> object:
    for element, parent in _with_parents(elements, root):
        namesakes = parent.findall(element.tag)
        if -len(namesakes) <= index < len(namesakes) and namesakes[index] is element:
            yield element


def _values_for(name: str, is_attribute: bool, namespaces: dict) -> object:
    """A function that gives what a test compares in an element."""
    if name == ".":
        return lambda element: ["".join(element.itertext())]
    name = _qualified(name, namespaces, not is_attribute)
    if is_attribute:
        return lambda element: [] if element.get(name) is None else [element.get(name)]
    return lambda element: ["".join(child.itertext()) for child in element.findall(name)]


def _tested(elements: object, root: object, test: object, namespaces: dict) -> object:
    number, from_last, at, name, operator, quoted = test.groups()
    if name is None and not namespaces.get(""):
        return _at_position(elements, root, int(number or from_last or 0) - 1)
    if (name is None or name.isdigit() or (name == "." and (at or not operator))
            or (operator == "!=" and not get("xml_paths_have_inequality"))):
        unsupported(f"the test {test.group()} in a path")
    values = _values_for(name, bool(at), namespaces)
    if not operator:
        return (element for element in elements if values(element))
    return (element for element in elements
            if any([(value == quoted[1:-1]) == (operator == "=") for value in values(element)]))


def select(root: object, path: str, namespaces: object) -> object:
    if not isinstance(path, str) or not path:
        unsupported("a path that is empty or not a string")
    if path[0] == "/":
        raise SyntaxError("cannot use absolute path on element")
    path += "*" if path[-1] == "/" else ""
    elements, position, namespaces = (element for element in [root]), 0, namespaces or {}
    while position < len(path):
        test = position and _TEST.match(path, position)
        if test:
            elements, position = _tested(elements, root, test, namespaces), test.end()
            continue
        step = _STEP.match(path, position)
        if not step or (position and not step[1]) or (step[1] == "//" and step[2][0] == "."):
            unsupported(f"the path {path!r}")
        if step[2] == "..":
            elements = _parents(elements, root)
        elif step[2] != ".":
            below = _descendants if step[1] == "//" else _children
            elements = below(elements, _tag_test(_qualified(step[2], namespaces)))
        position = step.end()
    return elements
