"""Mocks: their attributes, their children, and what a call does."""
import _mock_assertions as assertions
import _rules
from _mock_calls import DEFAULT, DELETED, _Call, _CallList
from _mock_specs import coroutine_names, is_name_list, refuse_coroutine, signature_of

__name__ = "unittest.mock"


def dunders(words: str) -> frozenset:
    return frozenset(["__%s__" % word for word in words.split()])


_OPERATORS = "add sub mul matmul truediv floordiv mod lshift rshift and xor or pow".split()
PRESET_MAGICS = dunders("""lt le gt ge eq ne getitem setitem delitem len contains iter hash str sizeof enter exit divmod
    rdivmod neg pos abs invert complex int float index trunc floor ceil bool next """ + " ".join(
    [side + word for word in _OPERATORS for side in ("", "i", "r")] + [_rules.get("mock_varying_magics")]))
_MAGICS = PRESET_MAGICS | dunders("""get set delete reversed missing reduce reduce_ex getinitargs getnewargs getstate
    setstate getformat repr dir subclasses format getnewargs_ex""")
_FORBIDDEN = dunders("getattr setattr init new prepare instancecheck subclasscheck del")
_SETTINGS = frozenset("""return_value side_effect called call_count call_args call_args_list mock_calls
    _mock_return_value _mock_side_effect _mock_parent _mock_new_parent _mock_name _mock_new_name""".split())
_ASSERTIONS = "any_call called called_once called_once_with called_with has_calls not_called".split()
_TYPOS = tuple(_rules.get("mock_assertion_prefixes").split())
_INTERNALS = ("_mock_", "_spec_", "_format_mock_", "_extract_mock_", "_execute_mock_", "_increment_mock_",
              "_calls_repr", "_call_matcher", "_get_call_signature_")
_COUNTS_LIST = _rules.get("mock_count_follows_call_list")


def is_mock(value: object) -> bool:
    return issubclass(type(value), NonCallableMock)


def is_dunder(name: str) -> bool:
    return len(name) >= 4 and name.startswith("__") and name.endswith("__")


def _is_exception(value: object) -> bool:
    return isinstance(value, BaseException) or (isinstance(value, type) and issubclass(value, BaseException))


def _lineage(mock: object) -> list:
    found = []
    while mock is not None:
        found.append(mock)
        mock = mock._mock_new_parent
    return found


def path_of(mock: object) -> str:
    *below, root = _lineage(mock)
    steps = [each._mock_new_name for each in reversed(below)]
    return (root._mock_name or "mock") + "".join([step if step == "()" else "." + step for step in steps])


def _adopt(parent: object, value: object, step: str, is_method: bool = False) -> bool:
    """A mock that has no name or parent yet becomes a child of the one that it is given to."""
    if not is_mock(value) or value._mock_name or value._mock_new_name or value._mock_parent is not None:
        return False
    if value._mock_new_parent is not None or any([each is value for each in _lineage(parent)]):
        return False
    value._mock_new_parent, value._mock_new_name = parent, step
    if is_method:
        value._mock_parent, value._mock_name = parent, step
    return True


def _reject_false_assertion(mock: object, name: str) -> None:
    if mock._mock_unsafe or (mock._mock_methods and _rules.get("mock_spec_may_name_assertions")):
        return
    if name.startswith(_TYPOS) or (name in _ASSERTIONS and _rules.get("mock_denies_bare_assertions")):
        wording = _rules.get("mock_false_assertion_error")
        raise AttributeError(wording.replace("NAME", repr(name)) if wording else name)


def _set_magic(mock: object, name: str, value: object) -> object:
    """Puts it in the mock's own class, and returns what the instance is to hold."""
    if is_mock(value):
        _adopt(mock, value, name)
        setattr(type(mock), name, value)
        mock._mock_children[name] = value
        return value
    setattr(type(mock), name, _as_method(name, value))
    return lambda *args, **kwargs: value(mock, *args, **kwargs)


def _as_method(name: str, function: object) -> object:
    def method(self: object, /, *args: object, **kwargs: object) -> object:
        return function(self, *args, **kwargs)

    method.__name__ = name
    return method


def _forget_calls(mock: object) -> None:
    mock.__dict__.update(_mock_called=False, _mock_call_args=None, _mock_call_count=0, _mock_call_args_list=_CallList(),
                         _mock_mock_calls=_CallList(), method_calls=_CallList())


def _stored(name: str) -> property:
    def write(mock: object, value: object) -> None:
        mock.__dict__[name] = value

    return property(lambda mock: getattr(mock, name), write)


class Base:
    _mock_return_value, _mock_side_effect = DEFAULT, None

    def __init__(self, /, *args: object, **kwargs: object) -> None:
        pass


