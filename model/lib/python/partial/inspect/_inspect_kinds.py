"""What kind of object something is."""
import sys
import types

import _rules
from _frames import code_kind, is_awaitable

__name__ = "inspect"
_KEYWORDS = """False None True and as assert async await break class continue def del elif else except finally for from
global if import in is lambda nonlocal not or pass raise return try while with yield""".split()
_is_coroutine_mark = object()


def is_keyword(name: str) -> bool:
    return name in _KEYWORDS


def _test_for(*kinds: type) -> object:
    return lambda object: isinstance(object, kinds)


isasyncgen = _test_for(types.AsyncGeneratorType)
isbuiltin = _test_for(types.BuiltinFunctionType)
isclass = _test_for(type, types.ClassType)
iscode = _test_for(types.CodeType)
iscoroutine = _test_for(types.CoroutineType)
isframe = _test_for(types.FrameType)
isfunction = _test_for(types.FunctionType)
isgenerator = _test_for(types.GeneratorType)
isgetsetdescriptor = _test_for(types.GetSetDescriptorType)
ismemberdescriptor = _test_for(types.MemberDescriptorType)
ismethod = _test_for(types.MethodType)
ismethodwrapper = _test_for(types.MethodWrapperType)
ismodule = _test_for(types.ModuleType)
istraceback = _test_for(types.TracebackType)


def is_partial(obj: object) -> bool:
    functools = sys.modules.get("functools")
    return functools is not None and isinstance(obj, functools.partial)


def _underlying(function: object) -> object:
    while ismethod(function):
        function = function.__func__
    while is_partial(function) and _rules.get("inspect_sees_through_partials"):
        function = function.func
    return function


def _test_for_code(yields: bool, awaits: bool) -> object:
    def test(obj: object) -> bool:
        function = _underlying(obj)
        if awaits and not yields and getattr(function, "_is_coroutine_marker", None) is _is_coroutine_mark:
            return True
        return isfunction(function) and code_kind(function.__code__) == (yields, awaits)
    return test


isasyncgenfunction = _test_for_code(True, True)
iscoroutinefunction = _test_for_code(False, True)
isgeneratorfunction = _test_for_code(True, False)


def markcoroutinefunction(func: object) -> object:
    function = getattr(func, "__func__", func)
    function._is_coroutine_marker = _is_coroutine_mark
    return function


def isawaitable(object: object) -> bool:
    from collections.abc import Awaitable
    return is_awaitable(object) or isinstance(object, Awaitable)


def _is_descriptor_with(value: object, method: str) -> bool:
    return not (isclass(value) or ismethod(value) or isfunction(value)) and hasattr(type(value), method)


def isdatadescriptor(object: object) -> bool:
    if _rules.get("inspect_sees_through_partials"):
        return _is_descriptor_with(object, "__set__") or _is_descriptor_with(object, "__delete__")
    return _is_descriptor_with(object, "__set__") and _is_descriptor_with(object, "__get__")


def ismethoddescriptor(object: object) -> bool:
    if _rules.get("method_descriptors_cannot_delete") and _is_descriptor_with(object, "__delete__"):
        return False
    if is_partial(object):
        return _rules.get("partials_are_method_descriptors")
    return _is_descriptor_with(object, "__get__") and not _is_descriptor_with(object, "__set__")


def isroutine(object: object) -> bool:
    if ismethodwrapper(object):
        return _rules.get("method_wrappers_are_routines")
    return isbuiltin(object) or isfunction(object) or ismethod(object) or ismethoddescriptor(object)


def isabstract(object: object) -> bool:
    return isinstance(object, type) and bool(getattr(object, "__abstractmethods__", ()))


def unwrap(func: object, *, stop: object = None) -> object:
    passed = [func]
    while not isinstance(func, type) and hasattr(func, "__wrapped__") and not (stop and stop(func)):
        func = func.__wrapped__
        if any([func is each for each in passed]) or len(passed) >= sys.getrecursionlimit():
            raise ValueError("wrapper loop when unwrapping %r" % (passed[0],))
        passed.append(func)
    return func
