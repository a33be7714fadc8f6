# python: 3.8+
import gc
import sys


def seen(value):
    print("evaluated", value)
    return value


def signature(a: seen(1), /, b: seen(2) = 0, *c: seen(3), d: seen(4), **e: seen(5)) -> seen(6): pass
print("defined")
print(signature.__annotations__, signature.__annotations__ is signature.__annotations__)
print(sorted(type(each).__name__ for each in gc.get_referents(lambda: 0) if type(each) is tuple))


class Spy(type):
    def __new__(metaclass, name, bases, namespace):
        print(list(namespace))
        return super().__new__(metaclass, name, bases, namespace)


class Record(metaclass=Spy):
    Kind = str
    first: Kind
    if len(sys.argv) > 5:
        never: seen("never")
    for _ in range(2):
        looped: seen("looped") = 1
    (bracketed): seen("bracketed") = 2

    def method(self, other: Kind) -> "Record": pass
    Kind = bytes


print(sorted(name for name in vars(Record) if "annot" in name))
print(Record.__annotations__, Record.method.__annotations__)
print(sorted(name for name in vars(Record) if "annot" in name))


def enclosing():
    Local = [1]

    def inner(x: Local):
        y: Local = 1
        return y

    class Inner:
        z: Local
    print(sys.getrefcount(Local), inner.__code__.co_freevars)
    Local = [2]
    return inner, Inner


print([each.__annotations__ for each in enclosing()])
value: seen("module") = 5
seen([]).__class__: seen("attribute")
print([name for name in globals() if "annot" in name])
signature.__annotations__ = {"replaced": 1}
print(signature.__annotations__, getattr(signature, "__annotate__", "none"))
if sys.version_info >= (3, 14):
    print(__annotate__(1), Record.__annotate__.__qualname__, enclosing()[0].__annotate__(2))
    for action in (lambda: __annotate__(3), lambda: setattr(signature, "__annotate__", 5),
                   lambda: (setattr(signature, "__annotate__", lambda form: 5), signature.__annotations__),
                   lambda: (setattr(Record, "__annotate__", lambda form: {"new": form}), Record.__annotations__),
                   lambda: (setattr(Record, "__annotations__", {}), Record.__annotate__),
                   lambda: exec("def f(x: Missing): pass\nf.__annotations__", {}),
                   lambda: exec("def f(x: (y := 1)): pass"), lambda: int.__annotate__):
        try:
            print(action())
        except Exception as error:
            print(type(error).__name__, getattr(error, "msg", error))
