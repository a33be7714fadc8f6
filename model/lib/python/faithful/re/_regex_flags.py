"""re.RegexFlag, and the constants."""
from _rules import get

_BITS = [("ASCII", "A", 256), ("IGNORECASE", "I", 2), ("LOCALE", "L", 4), ("UNICODE", "U", 32), ("MULTILINE", "M", 8),
         ("DOTALL", "S", 16), ("VERBOSE", "X", 64)] + [("TEMPLATE", "T", 1)] * get("has_template_flag")
_MEMBERS = [(name, bits[2]) for bits in _BITS for name in bits[:2]] + [("DEBUG", 128)]


def _listed(flag: int) -> str:
    """As a sum of members, in the order of their definition."""
    if flag._name_:
        return "re." + flag._name_
    bits = int(flag) if flag >= 0 else ~int(flag)
    names = ["re." + member._name_ for member in type(flag) if bits & int(member)]
    text = "|".join(names + [hex(bits & ~511)] * (bits > 511))
    return text if flag >= 0 else f"~({text})" if "|" in text else "~" + text


def _flag_class() -> type:
    import enum
    if get("regex_flags_are_global_enum"):
        made = enum.IntFlag("RegexFlag", [("NOFLAG", 0)] + _MEMBERS, module="re", boundary=enum.KEEP)
        made.__repr__, made._numeric_repr_ = enum.global_flag_repr, hex
    else:
        made = enum.IntFlag("RegexFlag", _MEMBERS, module="re")
    if get("regex_flags_show_module"):
        made.__str__ = object.__str__
        made.__repr__ = made.__repr__ if get("regex_flags_are_global_enum") else _listed
    return made


RegexFlag = _flag_class() if get("regex_flags_are_enum") else None
FLAGS = dict(RegexFlag.__members__ if RegexFlag else _MEMBERS)
