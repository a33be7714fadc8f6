"""inspect: the state of frames, generators and closures. Its other parts are imported when they are asked for."""
import sys
from collections import namedtuple

import _rules
from _frames import has_started, parameters_of, variables_of
from _inspect_kinds import isasyncgen, iscode, isfunction, isgenerator, ismethod

_PARTS = {
    "_inspect_kinds": """isabstract isasyncgenfunction isawaitable isbuiltin isclass iscoroutine iscoroutinefunction
        isdatadescriptor isframe isgeneratorfunction isgetsetdescriptor ismemberdescriptor ismethoddescriptor
        ismethodwrapper ismodule isroutine istraceback markcoroutinefunction unwrap""",
    "_inspect_members": "cleandoc getattr_static getdoc getmembers getmembers_static getmodule getmro",
    "_inspect_parameters": "BoundArguments Parameter Signature _ParameterKind _empty formatannotation",
    "_inspect_callables": "FullArgSpec get_annotations getcallargs getfullargspec signature",
    "_inspect_source": "getfile getsource getsourcefile getsourcelines",
    "_inspect_stack": "FrameInfo Traceback getframeinfo getinnerframes getlineno getouterframes stack trace",
}
_STATES = [prefix + state for prefix in ("GEN_", "CORO_", "AGEN_")
           for state in ("CREATED", "RUNNING", "SUSPENDED", "CLOSED")]
globals().update(zip(_STATES, _STATES))
Arguments = namedtuple("Arguments", "args varargs " + _rules.get("keywords_field_name"), module=__name__)
ArgInfo = namedtuple("ArgInfo", "args varargs keywords locals", module=__name__)
ArgSpec = namedtuple("ArgSpec", "args varargs keywords defaults", module=__name__)
ClosureVars = namedtuple("ClosureVars", "nonlocals globals builtins unbound", module=__name__)


def _define_late(name: str) -> object:
    for part, names in _PARTS.items():
        if name in names.split() and not (name == "getcallargs" and _rules.get("inspect_lacks_signatures")):
            return getattr(__import__(part), name)
    return None


def currentframe() -> object:
    return sys._getframe(1)


if _rules.get("currentframe_is_built_in"):
    currentframe = sys._getframe  # noqa: F811


def getargs(co: object) -> tuple:
    if not iscode(co):
        raise TypeError("%r is not a code object" % (co,))
    if parameters_of(co) is None:
        _rules.unsupported("the parameters of a function of the standard library")
    _, has_rest, has_keywords = parameters_of(co)
    count, names = co.co_argcount + getattr(co, "co_kwonlyargcount", 0), co.co_varnames
    return Arguments(list(names[:count]), names[count] if has_rest else None,
                     names[count + has_rest] if has_keywords else None)


def getargvalues(frame: object) -> tuple:
    return ArgInfo(*getargs(frame.f_code) + (frame.f_locals,))


def getargspec(func: object) -> tuple:
    function = func.__func__ if ismethod(func) else func
    if not _rules.get("inspect_lacks_signatures") or not isfunction(function):
        _rules.unsupported("inspect.getargspec, except of a function on 2.x")
    return ArgSpec(*getargs(function.__code__) + (function.__defaults__,))


def _state(prefix: str, subject: object, running: bool, frame: object) -> str:
    state = "RUNNING" if running else "CLOSED" if frame is None else "SUSPENDED" if has_started(subject) else "CREATED"
    return globals()[prefix + state]


def getgeneratorstate(generator: object) -> str:
    return _state("GEN_", generator, generator.gi_running, generator.gi_frame)


def getcoroutinestate(coroutine: object) -> str:
    return _state("CORO_", coroutine, coroutine.cr_running, coroutine.cr_frame)


def getasyncgenstate(agen: object) -> str:
    return _state("AGEN_", agen, agen.ag_running, agen.ag_frame)


def _read_through(name: str) -> object:
    return lambda self, *arguments: getattr(variables_of(self._frame), name)(*arguments)


def _listed(name: str) -> object:
    return lambda self: [item for item in getattr(variables_of(self._frame), name)()]


class FrameLocalsProxy(object):
    """What a function frame's f_locals is from 3.13: a view that keeps no variable alive."""

    def __init__(self, frame: object) -> None:
        self._frame = frame

    __getitem__, __contains__, __len__, __eq__, __repr__, get, copy = map(
        _read_through, ("__getitem__", "__contains__", "__len__", "__eq__", "__repr__", "get", "copy"))
    keys, values, items = map(_listed, ("keys", "values", "items"))

    def __iter__(self) -> object:
        return iter(self.keys())

    def __setitem__(self, name: str, value: object) -> None:
        _rules.unsupported("assigning through f_locals")


def getgeneratorlocals(generator: object) -> dict:
    if not isgenerator(generator):
        raise TypeError("%r is not a Python generator" % (generator,))
    return {} if generator.gi_frame is None else generator.gi_frame.f_locals


def getcoroutinelocals(coroutine: object) -> dict:
    return {} if getattr(coroutine, "cr_frame", None) is None else coroutine.cr_frame.f_locals


def getasyncgenlocals(agen: object) -> dict:
    if not isasyncgen(agen):
        raise TypeError("%r is not a Python async generator" % (agen,))
    return {} if agen.ag_frame is None else agen.ag_frame.f_locals


def getclosurevars(func: object) -> tuple:
    function = func.__func__ if ismethod(func) else func
    if not isfunction(function):
        raise TypeError("%r is not a Python function" % (function,))
    cells = zip(function.__code__.co_freevars, function.__closure__ or ())
    others = _rules.placeholder("the global names of inspect.getclosurevars")
    return ClosureVars({name: cell.cell_contents for name, cell in cells}, others, others, others)