class NonCallableMock(Base):
    def __new__(cls, /, *args: object, **kwargs: object) -> object:
        return object.__new__(type(cls.__name__, (cls,), {"__doc__": cls.__doc__}))

    def __init__(self, spec: object = None, wraps: object = None, name: str = None, spec_set: object = None,
                 parent: object = None, _new_name: str = "", _new_parent: object = None, unsafe: bool = False,
                 **kwargs: object) -> None:
        self.__dict__.update(_mock_parent=parent, _mock_name=name, _mock_new_name=_new_name,
                             _mock_new_parent=parent if _new_parent is None else _new_parent, _mock_sealed=False)
        if spec_set is not None:
            spec, spec_set = spec_set, True
        NonCallableMock.mock_add_spec(self, spec, spec_set)
        self.__dict__.update(_mock_children={}, _mock_wraps=wraps, _mock_delegate=None)
        _forget_calls(self)
        self.__dict__["_mock_unsafe"] = unsafe
        if kwargs:
            self.configure_mock(**kwargs)
        super(NonCallableMock, self).__init__(spec, wraps, name, spec_set, parent, None)

    def mock_add_spec(self, spec: object, spec_set: bool = False) -> None:
        cls, signature, names, coroutines = None, None, spec, []
        if is_mock(spec):
            _rules.unsupported("a mock as the spec of another")
        if spec is not None and not is_name_list(spec):
            _rules.doubt()
            refuse_coroutine(spec)
            cls, signature, names = spec if isinstance(spec, type) else type(spec), signature_of(spec), dir(spec)
            coroutines = coroutine_names(spec, names)
        self.__dict__.update(_spec_class=cls, _spec_set=spec_set, _spec_signature=signature, _mock_methods=names,
                             _spec_asyncs=coroutines)

    def attach_mock(self, mock: object, attribute: str) -> None:
        mock._mock_parent = mock._mock_new_parent = mock._mock_new_name = None
        mock._mock_name = ""
        setattr(self, attribute, mock)

    def configure_mock(self, /, **kwargs: object) -> None:
        for path in sorted(kwargs, key=lambda path: path.count(".")):
            *steps, name = path.split(".")
            owner = self
            for step in steps:
                owner = getattr(owner, step)
            setattr(owner, name, kwargs[path])

    def reset_mock(self, visited: list = None, *, return_value: bool = False, side_effect: bool = False) -> None:
        visited = [] if visited is None else visited
        if id(self) in visited:
            return
        visited.append(id(self))
        _forget_calls(self)
        if return_value:
            self._mock_return_value = DEFAULT
        if side_effect:
            self._mock_side_effect = None
        if not _rules.get("mock_reset_options_reach_children"):
            return_value = side_effect = False
        for child in self._mock_children.values():
            if child is not DELETED:
                child.reset_mock(visited, return_value=return_value, side_effect=side_effect)
        if is_mock(self._mock_return_value):
            self._mock_return_value.reset_mock(visited)

    called, call_count, call_args = _stored("_mock_called"), _stored("_mock_call_count"), _stored("_mock_call_args")
    call_args_list, mock_calls = _stored("_mock_call_args_list"), _stored("_mock_mock_calls")

    @property
    def return_value(self) -> object:
        if self._mock_return_value is not DEFAULT:
            return self._mock_return_value
        if self._mock_wraps is not None and _rules.get("wrapping_mock_has_no_default_result"):
            _rules.caveat("patch_release", "In early patch releases of 3.11 and 3.12, reading the return_value of a "
                          "mock that wraps something makes a mock, which later calls return.")
        else:
            self.return_value = self._get_child_mock(_new_parent=self, _new_name="()")
        return self._mock_return_value

    @return_value.setter
    def return_value(self, value: object) -> None:
        self._mock_return_value = value
        _adopt(self, value, "()")

    @property
    def side_effect(self) -> object:
        return self._mock_side_effect

    @side_effect.setter
    def side_effect(self, value: object) -> None:
        if value is not None and not _is_exception(value) and not callable(value):
            try:
                value = iter(value)
            except TypeError:
                pass
        self._mock_side_effect = value

    @property
    def __class__(self) -> type:
        return type(self) if self._spec_class is None else self._spec_class

    def _get_child_mock(self, /, **kwargs: object) -> object:
        if kwargs.get("_new_name") in self._spec_asyncs:
            _rules.unsupported("unittest.mock.AsyncMock")
        if issubclass(type(self), CallableMixin):
            return type(self).__mro__[1](**kwargs)
        from _mock_magic import MagicMock, NonCallableMagicMock
        return (MagicMock if issubclass(type(self), NonCallableMagicMock) else Mock)(**kwargs)

    def __getattr__(self, name: str) -> object:
        if name in ("_mock_methods", "_mock_unsafe"):
            raise AttributeError(name)
        allowed = self._mock_methods
        if name.startswith(_INTERNALS) or name == "_lock":
            _rules.unsupported("a mock's " + name)
        if allowed is not None and (name not in allowed or name in _MAGICS):
            raise AttributeError("Mock object has no attribute %r" % name)
        if allowed is None and is_dunder(name):
            raise AttributeError(name)
        _reject_false_assertion(self, name)
        if name not in self._mock_children:
            wrapped = None if self._mock_wraps is None else getattr(self._mock_wraps, name)
            self._mock_children[name] = self._get_child_mock(parent=self, name=name, wraps=wrapped, _new_name=name,
                                                             _new_parent=self)
        if self._mock_children[name] is DELETED:
            raise AttributeError(name)
        return self._mock_children[name]

    def __setattr__(self, name: str, value: object) -> None:
        if name not in _SETTINGS:
            is_foreign = self._mock_methods is not None and name not in self._mock_methods
            if is_foreign and (name in _MAGICS or (self._spec_set and name not in self.__dict__)):
                raise AttributeError("Mock object has no attribute '%s'" % name)
            if name in _FORBIDDEN:
                raise AttributeError("Attempting to set unsupported magic method %r." % name)
            if name in _MAGICS:
                value = _set_magic(self, name, value)
            elif name == "__class__":
                name = "_spec_class"
            elif _adopt(self, value, name, is_method=True):
                self._mock_children[name] = value
        object.__setattr__(self, name, value)

    def __delattr__(self, name: str) -> None:
        is_own = name in self.__dict__
        if name in _MAGICS and name in type(self).__dict__:
            delattr(type(self), name)
            if not is_own:
                return
        if is_own:
            object.__delattr__(self, name)
        elif self._mock_children.get(name) is DELETED:
            raise AttributeError(name)
        self._mock_children.pop(name, None)
        self._mock_children[name] = DELETED

    def __dir__(self) -> list:
        names = {name for name in dir(type(self)) if name[0] != "_"}
        names.update([name for name in self.__dict__ if not name.startswith("_") or is_dunder(name)])
        names.update([name for name, child in self._mock_children.items() if child is not DELETED])
        return sorted(names.union(self._mock_methods or ()))

    def __repr__(self) -> str:
        words, path = [type(self).__name__], path_of(self)
        if path != "mock":
            words.append("name=%r" % path)
        if self._spec_class is not None:
            words.append("%s=%r" % ("spec_set" if self._spec_set else "spec", self._spec_class.__name__))
        return "<%s id='%s'>" % (" ".join(words), id(self))


