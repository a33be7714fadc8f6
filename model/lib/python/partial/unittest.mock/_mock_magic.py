"""Mocks that come with special methods."""
import _rules
from _mock_calls import DEFAULT
from _mock_objects import PRESET_MAGICS, Base, Mock, NonCallableMock, dunders, is_dunder, path_of

__name__ = "unittest.mock"
_ASYNCHRONOUS = dunders("aiter aenter aexit anext")
_RESULTS = dict.fromkeys(dunders("lt gt le ge"), NotImplemented)
_RESULTS.update(__int__=1, __index__=1, __float__=1.0, __complex__=1j, __bool__=True, __len__=0, __contains__=False,
                __exit__=False)


def _default_effect(mock: object, name: str) -> object:
    def compare(other: object) -> object:
        if getattr(mock, name)._mock_return_value is not DEFAULT:
            return DEFAULT
        return name == "__eq__" if mock is other else NotImplemented

    def iterate() -> object:
        given = mock.__iter__._mock_return_value
        return iter([] if given is DEFAULT else given)

    return iterate if name == "__iter__" else compare


class MagicProxy(Base):
    """Waits in the mock's class, and refers back to the mock: only the collector frees the two."""

    def __init__(self, name: str, parent: object) -> None:
        self.name = name
        self.parent = parent

    def __get__(self, instance: object, owner: type = None) -> object:
        name, mock = self.name, self.parent
        if name in _ASYNCHRONOUS:
            _rules.unsupported("a MagicMock's " + name)
        method = mock._get_child_mock(name=name, _new_name=name, _new_parent=mock)
        setattr(mock, name, method)
        if name in _RESULTS:
            method.return_value = _RESULTS[name]
        elif name in ("__hash__", "__str__", "__sizeof__"):
            method.return_value = getattr(object, name)(mock)
        elif name == "__fspath__":
            method.return_value = "%s/%s/%s" % (type(mock).__name__, path_of(mock), id(mock))
        elif name in ("__eq__", "__ne__", "__iter__"):
            method.side_effect = _default_effect(mock, name)
        return method


def _fit_magics(mock: object) -> None:
    cls, allowed = type(mock), mock.__dict__.get("_mock_methods")
    wanted, present = PRESET_MAGICS if allowed is None else PRESET_MAGICS.intersection(allowed), set(cls.__dict__)
    for name in (PRESET_MAGICS - wanted) & present:
        delattr(mock, name)
    for name in wanted - present:
        setattr(cls, name, MagicProxy(name, mock))


class MagicMixin(Base):
    def __init__(self, /, *args: object, **kwargs: object) -> None:
        _fit_magics(self)  # the keywords may configure them
        super().__init__(*args, **kwargs)
        _fit_magics(self)

    def mock_add_spec(self, spec: object, spec_set: bool = False) -> None:
        super().mock_add_spec(spec, spec_set)
        _fit_magics(self)


class NonCallableMagicMock(MagicMixin, NonCallableMock):
    pass


class MagicMock(MagicMixin, Mock):
    def reset_mock(self, visited: list = None, *, return_value: bool = False, side_effect: bool = False) -> None:
        is_spared = _rules.get("mock_reset_spares_magic_results") and is_dunder(self._mock_name or "")
        super().reset_mock(visited, return_value=return_value and not is_spared, side_effect=side_effect)


class PropertyMock(Mock):
    def _get_child_mock(self, /, **kwargs: object) -> MagicMock:
        return MagicMock(**kwargs)

    def __get__(self, instance: object, owner: type = None) -> object:
        return self()

    def __set__(self, instance: object, value: object) -> None:
        self(value)
