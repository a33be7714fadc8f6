"""Importing by name, and again."""
import _rules
from _importing import is_private, reload, resolve  # noqa: F401


def import_module(name: str, package: str = None) -> object:
    if name.startswith(".") and not package:
        raise TypeError(_rules.get("missing_package_error").replace("NAME", repr(name)))
    name = resolve(name, package or "")
    if is_private(name):
        _rules.unsupported("a module named " + name)
    return __import__(name, None, None, ["*"])


def invalidate_caches() -> None:
    """Nothing here remembers what a folder holds."""
