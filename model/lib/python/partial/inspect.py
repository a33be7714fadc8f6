"""What kind of object something is, and what it holds."""
import sys
from collections import namedtuple
from types import (AsyncGeneratorType, BuiltinFunctionType, ClassType, CodeType, CoroutineType, FrameType, FunctionType,
                   GeneratorType, GetSetDescriptorType, MemberDescriptorType, MethodType, ModuleType, TracebackType)

import _rules
from _frames import code_kind, has_started, variables_of

GEN_CREATED, GEN_RUNNING, GEN_SUSPENDED, GEN_CLOSED = "GEN_CREATED", "GEN_RUNNING", "GEN_SUSPENDED", "GEN_CLOSED"
ClosureVars = namedtuple("ClosureVars", "nonlocals globals builtins unbound", module=__name__)


def _test_for(*kinds: type) -> object:
    return lambda object: isinstance(object, kinds)


def _test_for_code(yields: bool, awaits: bool) -> object:
    def test(obj: object) -> bool:
        function = obj.__func__ if ismethod(obj) else obj
        return isfunction(function) and code_kind(function.__code__) == (yields, awaits)

    return test


isasyncgenfunction = _test_for_code(True, True)
iscoroutinefunction = _test_for_code(False, True)
isgeneratorfunction = _test_for_code(True, False)
isasyncgen = _test_for(AsyncGeneratorType)
iscoroutine = _test_for(CoroutineType)
isbuiltin = _test_for(BuiltinFunctionType)
isclass = _test_for(type, ClassType)
iscode = _test_for(CodeType)
isframe = _test_for(FrameType)
isfunction = _test_for(FunctionType)
isgenerator = _test_for(GeneratorType)
isgetsetdescriptor = _test_for(GetSetDescriptorType)
ismemberdescriptor = _test_for(MemberDescriptorType)
ismethod = _test_for(MethodType)
ismodule = _test_for(ModuleType)
istraceback = _test_for(TracebackType)


def _is_descriptor_with(value: object, method: str) -> bool:
    return not (isclass(value) or ismethod(value) or isfunction(value)) and hasattr(type(value), method)


def isdatadescriptor(object: object) -> bool:
    return _is_descriptor_with(object, "__set__")


def ismethoddescriptor(object: object) -> bool:
    return _is_descriptor_with(object, "__get__") and not isdatadescriptor(object)


def isroutine(object: object) -> bool:
    if type(object).__name__ == "method-wrapper":
        return _rules.get("method_wrappers_are_routines")
    return isbuiltin(object) or isfunction(object) or ismethod(object) or ismethoddescriptor(object)


def getmro(cls: type) -> tuple:
    if not isinstance(cls, type):
        _rules.unsupported("inspect.getmro of anything but a new-style class")
    return cls.__mro__


def getmembers(object: object, predicate: object = None) -> list:
    members = []
    for name in dir(object):
        try:
            value = getattr(object, name)
        except AttributeError:
            continue
        if not predicate or predicate(value):
            members.append((name, value))
    return members


def currentframe() -> object:
    return sys._getframe(1)


def _state(subject: object, running: bool, frame: object) -> str:
    return "RUNNING" if running else "CLOSED" if frame is None else "SUSPENDED" if has_started(subject) else "CREATED"


def getgeneratorstate(generator: object) -> str:
    return globals()["GEN_" + _state(generator, generator.gi_running, generator.gi_frame)]


def getcoroutinestate(coroutine: object) -> str:
    return "CORO_" + _state(coroutine, coroutine.cr_running, coroutine.cr_frame)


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
    return {} if generator.gi_frame is None else generator.gi_frame.f_locals


def getclosurevars(func: object) -> tuple:
    function = func.__func__ if ismethod(func) else func
    cells = zip(function.__code__.co_freevars, function.__closure__ or ())
    others = _rules.placeholder("the global names of inspect.getclosurevars")
    return ClosureVars({name: cell.cell_contents for name, cell in cells}, others, others, others)
