"""Steps that the real module takes in line."""
# CPython makes no calls for this.
import _rules
from _annotations import FORWARD_REFERENCES


def annotations_of(cls: type, format: int = FORWARD_REFERENCES) -> dict:
    if not _rules.get("defers_annotations"):
        return cls.__dict__.get("__annotations__", {})
    from annotationlib import Format, get_annotations
    return get_annotations(cls, format=Format(format))


def docstring_of(cls: type) -> str:
    from _inspect_callables import NotSimulated, Reader
    try:
        return cls.__name__ + str(Reader(format=FORWARD_REFERENCES).read(cls)).replace(" -> None", "")
    except NotSimulated:
        return _rules.placeholder("the generated docstring of this dataclass")
    except (TypeError, ValueError):
        return cls.__name__


def shown_once(spell: object, obj: object, under_way: set, filler: str) -> str:
    """Keeps a repr from calling itself without end."""
    key = id(obj)
    if key in under_way:
        return filler
    under_way.add(key)
    try:
        return spell(obj)
    finally:
        under_way.discard(key)
