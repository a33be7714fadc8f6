"""Reads XML piece by piece, as far as each piece allows. It gives expat's commonest errors, and refuses the others."""
# CPython has this in C
import re
from _rules import caveat
from _xml_text import Decoder, expand, malformed

__name__ = "xml.etree.ElementTree"
_LETTERS = "A-Za-z_\xc0-\xd6\xd8-\xf6\xf8-\xff\u0410-\u044f\u4e00-\u9fa5"
_WORD = f"[{_LETTERS}][{_LETTERS}0-9.-]*"
_NAME = f"{_WORD}(?::{_WORD})?"
_VALUE = """(?:"[^<"]*"|'[^<']*')"""
_ATTRIBUTE = re.compile(f"({_NAME})[ \t\n]*=[ \t\n]*({_VALUE})")
_OPENING = f"<({_NAME})((?:[ \t\n]+{_NAME}[ \t\n]*=[ \t\n]*{_VALUE})*)"
_START = re.compile(_OPENING + "[ \t\n]*(/?)>")
_END = re.compile(f"</({_NAME})[ \t\n]*>")
_UNFINISHED = re.compile(f"</?|</?{_WORD}:|</{_NAME}[ \t\n]*|{_OPENING}"
                         f"""(?:[ \t\n]*/?|[ \t\n]+(?:{_WORD}:|{_NAME}[ \t\n]*(?:=[ \t\n]*(?:"[^<"]*|'[^<']*)?)?))""")
_INSTRUCTION = re.compile(f"<\\?(?![Xx][Mm][Ll][ \t\n?]){_WORD}(?:[ \t\n]|\\?>)")
_DECLARATION = re.compile(r"""<\?xml +version=(["'])1\.0\1(?: +encoding=(["'])([A-Za-z][A-Za-z0-9-]*)\2)?"""
                          r"""(?: +standalone=(["'])(?:yes|no)\4)? *\?>""")
_PROSE = re.compile("[A-Za-z]+(?:[ \n]|$)")
_XML_SPACE = "http://www.w3.org/XML/1998/namespace"
_ERROR_CODES = {"syntax error": 2, "no element found": 3, "unclosed token": 5, "mismatched tag": 7,
                "junk after document element": 9}
_SECTIONS = (("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>"))


class ParseError(SyntaxError):
    pass


