"""The assert_ methods of a mock."""
import _rules
from _mock_calls import _Call, _CallList, spell
from _mock_specs import comparable

__name__ = "unittest.mock"
_LISTS_CALLS = _rules.get("mock_failures_list_calls")


def _name(mock: object) -> str:
    return mock._mock_name or "mock"


def _actual(text: str) -> str:
    if not _rules.get("mock_failures_align_actual"):
        return "\nActual: " + text
    _rules.caveat("patch_release", "Early patch releases of 3.11 and 3.12 do not indent `Actual:` in a mock's message.")
    return "\n  Actual: " + text


def _require_count(mock: object, count: int, expectation: str) -> None:
    if mock.call_count != count:
        listed = "\nCalls: %r." % (mock.mock_calls,) if _LISTS_CALLS and mock.mock_calls else ""
        raise AssertionError("Expected '%s' to %s. Called %s times.%s"
                             % (_name(mock), expectation, mock.call_count, listed))


def assert_not_called(self: object) -> None:
    _require_count(self, 0, "not have been called")


def assert_called(self: object) -> None:
    if self.call_count == 0:
        raise AssertionError("Expected '%s' to have been called." % (_name(self) if _LISTS_CALLS else self._mock_name))


def assert_called_once(self: object) -> None:
    _require_count(self, 1, "have been called once")


def assert_called_with(self: object, /, *args: object, **kwargs: object) -> None:
    last = self.call_args
    if last is not None and comparable(self, last) == comparable(self, _Call((args, kwargs), two=True)):
        return
    wanted, actual = spell(_name(self), args, kwargs), last and spell(_name(self), *last)
    if _LISTS_CALLS:
        raise AssertionError("expected call not found.\nExpected: " + wanted + _actual(actual or "not called."))
    raise AssertionError("Expected call: %s\n%s" % (wanted, "Actual call: " + actual if actual else "Not called"))


def assert_called_once_with(self: object, /, *args: object, **kwargs: object) -> None:
    _require_count(self, 1, "be called once")
    self.assert_called_with(*args, **kwargs)


def assert_any_call(self: object, /, *args: object, **kwargs: object) -> None:
    wanted = comparable(self, _Call((args, kwargs), two=True))
    if not any(made == wanted for made in [comparable(self, made) for made in self.call_args_list]):
        raise AssertionError(spell(_name(self), args, kwargs) + " call not found")


def _require_each(mock: object, wanted: list, made: list) -> None:
    missing = []
    for each in wanted:
        try:
            made.remove(each)
        except ValueError:
            missing.append(each)
    if missing and any([comparable(mock, each) is not each for each in missing + made]):
        _rules.unsupported("the message for missing calls of a mock whose spec has a signature")
    if missing and _LISTS_CALLS:
        raise AssertionError("%r does not contain all of %r in its call list, found %r instead"
                             % (_name(mock), tuple(missing), made))
    if missing:
        raise AssertionError("%r not all found in call list" % (tuple(missing),))


def assert_has_calls(self: object, calls: list, any_order: bool = False) -> None:
    wanted, made = [[comparable(self, each) for each in group] for group in (calls, self.mock_calls)]
    if any_order:
        _require_each(self, wanted, made)
    elif wanted not in _CallList(made):
        shows_actual = made or not _LISTS_CALLS or _rules.get("mock_failures_show_empty_list")
        actual = _actual(repr(self.mock_calls)) if shows_actual else ""
        raise AssertionError("Calls not found.\nExpected: %r%s" % (_CallList(calls), actual))
