"""The older signatures of json's functions and classes."""
# CPython makes no calls for this
from _rules import get, unsupported


def has_old_options(function: object) -> object:
    if not get("json_options_are_positional"):
        return function
    required = 2 if function.__name__ == "dump" else 1

    def checked(*arguments: object, encoding: str = None, **options: object) -> object:
        if len(arguments) > required or encoding not in (None, "utf-8", "utf8", "UTF-8"):
            unsupported("json's options by position, or an encoding other than UTF-8")
        return function(*arguments, **options)

    checked.__name__, checked.__module__ = function.__name__, function.__module__
    return checked
