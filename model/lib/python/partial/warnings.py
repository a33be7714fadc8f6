"""Warnings, and the filters that decide what becomes of each."""
# CPython has this in C
import sys

import _rules
from _frames import program_frame
from _reports import source_line

_SETTINGS = ("filters", "defaultaction", "showwarning", "formatwarning")
_ACTIONS = ("error", "ignore", "always", "default", "module", "once")
_HIDDEN = [DeprecationWarning] * _rules.get("deprecations_are_hidden") + [PendingDeprecationWarning, ImportWarning]
filters = [("ignore", None, category, None, 0) for category in _HIDDEN]
if _rules.get("deprecations_show_in_main"):
    filters.insert(0, ("default", None, DeprecationWarning, "__main__", 0))
    filters.append(("ignore", None, ResourceWarning, None, 0))  # noqa: F821
else:
    filters.append(("ignore", None, BytesWarning, None, 0))
defaultaction = "default"
_version = 0  # a module forgets what it has warned of whenever the filters change
_log = None


def _note_watching() -> None:
    _rules.caveat("own_warnings", "CPython and its library issue more warnings of their own than pymemd does, "
                                  "such as a DeprecationWarning or a ResourceWarning.")


def _filters_changed() -> None:
    global _version
    _version += 1


def _add_filter(entry: tuple, append: bool) -> None:
    if entry[0] not in _ACTIONS or not (isinstance(entry[2], type) and issubclass(entry[2], Warning)):
        _rules.unsupported("this filter of warnings")
    if entry[0] == "error" and entry[2].__module__ == Warning.__module__ and entry[2] is not UserWarning:
        _note_watching()
    if entry in filters and not append:
        filters.remove(entry)
    if entry not in filters:
        filters.insert(len(filters) if append else 0, entry)
    _filters_changed()


def simplefilter(action: str, category: type = Warning, lineno: int = 0, append: bool = False) -> None:
    _add_filter((action, None, category, None, lineno), append)


def _pattern(source: str, ignores_case: bool) -> object:
    if not source:
        return None
    import re
    return re.compile(source, re.IGNORECASE if ignores_case else 0)


def filterwarnings(action: str, message: str = "", category: type = Warning, module: str = "", lineno: int = 0,
                   append: bool = False) -> None:
    _add_filter((action, _pattern(message, True), category, _pattern(module, False), lineno), append)


def resetwarnings() -> None:
    del filters[:]
    _filters_changed()


def _matches(pattern: object, text: str) -> bool:
    return pattern is None or (pattern == text if isinstance(pattern, str) else pattern.match(text))


def _action_for(text: str, category: type, module: str, line: int) -> str:
    for action, message, kind, place, lineno in filters:
        if _matches(message, text) and issubclass(category, kind) and _matches(place, module) and lineno in (0, line):
            return action
    return defaultaction


class WarningMessage(object):
    def __init__(self, message: Warning, category: type, filename: str, lineno: int, file: object = None,
                 line: str = None, source: object = None) -> None:
        self.message, self.category, self.filename, self.lineno = message, category, filename, lineno
        self.file, self.line, self.source = file, line, source

    def __str__(self) -> str:
        return (f"{{message : {self.message!r}, category : {self.category.__name__!r}, filename : {self.filename!r}, "
                f"lineno : {self.lineno}, line : {self.line!r}}}")


def formatwarning(message: object, category: type, filename: str, lineno: int, line: str = None) -> str:
    line = source_line(filename, lineno) if line is None else line
    return f"{filename}:{lineno}: {category.__name__}: {message}\n" + (f"  {line.strip()}\n" if line else "")


def showwarning(message: object, category: type, filename: str, lineno: int, file: object = None,
                line: str = None) -> None:
    (file or sys.stderr).write(formatwarning(message, category, filename, lineno, line))


_usual_show = showwarning


def _is_repeated(registry: dict, action: str, text: str, category: type, lineno: int) -> bool:
    """Notes the warning as well."""
    if action == "always":
        return False
    registry[text, category, lineno] = True
    wider = {"once": (text, category), "module": (text, category, 0)}.get(action)
    if wider is None or wider in registry:
        return wider is not None
    registry[wider] = True
    return False


def warn_explicit(message: object, category: type, filename: str, lineno: int, module: str = None,
                  registry: dict = None, module_globals: dict = None, source: object = None) -> None:
    text, registry = str(message), {} if registry is None else registry
    message = message if isinstance(message, Warning) else category(message)
    category = type(message)
    if _rules.get("warnings_forget_on_change") and registry.get("version") != _version:
        registry.clear()
        registry["version"] = _version
    if registry.get((text, category, lineno)):
        return
    action = _action_for(text, category, module or filename.rpartition(".py")[0] or filename, lineno)
    if action == "error":
        raise message
    if action == "ignore" or _is_repeated(registry, action, text, category, lineno):
        return
    if showwarning is not _usual_show:
        _note_watching()
    if _log is not None and showwarning is _usual_show:
        _log.append(WarningMessage(message, category, filename, lineno, source=source))
    else:
        showwarning(message, category, filename, lineno, None, None)


def warn(message: object, category: type = None, stacklevel: int = 1, source: object = None) -> None:
    category = type(message) if isinstance(message, Warning) else UserWarning if category is None else category
    if not (isinstance(category, type) and issubclass(category, Warning)):
        _rules.unsupported("a category that is not a Warning")
    frame = program_frame(stacklevel)
    if frame is None:
        return warn_explicit(message, category, *_OUTERMOST, "sys", _outermost_registry, None, source)
    names = frame.f_globals
    warn_explicit(message, category, frame.f_code.co_filename, frame.f_lineno, names.get("__name__", "<string>"),
                  names.setdefault("__warningregistry__", {}), None, source)


_OUTERMOST, _outermost_registry = (_rules.get("file_of_no_frame"), _rules.get("line_of_no_frame")), {}
warn, warn_explicit = _rules.built_in(warn, "_warnings"), _rules.built_in(warn_explicit, "_warnings")


class catch_warnings(object):
    def __init__(self, *, record: bool = False, **options: object) -> None:
        if "module" in options or (options and not _rules.get("catch_warnings_takes_filter")):
            _rules.unsupported("these options of warnings.catch_warnings")
        self._record, self._filter, self._saved = record, options, None

    def __enter__(self) -> list:
        global filters, showwarning, _log
        if self._saved is not None:
            _rules.unsupported("entering catch_warnings twice")
        self._saved, filters = (filters, showwarning, _log), list(filters)
        _filters_changed()
        if self._filter.get("action") is not None:
            simplefilter(**self._filter)
        if self._record:
            _note_watching()
            showwarning, _log = _usual_show, []
        return _log if self._record else None

    def __exit__(self, *details: object) -> None:
        global filters, showwarning, _log
        filters, showwarning, _log = self._saved
        _filters_changed()
