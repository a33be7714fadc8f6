# python: 3.12+
import sys


def seen(value):
    print("evaluated", value)
    return value


def first[T: seen(int), *Rest, **Call](item: T, /, other=seen("default"), *, key=seen("key")) -> T:
    return T, item, other, key


print(first(1), first.__type_params__, first.__qualname__, first.__annotations__)
print(first.__type_params__[0].__bound__, "T" in globals())


class Outer[T](seen(dict), metaclass=type):
    Kind = str
    type Alias[U: (Kind, bytes)] = tuple[T, U, Kind]

    class Inner[V](Kind):
        pass

    def method[W](self, value: Kind) -> W:
        return T, W, __class__.__name__

    Kind = float


print(Outer.__type_params__, Outer.__orig_bases__, Outer().method(1), Outer.method.__annotations__)
print(Outer.Alias, Outer.Alias.__value__, Outer.Alias.__type_params__[0].__constraints__, Outer.Inner.__qualname__)
print(Outer.Inner.__bases__, Outer.method.__qualname__, seen.__type_params__, int.__type_params__)
type Later = seen(Missing)
type = "still a name"
Missing = 5
print(Later.__name__, Later.__value__, type)
for source in ("def f[T, T](): pass", "def f[*T: int](): pass", "def f[**T: (a, b)](): pass", "def f[](): pass",
               "type A = (x := 1)", "def f[T: (yield)](): pass", "class A[T]((yield)): pass", "def f[T = int, U](): pass",
               "def f[T]():\n nonlocal T", "def f[T = int, *U = *a](): pass"):
    try:
        compile(source, "f", "exec")
    except SyntaxError as error:
        print(error.msg)
