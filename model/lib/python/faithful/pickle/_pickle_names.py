# CPython has this in C.
"""Finding a class or a function by its name, and the names that Python 2 had for them."""
import sys

import _rules

__name__ = "_pickle"
DETAILED = _rules.get("pickling_errors_are_detailed")


class PickleError(Exception):
    pass


class PicklingError(PickleError):
    pass


class UnpicklingError(PickleError):
    pass


def encode(text: str, encoding: str) -> bytes:
    """Stands for _codecs.encode, by which the old protocols make bytes."""
    return text.encode(encoding)


_OLD_MODULES = {"builtins": "__builtin__", "copyreg": "copy_reg", "queue": "Queue", "reprlib": "repr",
                "_thread": "thread", "_functools": "functools", "_pickle": "pickle"}
_OLD_NAMES = {"builtins range": "__builtin__ xrange", "builtins str": "__builtin__ unicode",
              "builtins int": "__builtin__ long", "builtins chr": "__builtin__ unichr",
              "functools reduce": "__builtin__ reduce", "sys intern": "__builtin__ intern",
              "builtins zip": "itertools izip", "builtins map": "itertools imap",
              "builtins filter": "itertools ifilter", "itertools filterfalse": "itertools ifilterfalse",
              "itertools zip_longest": "itertools izip_longest", "collections UserDict": "UserDict IterableUserDict",
              "collections UserList": "UserList UserList", "collections UserString": "UserString UserString"}
_NEW_MODULES = {old: new for new, old in _OLD_MODULES.items() if new not in ("_functools", "_pickle")}
_NEW_MODULES["exceptions"] = "builtins"
_NEW_NAMES = {old: new for new, old in _OLD_NAMES.items()}
_NEWER_EXCEPTIONS = ("BlockingIOError", "RecursionError", "StopAsyncIteration", "ResourceWarning", "EncodingWarning",
                     "ExceptionGroup", "BaseExceptionGroup", "PythonFinalizationError")


def old_spelling(value: object, module: str, name: str) -> tuple:
    if module == "builtins" and isinstance(value, type) and issubclass(value, BaseException):
        if name not in _NEWER_EXCEPTIONS:
            families = [base.__name__ for base in (OSError, ImportError) if issubclass(value, base)]
            return "exceptions", families[0] if families else name
    return _OLD_NAMES.get(module + " " + name, "").split() or (_OLD_MODULES.get(module, module), name)


def import_module(name: str) -> object:
    return sys.modules[name] if name in sys.modules else __import__(name, fromlist=["_"])


def find_class(module_name: str, name: str, protocol: int, fix_imports: bool) -> object:
    if protocol < 3 and fix_imports:
        module_name, name = (_NEW_NAMES.get(module_name + " " + name, "").split()
                             or (_NEW_MODULES.get(module_name, module_name), name))
    if (module_name, name) == ("_codecs", "encode"):
        return encode
    if module_name == "_pickle" and name.endswith("Error"):
        module_name = "pickle"
    found = module = import_module(module_name)
    path = name.split(".") if protocol >= 4 else [name]
    for part in path:
        if not hasattr(found, part) and not DETAILED:
            raise AttributeError("Can't get attribute %r on %r" % (name, module))
        if not hasattr(found, part) and len(path) > 1:
            raise AttributeError("Can't resolve path %r on module %r" % (name, module_name))
        found = getattr(found, part)
    return found


def _complaint(value: object, module_name: str, name: str) -> str:
    """Why the value cannot be found by this name, if it cannot."""
    try:
        found = import_module("pickle" if module_name == "_pickle" else module_name)
    except ImportError as error:
        return str(error) if DETAILED else "import of module %r failed" % module_name
    for part in name.split("."):
        if not hasattr(found, part):
            return ("it's not found as %s.%s" % (module_name, name) if DETAILED
                    else "attribute lookup %s on %s failed" % (name, module_name))
        found = getattr(found, part)
    return None if found is value else "it's not the same object as %s.%s" % (module_name, name)


def locate(value: object, name: str) -> tuple:
    """Its module and its qualified name."""
    if value is encode:
        return "_codecs", "encode"
    name = name or getattr(value, "__qualname__", None) or value.__name__
    if "<locals>" in name.split("."):
        raise (PicklingError("Can't pickle local object %r" % (value,)) if DETAILED
               else AttributeError(_rules.get("local_object_error") % name))
    module = "builtins" if value is Ellipsis or value is NotImplemented else getattr(value, "__module__", None)
    module = module or "__main__"
    complaint = _complaint(value, module, name)
    if complaint:
        raise PicklingError("Can't pickle %r: %s" % (value, complaint))
    return module, name
