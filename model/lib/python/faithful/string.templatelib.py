"""What a t-string makes."""
# CPython has this in C.

_CONVERTERS = {"r": repr, "s": str, "a": ascii}


def _read_only(self: object, name: str, value: object = None) -> None:
    if not hasattr(self, name):
        raise AttributeError("'string.templatelib.%s' object has no attribute '%s' and no __dict__ for setting new "
                             "attributes" % (type(self).__name__, name))
    raise AttributeError("readonly attribute")


def _filled(cls: type, *values: object) -> object:
    made = object.__new__(cls)
    for name, value in zip(cls.__slots__, values):
        object.__setattr__(made, name, value)
    return made


def _final(cls: type) -> None:
    raise TypeError("type 'string.templatelib.%s' is not an acceptable base type" % cls.__base__.__name__)


def _subscripted(cls: type, key: object) -> object:
    return type(list[int])(cls, key)


class Interpolation:
    __slots__ = __match_args__ = ("value", "expression", "conversion", "format_spec")
    __setattr__ = __delattr__ = _read_only
    __init_subclass__, __class_getitem__ = _final, _subscripted

    def __new__(cls, value: object, expression: str = "", conversion: str = None, format_spec: str = "") -> object:
        for name, text in ("expression", expression), ("conversion", conversion or ""), ("format_spec", format_spec):
            if not isinstance(text, str):
                raise TypeError("Interpolation() argument '%s' must be str, not %s" % (name, type(text).__name__))
        if conversion is not None and conversion not in _CONVERTERS:
            raise ValueError("Interpolation() argument 'conversion' must be one of 's', 'a' or 'r'")
        return _filled(cls, value, expression, conversion, format_spec)

    def __reduce__(self) -> tuple:
        return Interpolation, (self.value, self.expression, self.conversion, self.format_spec)

    def __repr__(self) -> str:
        return "Interpolation(%r, %r, %r, %r)" % self.__reduce__()[1]


class TemplateIter:
    __slots__ = ("_strings", "_interpolations", "_at_string")

    def __iter__(self) -> object:
        return self

    def __next__(self) -> object:
        self._at_string = not self._at_string
        if not self._at_string:
            return next(self._interpolations)
        return next(self._strings) or next(self)


class Template:
    __slots__ = ("strings", "interpolations")
    __setattr__ = __delattr__ = _read_only
    __init_subclass__, __class_getitem__ = _final, _subscripted

    def __new__(cls, *parts: object) -> object:
        strings, interpolations = [""], []
        for part in parts:
            if isinstance(part, str):
                strings[-1] += part
            elif isinstance(part, Interpolation):
                interpolations.append(part)
                strings.append("")
            else:
                raise TypeError("Template.__new__ *args need to be of type 'str' or 'Interpolation', got "
                                + type(part).__name__)
        return _template(tuple(strings), tuple(interpolations))

    @property
    def values(self) -> tuple:
        return tuple([each.value for each in self.interpolations])

    def __iter__(self) -> TemplateIter:
        return _filled(TemplateIter, iter(self.strings), iter(self.interpolations), False)

    def __add__(self, other: object) -> object:
        if not isinstance(other, Template):
            raise TypeError('can only concatenate string.templatelib.Template (not "%s") to '
                            "string.templatelib.Template" % type(other).__name__)
        return Template(*self, *other)

    def __reduce__(self) -> tuple:
        return _template_unpickle, (self.strings, self.interpolations)

    def __repr__(self) -> str:
        return "Template(strings=%r, interpolations=%r)" % (self.strings, self.interpolations)


def _interpolation(*fields: object) -> Interpolation:
    return _filled(Interpolation, *fields)


def _template(strings: tuple, interpolations: tuple) -> Template:
    return _filled(Template, strings, interpolations)


def _template_unpickle(strings: tuple, interpolations: tuple) -> Template:
    return _template(strings, interpolations)


def convert(obj: object, /, conversion: str) -> object:
    if conversion is not None and conversion not in _CONVERTERS:
        raise ValueError("invalid conversion specifier: %s" % (conversion,))
    return obj if conversion is None else _CONVERTERS[conversion](obj)
