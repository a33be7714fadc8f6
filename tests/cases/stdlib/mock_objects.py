# not: 3.11-linux32
import gc
import os
import re
import time
import weakref
from unittest import mock
from unittest.mock import ANY, DEFAULT, MagicMock, Mock, NonCallableMock, PropertyMock, call, patch, sentinel


class Shop:
    rate = 2

    def __init__(self, name="", size=0):
        self.name = name

    def price(self, count):
        return count * self.rate

    @staticmethod
    def opens():
        return 9


def show(*values):
    print(re.sub(r"id='\d+'", "id", " ".join(map(str, values))))


def attempt(function, *args, **kwargs):
    try:
        show(function(*args, **kwargs))
    except Exception as error:
        show(type(error).__name__, error)


def helper(a, b=1):
    return "real"


m = Mock()
m(1, z=2, a=3)
m.a.b(4)
m.c().d(5)()
show(m, m.a.b, m(), m.c().d, m.call_count, m.called, m.call_args, m.call_args_list, m.method_calls)
show(m.mock_calls, type(m), type(m) is type(Mock()), type(m).__mro__[1] is Mock, dir(m))
show(m.mock_calls[2:5] == call.c().d(5)().call_list(), m.a.b.call_args == ((4,),), m.a.b.call_args == call(ANY))
show(m.a.b.call_args.args, m.a.b.call_args[1], call.x.y, call.count(1), call(1) != call(2), call(1) == 1, sentinel.x)
for each in (Mock(), m, m.a.b):
    attempt(each.assert_called)
    attempt(each.assert_called_once)
    attempt(each.assert_not_called)
    attempt(each.assert_called_with, 4)
    attempt(each.assert_called_once_with, 5)
    attempt(each.assert_any_call, 1, a=ANY, z=2)
    attempt(each.assert_has_calls, [call(4)])
    attempt(each.assert_has_calls, [call.c(), call.a.b(4)], any_order=True)
for name in ("assert_foo", "asert_x", "called_once", "__len__"):
    attempt(getattr, m, name)
del m.a
attempt(getattr, m, "a")

m = Mock(side_effect=[1, KeyError("k"), DEFAULT], return_value=7, **{"x.y.return_value": 3})
for _ in range(4):
    attempt(m)
m.reset_mock(return_value=True, side_effect=True)
show(m(), m.x.y(), m.call_count)
m = Mock(wraps=Shop())
show(m.price(4), m.price.return_value, m.price(4))
attempt(getattr, m, "absent")
m = Mock(spec=Shop)
m("a", 2)
show(m, isinstance(m, Shop), m.price(1), m.assert_called_with(size=2, name="a"))
attempt(getattr, m, "absent")
attempt(setattr, Mock(spec_set=["a"]), "b", 1)
attempt(NonCallableMock())
m = Mock()
m.child, m.named, m.__len__ = Mock(), Mock(name="n"), lambda self: 3
m.child(1), m.named(2)
show(m.mock_calls, len(m))
type(m).level = PropertyMock(return_value=4)
show(m.level, hasattr(Mock(), "__len__"))

m = MagicMock()
m.__iter__.return_value = [1, 2]
m[1] = 2
with m as entered:
    show(entered, len(m), list(m), bool(m), int(m), 3 in m, m == m, m != 1, m + 1, m[0])
show(m.mock_calls, m.method_calls)
attempt(lambda: m < 1)
attempt(len, MagicMock(spec=Shop))

with patch("__main__.helper", return_value=1) as fake, patch.object(Shop, "opens"), patch.object(Shop, "rate", 5):
    show(helper(0), fake, Shop.opens(), Shop().price(1))
with patch("__main__.Shop", spec=True):
    show(Shop, Shop())
with patch("time.sleep") as fake, patch("os.getcwd", return_value="here"):
    show(time.sleep(5), os.getcwd(), fake.call_args)
with patch("builtins.print") as fake, patch("builtins.open") as opener:
    with open("name") as file:
        print(file.read())
show(fake.mock_calls, opener.mock_calls)
show(helper(0), Shop.opens(), Shop.rate)
attempt(patch.object(Shop, "absent").start)
attempt(patch("__main__.absent.name").start)
attempt(patch, "plain")
attempt(patch.object(Shop, "rate").stop)
table = {"a": 1}
with patch.dict(table, {"b": 2}, clear=True, c=3) as given:
    show(table, given)


@patch.object(Shop, "price")
@patch.dict(table, d=4)
@patch("__main__.helper")
def decorated(*args):
    show(args, table)


decorated(0)
patch.object(Shop, "rate", 0).start()
patch.stopall()
show(Shop.rate, table, decorated.__name__)

gc.collect()
gc.disable()
for make in (Mock, MagicMock):
    for use in (lambda m, x: m(x), lambda m, x: m.method(x), lambda m, x: m(x) or m.reset_mock()):
        m, argument = make(return_value=None), Shop()
        references = [weakref.ref(each) for each in (m, type(m), argument)]
        use(m, argument)
        del m, argument
        before = [each() is not None for each in references]
        gc.collect()
        show(before, [each() is not None for each in references])
with mock.patch.object(Shop, "price") as fake:
    reference = weakref.ref(fake)
del fake
show(reference() is None)