class Parser:
    def __init__(self, builder: object) -> None:
        self.builder, self.decoder = builder, Decoder()
        self.text, self.line, self.column = "", 1, 0  # what is yet to be read, and where that starts
        self.open_names, self.outer_scopes = [], []
        self.spaces, self.tags, self.names = {"xml": _XML_SPACE}, {}, {}
        self.stalled_at, self.is_over, self.has_mark = 0, False, False

    def feed(self, data: object) -> None:
        if self.is_over:
            malformed()
        self.text += self.decoder.decode(data)
        if self.text[:1] == "\ufeff" and (self.line, self.column) == (1, 0):
            self.text, self.column, self.has_mark = self.text[1:], 1, True
        done = self._read(self.text)
        if done and len(self.text) < 2 * self.stalled_at and self.builder.wanted:
            caveat("installation", "From 2.6, expat may put off the events of a tag that arrives in several pieces.")
        self.stalled_at = len(self.text) if not done and self.text[:1] == "<" else 0
        self.line, self.column = self._place(done)
        self.text = self.text[done:]

    def close(self) -> object:
        if self.is_over or self.decoder.unfinished:
            malformed()
        if self.text[:1] == "<":
            raise self._error("unclosed token", 0) if _UNFINISHED.fullmatch(self.text) else malformed()
        self._characters(self.text, 0)
        if self.open_names or self.builder.root is None:
            raise malformed() if self.decoder.after_return else self._error("no element found", len(self.text))
        self.is_over = True
        return self.builder.root

    def _place(self, position: int) -> tuple:
        breaks = self.text.count("\n", 0, position)
        column = position - self.text.rfind("\n", 0, position) - 1 if breaks else self.column + position
        return self.line + breaks, column

    def _error(self, what: str, position: int) -> ParseError:
        if self.has_mark:
            malformed()
        self.is_over, place = True, self._place(position)
        error = ParseError("%s: line %d, column %d" % (what, *place))
        error.code, error.position = _ERROR_CODES[what], place
        return error

    def _read(self, text: str) -> int:
        """Gives how far it got."""
        position, builder, open_names = 0, self.builder, self.open_names
        while (start := text.find("<", position)) >= 0:
            if start > position:
                self._characters(text[position:start], position)
            end = text.find(">", start)
            inside = text[start + 1:end] if end > 0 else ""
            if open_names and inside in self.tags:
                open_names.append(inside)
                builder.start(self.tags[inside], None)
                position = end + 1
            elif open_names and inside == "/" + open_names[-1]:
                self._end()
                position = end + 1
            elif (position := self._markup(text, start)) == start:
                break
        return position

    def _characters(self, text: str, position: int) -> None:
        if self.open_names and "]]>" not in text:
            self.builder.pieces.append(expand(text) if "&" in text else text)
        elif self.builder.root is None and _PROSE.match(text) and not self.text[position + len(text):]:
            raise self._error("syntax error", position)
        elif text.strip(" \t\n"):
            malformed()

    def _markup(self, text: str, start: int) -> int:
        """Gives where it ends, or `start` if that has yet to come."""
        if found := _START.match(text, start):
            if not self.open_names and self.builder.root is not None:
                raise self._error("junk after document element", start)
            self._start(*found.groups())
            return found.end()
        if self.open_names and (found := _END.match(text, start)):
            if found[1] != self.open_names[-1]:
                raise self._error("mismatched tag", start + 2)
            self._end()
            return found.end()
        for opening, closing in _SECTIONS:
            if opening.startswith(text[start:start + len(opening)]) and text[start + 1:start + 2]:
                end = text.find(closing, start + len(opening))
                return start if end < 0 else self._section(opening, start, end) + len(closing)
        is_inside = self.open_names or (self.builder.root is None and text[start + 1:start + 2] != "/")
        return start if (is_inside or not text[start + 1:]) and _UNFINISHED.fullmatch(text, start) else malformed()

    def _section(self, opening: str, start: int, end: int) -> int:
        content = self.text[start + len(opening):end]
        if opening == "<![CDATA[" and self.open_names:
            self.builder.pieces += [content] if content else []
        elif "--" not in content + "-" if opening == "<!--" else _INSTRUCTION.match(self.text, start):
            self.builder.comment()
        elif self._place(start) == (1, self.has_mark) and (found := _DECLARATION.match(self.text, start)):
            self.decoder.declare(found[3] or "utf-8", self.text)
        else:
            malformed()
        return end

    def _start(self, name: str, written: str, is_empty: str) -> None:
        attributes = self._attributes(written) if written else None
        if name not in self.tags:
            self.tags[name] = self._qualified(name, self.spaces.get(""))
        self.open_names.append(name)
        self.builder.start(self.tags[name], attributes or None)
        if is_empty:
            self._end()

    def _end(self) -> None:
        self.open_names.pop()
        self.builder.end()
        if self.outer_scopes and self.outer_scopes[-1][0] == len(self.open_names):
            _, count, self.spaces, self.tags = self.outer_scopes.pop()
            for _ in range(count):
                self.builder.report("end-ns", None)

    def _attributes(self, written: str) -> dict:
        pairs = _ATTRIBUTE.findall(written.replace("\n", " ").replace("\t", " "))
        values = {name: expand(quoted[1:-1]) if "&" in quoted else quoted[1:-1] for name, quoted in pairs}
        declared = [name for name in values if name == "xmlns" or name.startswith("xmlns:")]
        if declared:
            self._enter_scope({name[6:]: values.pop(name) for name in declared})
        attributes = {self._qualified(name, None): value for name, value in values.items()}
        return attributes if len(attributes) + len(declared) == len(pairs) else malformed()

    def _enter_scope(self, declared: dict) -> None:
        self.outer_scopes.append((len(self.open_names), len(declared), self.spaces, self.tags))
        self.spaces, self.tags = {**self.spaces, **declared}, {}
        for prefix, space in declared.items():
            is_reserved = prefix in ("xml", "xmlns") or space in (_XML_SPACE, "http://www.w3.org/2000/xmlns/")
            if is_reserved or "}" in space or (prefix and not space):
                malformed()
            self.builder.report("start-ns", (prefix, space))

    def _qualified(self, name: str, space: object) -> str:
        """Equal names are one object."""
        if ":" in name:
            prefix, _, name = name.partition(":")
            space = self.spaces.get(prefix) or malformed()
        name = "{%s}%s" % (space, name) if space else name
        return self.names.setdefault(name, name)
