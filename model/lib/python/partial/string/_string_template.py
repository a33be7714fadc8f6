"""string.Template."""
from _rules import get

_IGNORE_CASE, _VERBOSE = 2, 64


class _Pattern(object):
    """Puts a class's pattern together from its other attributes."""

    def __get__(self, instance: object, cls: type) -> object:
        import re
        delimiter, braced = re.escape(cls.delimiter), cls.braceidpattern or cls.idpattern
        return re.compile(f"{delimiter}(?:(?P<escaped>{delimiter})|(?P<named>{cls.idpattern})|{{(?P<braced>{braced})}}"
                          "|(?P<invalid>))", cls.flags | _VERBOSE)


def _pattern_of(template: object) -> object:
    import re
    pattern = template.pattern
    return re.compile(pattern, template.flags | _VERBOSE) if isinstance(pattern, str) else pattern


def _name_in(found: object) -> str:
    """None for an escaped delimiter, and for one that starts nothing."""
    name = found.group("named") or found.group("braced")
    if name is None and found.group("escaped") is None and found.group("invalid") is None:
        raise ValueError("Unrecognized named group in pattern", found.re)
    return name


def _substitute(template: object, mapping: dict, keywords: dict, is_safe: bool) -> str:
    def replacement(found: object) -> str:
        name = _name_in(found)
        if name is None and found.group("escaped") is not None:
            return template.delimiter
        if name is None and not is_safe:
            lines = template.template[:found.start("invalid")].splitlines(True) or [" "]
            raise ValueError(f"Invalid placeholder in string: line {len(lines)}, col {len(lines[-1])}")
        try:
            return found.group() if name is None else "%s" % (keywords[name] if name in keywords else mapping[name],)
        except KeyError:
            if is_safe:
                return found.group()
            raise

    return _pattern_of(template).sub(replacement, template.template)


class _TemplateMetaclass(type):
    __module__ = "string"


class Template(object, metaclass=_TemplateMetaclass if get("template_has_metaclass") else type):
    __module__ = "string"
    if get("old_style_classes"):
        __metaclass__ = _TemplateMetaclass
    delimiter = "$"
    idpattern = "(?a:[_a-z][_a-z0-9]*)" if get("template_has_brace_pattern") else "[_a-z][_a-z0-9]*"
    braceidpattern = None
    flags = _IGNORE_CASE
    pattern = _Pattern()

    def __init__(self, template: str) -> None:
        self.template = template

    def substitute(self, mapping: dict = {}, /, **kws: object) -> str:
        return _substitute(self, mapping, kws, False)

    def safe_substitute(self, mapping: dict = {}, /, **kws: object) -> str:
        return _substitute(self, mapping, kws, True)

    if get("template_lists_names"):
        def is_valid(self) -> bool:
            return all(_name_in(found) or found.group("invalid") is None
                       for found in _pattern_of(self).finditer(self.template))

        def get_identifiers(self) -> list:
            return list(dict.fromkeys(filter(None, map(_name_in, _pattern_of(self).finditer(self.template)))))
