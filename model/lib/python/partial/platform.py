"""What follows from the release and the platform alone."""
import sys

import _rules
from _options import refuse_options


def python_implementation() -> str:
    return "CPython"


def python_version_tuple() -> tuple:
    return tuple(str(part) for part in sys.version_info[:3])


def python_version() -> str:
    return ".".join(python_version_tuple())


def system() -> str:
    return {"win32": "Windows", "darwin": "Darwin"}.get(sys.platform, "Linux")


def architecture(*arguments: object, **options: object) -> tuple:
    refuse_options("platform.architecture", arguments or options)
    linkage = _rules.placeholder("the linkage in platform.architecture")
    return "64bit" if sys.maxsize > 1 << 32 else "32bit", linkage
