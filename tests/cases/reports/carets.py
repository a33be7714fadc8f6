# coding: utf-8
# python: 2.6+
# also: 3.11.4 3.11.6 3.12.0 3.12.3 3.12.7 3.13.0
# stderr
import sys


def show(function):
    try:
        function()
    except Exception:
        sys.excepthook(*sys.exc_info())


def fail(*arguments, **keywords):
    raise ValueError("no")


class Box(object):
    def same(self, *arguments):
        return self

    def fail(self, *arguments, **keywords):
        result = fail(1,
                      2)


@show
def operators():
    zero = 0
    return 1 + (2 // zero) * 3


show(lambda: (1)+("a"))
show(lambda: ("字", {"a": {}}["a"] [ "b" ]))
show(lambda: -"a" if True else 0)
show(lambda: [item.missing for item in [1]])
show(lambda: list(1 < item < 3 + item for item in ["a"]))


@show
def chained():
    (Box()
        .same(1)
        .fail(2,
              3))


@show
def keywords():
    (Box()
        .fail(a=2))


@show
def attribute():
    value = (Box()
             .same()
             .nothing)


@show
def long_call():
    print(fail(
        1,
        2,
        3,
        4,
        5,
    ))


@show
def long_sum():
    return (1 +
            2 +
            3
            +
            "a")


@show
def stored():
    box, (first, second) = Box(), [1]


@show
def stored_item():
    ()[0] = 1


@show
def augmented():
    counts = {}
    counts["a"] += 1


@show
def augmented_operation():
    total = 0
    total += "a"  # a comment


@show
def loop():
    for item in len("a"):
        pass


@show
def loop_turn():
    for item in (fail() for _ in "a"):
        pass


@show
def asserted():
    assert 1 > 2 and True, "why"


@show
def deleted():
    del {}["a"], {}["b"]


@show
def decorated():
    @fail
    @staticmethod
    def inner():
        pass


@show
def derived():
    class Derived(bool):
        pass


class Leaving(object):
    def __enter__(self):
        pass

    def __exit__(self, *details):
        return fail()

    def __bool__(self):
        if True: return fail()

    __nonzero__ = __bool__


@show
def leaving():
    with Leaving() as left:
        first = 1
        second = 2


@show
def tested():
    if Leaving() and 1:
        pass


def descend(depth):
    return descend(depth - 1) if depth else fail()


show(lambda: descend(3))
show(lambda: descend(8))
show(lambda: eval("1 / 0"))
fail()
