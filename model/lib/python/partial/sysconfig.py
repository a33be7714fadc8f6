"""The build variables that follow from the profile."""
from struct import calcsize

import _rules


def get_config_var(name: str) -> object:
    if name == "SIZEOF_VOID_P":
        return calcsize("P")
    if name == "Py_GIL_DISABLED":
        return int(_rules.get("free_threaded")) if _rules.get("builds_say_if_gil_is_disabled") else None
    _rules.unsupported("the build variable %r" % (name,))
