"""Which of an object's __annotations__ and __annotate__ is asked first, for each format."""
# CPython makes no calls for this.
import annotationlib
from _annotations import TEXT, VALUE


def find_annotations(obj: object, format: int) -> dict:
    found = None
    try:
        found = None if format == TEXT else annotationlib._stored(obj)
    except Exception:
        if format == VALUE:
            raise
    if found is None:
        found = annotationlib._computed(obj, format)
    if found is None and format != VALUE:
        found = annotationlib._stored(obj)
        return annotationlib.annotations_to_string(found) if found and format == TEXT else found
    return found
