"""What the encoder's generators do in line. They are the methods of a subclass."""
# CPython makes no calls for this
from _json import _spell_exact, encode_basestring, encode_basestring_ascii
from _json_cycle import cycle_around
from _rules import get

STRINGS = (str, type(b"".decode()))
_NOT_FINITE = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}
_KEYS_AS_STR = get("json_spells_keys_as_str") and not get("json_encodes_in_c")


class Style(object):
    __slots__ = ("open", "default", "quote", "indent", "key_separator", "item_separator", "sort_keys", "skips_keys",
                 "allows_nan", "cycle")

    def __init__(self, options: tuple) -> None:
        (self.open, self.default, ascii_only, self.indent, self.key_separator, self.item_separator, self.sort_keys,
         self.skips_keys, self.allows_nan) = options
        self.quote = encode_basestring_ascii if ascii_only else encode_basestring
        self.cycle = cycle_around(options)

    def spell(self, value: object) -> str:
        """None for a container, and for what needs default()."""
        if isinstance(value, STRINGS):
            return self.quote(value)
        if not isinstance(value, float):
            return _spell_exact(value)
        text = float.__repr__(value)
        if text in _NOT_FINITE and not self.allows_nan:
            raise ValueError(f"Out of range float values are not JSON compliant: {value!r}")
        return _NOT_FINITE.get(text, text)

    def spell_key(self, key: object) -> str:
        """None if it is skipped."""
        name = str(key) if _KEYS_AS_STR and isinstance(key, bool) else self.spell(key)
        if name is not None or self.skips_keys:
            return name
        if not get("json_errors_name_types"):
            raise TypeError(f"key {key!r} is not a string")
        raise TypeError(f"keys must be str, int, float, bool or None, not {key.__class__.__name__}")

    def enter(self, holder: object) -> None:
        if self.open is not None:
            if id(holder) in self.open:
                raise ValueError("Circular reference detected")
            self.open[id(holder)] = holder

    def leave(self, holder: object) -> None:
        if self.open is not None:
            del self.open[id(holder)]

    def chunks(self, value: object, level: int) -> object:
        if isinstance(value, dict):
            return self.members(value, level)
        return self.elements(value, level) if isinstance(value, (list, tuple)) else self._iterencode(value, level)
