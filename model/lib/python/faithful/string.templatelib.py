"""The functions of string.templatelib. Its types are in C."""


def convert(obj: object, /, conversion: str) -> object:
    if conversion is None:
        return obj
    if conversion not in ("r", "s", "a"):
        raise ValueError("invalid conversion specifier: %s" % (conversion,))
    return repr(obj) if conversion == "r" else str(obj) if conversion == "s" else ascii(obj)


def _template_unpickle(strings: tuple, interpolations: tuple) -> object:
    parts = [part for pair in zip(strings, interpolations) for part in pair]
    return Template(*parts, *strings[len(interpolations):])  # noqa: F821