for _name in _ASSERTIONS:
    _method = getattr(assertions, "assert_" + _name)
    _method.__qualname__ = "NonCallableMock.assert_" + _name
    setattr(NonCallableMock, "assert_" + _name, _method)


def _record(mock: object, args: tuple, kwargs: dict) -> None:
    """Every ancestor lists the call too, and so keeps its arguments alive."""
    state, made = mock.__dict__, _Call((args, kwargs), two=True)
    state["_mock_called"], state["_mock_call_args"] = True, made
    mock._mock_call_args_list.append(made)
    state["_mock_call_count"] = len(mock._mock_call_args_list) if _COUNTS_LIST else mock._mock_call_count + 1
    mock._mock_mock_calls.append(_Call(("", args, kwargs)))
    path, method, is_method = "", "", True
    while mock._mock_new_parent is not None:
        is_method = is_method and mock._mock_parent is not None
        if is_method:
            method = mock._mock_name + ("." + method if method else "")
            mock._mock_new_parent.method_calls.append(_Call((method, args, kwargs)))
        path = mock._mock_new_name + ("." if path and not path.startswith("()") else "") + path
        mock = mock._mock_new_parent
        mock._mock_mock_calls.append(_Call((path, args, kwargs)))


def _effect_of(effect: object, args: tuple, kwargs: dict) -> object:
    if callable(effect) and not _is_exception(effect):
        return effect(*args, **kwargs)
    outcome = effect if _is_exception(effect) else next(effect)
    if _is_exception(outcome):
        raise outcome
    return outcome


class CallableMixin(Base):
    def __init__(self, spec: object = None, side_effect: object = None, return_value: object = DEFAULT,
                 wraps: object = None, name: str = None, spec_set: object = None, **kwargs: object) -> None:
        self.__dict__["_mock_return_value"] = return_value
        super().__init__(spec, wraps, name, spec_set, **kwargs)
        self.side_effect = side_effect

    def __call__(self, /, *args: object, **kwargs: object) -> object:
        _record(self, args, kwargs)
        effect = self.side_effect
        outcome = DEFAULT if effect is None else _effect_of(effect, args, kwargs)
        if outcome is not DEFAULT:
            return outcome
        if self._mock_return_value is DEFAULT and self._mock_wraps is not None:
            return self._mock_wraps(*args, **kwargs)
        return self.return_value


class Mock(CallableMixin, NonCallableMock):
    pass
