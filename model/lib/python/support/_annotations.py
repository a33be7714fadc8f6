"""The annotations of a class that is being made, or of one that may name what is not defined yet."""
import _rules


def of_namespace(namespace: dict) -> dict:
    annotate = namespace.get("__annotate_func__")
    if "__annotations__" in namespace or not annotate:
        return namespace.get("__annotations__", {})
    try:
        return annotate(1)
    except NameError:
        _rules.unsupported("an annotation that holds a forward reference")
