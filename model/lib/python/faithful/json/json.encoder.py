"""JSONEncoder."""
from _json import _encode, encode_basestring, encode_basestring_ascii
from _json_options import has_old_options
from _rules import get

INFINITY = float("inf")
_STRINGS = (str, type(b"".decode()))
_IN_C, _SORTS_IN_C, _INDENTS_IN_C = map(get, ("json_encodes_in_c", "json_sorts_in_c", "json_indents_in_c"))


class JSONEncoder(object):
    item_separator = ", "
    key_separator = ": "

    @has_old_options
    def __init__(self, *, skipkeys: bool = False, ensure_ascii: bool = True, check_circular: bool = True,
                 allow_nan: bool = True, sort_keys: bool = False, indent: object = None, separators: tuple = None,
                 default: object = None) -> None:
        self.skipkeys = skipkeys
        self.ensure_ascii = ensure_ascii
        self.check_circular = check_circular
        self.allow_nan = allow_nan
        self.sort_keys = sort_keys
        self.indent = indent
        if separators is not None:
            self.item_separator, self.key_separator = separators
        elif indent is not None and get("json_indent_trims_commas"):
            self.item_separator = ","
        if default is not None:
            self.default = default
        if get("json_options_are_positional"):
            self.encoding = "utf-8"

    def default(self, o: object) -> object:
        what = f"Object of type {o.__class__.__name__}" if get("json_errors_name_types") else repr(o)
        raise TypeError(what + " is not JSON serializable")

    def encode(self, o: object) -> str:
        if isinstance(o, _STRINGS):
            return encode_basestring_ascii(o) if self.ensure_ascii else encode_basestring(o)
        return "".join(self.iterencode(o, _one_shot=True))

    def iterencode(self, o: object, _one_shot: bool = False) -> object:
        indent = self.indent
        if indent is not None and not (isinstance(indent, str) and get("json_indent_may_be_text")):
            indent = " " * indent
        options = ({} if self.check_circular else None, self.default, not not self.ensure_ascii, indent,
                   self.key_separator, self.item_separator, not not self.sort_keys, not not self.skipkeys,
                   not not self.allow_nan)
        if _one_shot and _IN_C and (indent is None or _INDENTS_IN_C) and (_SORTS_IN_C or not self.sort_keys):
            return _encode(o, options)
        from _json_chunks import Chunker
        return Chunker(options)._iterencode(o, 0)
