"""Replacing an attribute, or the items of a dict, for a while."""
import builtins
import sys
from types import ModuleType

import _rules
from _frames import compile_program
from _mock_calls import DEFAULT
from _mock_magic import MagicMock, NonCallableMagicMock
from _mock_objects import NonCallableMock, is_mock
from _mock_specs import is_name_list, refuse_coroutine
from _options import refuse_options

__name__ = "unittest.mock"
_NEVER_ABSENT = ("__doc__", "__module__", "__defaults__", "__annotations__", "__kwdefaults__")
_started = []
# A standard module keeps what the program assigns to it apart from its own globals, so a patch must act as the program.
_as_program = eval(compile_program("lambda function, *args: function(*args)", True), {})


def _find(path: str) -> object:
    from importlib import import_module
    refuse_options("patch", not all([step.isidentifier() for step in path.split(".")]))
    walked, *steps = path.split(".")
    found, prefers_modules = import_module(walked), _rules.get("patch_prefers_modules")
    for step in steps:
        walked += "." + step
        if not _as_program(hasattr, found, step):
            try:
                import_module(walked)
            except ImportError:
                if not prefers_modules:
                    raise
        is_module = prefers_modules and walked in sys.modules
        found = sys.modules[walked] if is_module else _as_program(getattr, found, step)
    return found


def _wrapping(function: object) -> object:
    from functools import wraps

    from _inspect_kinds import iscoroutinefunction
    if isinstance(function, type) or iscoroutinefunction(function):
        _rules.unsupported("a patch that decorates a class or a coroutine function")
    return wraps(function)


def _call_patched(patches: list, function: object, args: tuple, kwargs: dict) -> object:
    if not patches:
        return function(*args, **kwargs)
    with patches[0] as given:
        return _call_patched(patches[1:], function, args + (given,) * (patches[0].new is DEFAULT), kwargs)


def _can_call(spec: object, as_instance: bool) -> bool:
    if is_name_list(spec):
        return "__call__" in spec
    if as_instance and isinstance(spec, type):
        return any([vars(base).get("__call__") is not None for base in spec.__mro__])
    return callable(spec)


def _make_mock(patcher: object, original: object) -> object:
    spec, is_strict = patcher.spec, patcher.spec_set is not None
    if spec is None:
        spec = patcher.spec_set
    if spec is not None and original is DEFAULT:
        raise TypeError("Can't use 'spec' with create=True")
    if patcher.spec is None and patcher.new_callable is None and not is_mock(original):
        refuse_coroutine(original)
    spec = original if spec is True else spec
    make = patcher.new_callable or (MagicMock if spec is None or _can_call(spec, False) else NonCallableMagicMock)
    options = {} if spec is None else {"spec_set" if is_strict else "spec": spec}
    options.update(patcher.kwargs)
    is_named = isinstance(make, type) and issubclass(make, NonCallableMock)
    made = make(**{"name": patcher.attribute, **options}) if is_named else make(**options)
    if spec is not None and isinstance(original, type) and is_mock(made):
        options.pop("name", None)
        make = make if is_name_list(spec) or _can_call(spec, True) else NonCallableMagicMock
        made.return_value = make(_new_parent=made, _new_name="()", **options)
    return made


