"""The encoder that gives a document in chunks. Each level of nesting is one generator, as in CPython."""
from _json_notes import note
from _json_style import STRINGS, Style
from _rules import get

_JOINS, _INDENTS_AT_FIRST_KEY = get("json_joins_chunks"), get("json_indents_at_first_key")


class Chunker(Style):
    __slots__ = ()

    def elements(self, items: list, level: int) -> object:
        if not items:
            yield "[]"
            return
        self.enter(items)
        margin = "" if self.indent is None else "\n" + self.indent * (level + 1)
        lead, separator, index = "[" + margin, self.item_separator + margin, 0
        if not _JOINS:
            yield "["
            lead = margin
        for item in items:
            try:
                text = self.spell(item)
                if _JOINS or lead:
                    yield lead + text if text and _JOINS else lead
                if not (text and _JOINS):
                    yield from self.chunks(item, level + 1)
            except BaseException as error:
                note(error, items, index)
                raise
            lead, index = separator, index + 1
        if margin:
            yield "\n" + self.indent * level
        yield "]"
        self.leave(items)

    def members(self, mapping: dict, level: int) -> object:
        if not mapping:
            yield "{}"
            return
        self.enter(mapping)
        yield "{"
        margin = "" if self.indent is None else "\n" + self.indent * (level + 1)
        separator, is_empty = self.item_separator + margin, True
        if margin and not _INDENTS_AT_FIRST_KEY:
            yield margin
        for key, item in sorted(mapping.items()) if self.sort_keys else mapping.items():
            name = key if isinstance(key, STRINGS) else self.spell_key(key)
            if name is None:
                continue
            if not is_empty or (margin and _INDENTS_AT_FIRST_KEY):
                yield margin if is_empty else separator
            is_empty = False
            yield self.quote(name)
            yield self.key_separator
            try:
                text = self.spell(item)
                if text:
                    yield text
                else:
                    yield from self.chunks(item, level + 1)
            except BaseException as error:
                note(error, mapping, name)
                raise
        if margin and not (is_empty and _INDENTS_AT_FIRST_KEY):
            yield "\n" + self.indent * level
        yield "}"
        self.leave(mapping)

    def _iterencode(self, value: object, level: int) -> object:
        text = self.spell(value)
        if text:
            yield text
        elif isinstance(value, (list, tuple, dict)):
            yield from self.chunks(value, level)
        else:
            self.enter(value)
            substitute = self.default(value)
            try:
                yield from self._iterencode(substitute, level)
            except BaseException as error:
                note(error, value)
                raise
            self.leave(value)