class _patch:
    def __init__(self, getter: object, attribute: str, new: object = DEFAULT, spec: object = None, create: bool = False,
                 spec_set: object = None, autospec: object = None, new_callable: object = None,
                 **kwargs: object) -> None:
        if new_callable is not None and new is not DEFAULT:
            raise ValueError("Cannot use 'new' and 'new_callable' together")
        self.spec, self.spec_set = [None if each is False else each for each in (spec, spec_set)]
        has_two_specs = self.spec is not None and self.spec_set is not None and spec_set is not True
        refuse_options("patch", autospec is not None or has_two_specs or is_mock(spec) or is_mock(spec_set))
        refuse_options("patch", {"unsafe", "autospect", "auto_spec", "set_spec"}.intersection(kwargs))
        self.getter, self.attribute, self.new, self.new_callable = getter, attribute, new, new_callable
        self.create, self.kwargs = create, kwargs

    def __call__(self, function: object) -> object:
        def patched(*args: object, **kwargs: object) -> object:
            return _call_patched(patched.patchings, function, args, kwargs)

        if hasattr(function, "patchings"):
            function.patchings.append(self)
            return function
        _wrapping(function)(patched).patchings = [self]
        return patched

    def get_original(self) -> tuple:
        target, name = self.getter(), self.attribute
        if isinstance(target, ModuleType):
            self.create = self.create or (not name.startswith("_") and hasattr(builtins, name))
            if "__getattr__" in vars(target):
                _rules.unsupported("patching a module that has __getattr__")
            if _as_program(hasattr, target, name):
                return _as_program(getattr, target, name), True
        elif name in getattr(target, "__dict__", ()):
            return target.__dict__[name], True
        original = _as_program(getattr, target, name, DEFAULT)
        if original is DEFAULT and not self.create:
            raise AttributeError("%s does not have the attribute %r" % (target, name))
        return original, False

    def __enter__(self) -> object:
        if "is_local" in self.__dict__:
            _rules.unsupported("starting a patch that is already started")
        self.target = self.getter()
        original, is_local = self.get_original()
        if self.new is not DEFAULT and self.kwargs:
            raise TypeError("Can't pass kwargs to a mock we aren't creating")
        replacement = _make_mock(self, original) if self.new is DEFAULT else self.new
        self.temp_original, self.is_local = original, is_local
        try:
            _as_program(setattr, self.target, self.attribute, replacement)
        except BaseException:
            self.__exit__()
            raise
        return replacement

    def __exit__(self, *exception: object) -> bool:
        if "is_local" not in self.__dict__:
            _rules.unsupported("leaving a patch that is not started")
        target, name = self.target, self.attribute
        if not self.is_local:
            _as_program(delattr, target, name)
        if self.is_local or (not self.create and (not hasattr(target, name) or name in _NEVER_ABSENT)):
            _as_program(setattr, target, name, self.temp_original)
        del self.temp_original, self.is_local, self.target
        return False

    def start(self) -> object:
        replacement = self.__enter__()
        _started.append(self)
        return replacement

    def stop(self) -> object:
        if self in _started:
            _started.remove(self)
            return self.__exit__()
        if not _rules.get("patch_may_stop_unstarted"):
            raise RuntimeError("stop called on unstarted patcher")
        return None


def _refill(mapping: object, items: object, clears: bool) -> None:
    if clears:
        mapping.clear()
    mapping.update(items)


class _patch_dict:
    def __init__(self, in_dict: object, values: object = (), clear: bool = False, **kwargs: object) -> None:
        self.in_dict, self.values, self.clear, self._original = in_dict, dict(values, **kwargs), clear, None

    def __call__(self, function: object) -> object:
        @_wrapping(function)
        def patched(*args: object, **kwargs: object) -> object:
            with self:
                return function(*args, **kwargs)

        return patched

    def __enter__(self) -> object:
        if isinstance(self.in_dict, str):
            self.in_dict = _find(self.in_dict)
        mapping = self.in_dict
        refuse_options("patch.dict", not (hasattr(mapping, "clear") and hasattr(mapping, "update")))
        self._original = mapping.copy() if hasattr(mapping, "copy") else {key: mapping[key] for key in mapping}
        _refill(mapping, self.values, self.clear)
        return mapping if _rules.get("patch_of_dict_gives_it") else None

    def __exit__(self, *exception: object) -> bool:
        if self._original is None:
            _rules.unsupported("leaving a patch that is not started")
        _refill(self.in_dict, self._original, True)
        return False

    def start(self) -> object:
        given = self.__enter__()
        if _rules.get("patch_of_dict_is_tracked"):
            _started.append(self)
        return given

    def stop(self) -> object:
        if self in _started:
            _started.remove(self)
        elif _rules.get("patch_of_dict_is_tracked"):
            return None
        return self.__exit__()


def patch(target: str, *args: object, **kwargs: object) -> _patch:
    refuse_options("patch", not isinstance(target, str))
    if "." not in target:
        raise TypeError("Need a valid target to patch. You supplied: %r" % (target,))
    path, attribute = target.rsplit(".", 1)
    return _patch(lambda: _find(path), attribute, *args, **kwargs)


def _patch_object(target: object, attribute: str, *args: object, **kwargs: object) -> _patch:
    refuse_options("patch.object", type(target) is str)
    return _patch(lambda: target, attribute, *args, **kwargs)


def _patch_stopall() -> None:
    for each in _started[::-1]:
        each.stop()


patch.object, patch.dict, patch.stopall = _patch_object, _patch_dict, _patch_stopall
patch.multiple, patch.TEST_PREFIX = _rules.placeholder("unittest.mock.patch.multiple"), "test"
