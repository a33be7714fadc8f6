# Subclasses of built-in types, and special methods that answer oddly.
# python: 3.8+
import sys
def show(*actions):
    for action in actions:
        try: print(repr(action()))
        except Exception as error: print(type(error).__name__, error)

class Pair(tuple):
    def __init__(self, items, extra=0): pass
class Row(list):
    def __new__(cls, items, extra=0): return super().__new__(cls)
    def __add__(self, other): return NotImplemented
    def __mul__(self, other): return NotImplemented
class Kept(filter):
    def __init__(self, *arguments, extra=0): pass
class Odd(float):
    def __float__(self): return 7.0
    def __abs__(self): return NotImplemented
class Power:
    def __rpow__(self, *others): return others
class Hinted:
    def __init__(self, hint): self.hint = hint
    def __iter__(self): return iter([1])
    def __length_hint__(self): return self.hint
class Pretender:
    def __init__(self, *bases): self.__bases__ = bases
class Proxy:
    __class__ = bool
    __bool__ = None
class Module(type(sys)):
    def __getattr__(self, name): return name
class Documented(property):
    "Of the class."
class Unnamable:
    def __set_name__(self, owner, name): raise KeyError(name)
class NoError(Exception):
    def __new__(cls): return 1
def getter(self): "Of the getter."
def raising(): raise NoError
def only(a, b, /): pass
def defines():
    global defined
    def defined(): pass
    return defined.__qualname__
base, made = Pretender(), type(sys)("made")
made.__getattr__, made.__dir__ = str.upper, lambda: ["z"]
show(lambda: Pair("ab", extra=1), lambda: Row("a", extra=1), lambda: list(Kept(None, "a", extra=1)),
     lambda: Row("a") + [], lambda: Row("a") * 2, lambda: 2 * Row("a"), lambda: complex(Odd(1)), lambda: abs(Odd()),
     lambda: ((2).__pow__(3, 5), (2).__rpow__(3, 5), (2).__pow__(3, None), (2).__pow__(3, 1.0)), lambda: pow(1, Power(), 2),
     lambda: list(Hinted(1.5)), lambda: bytes(Hinted(-1)), lambda: bytearray().extend(Hinted(None)),
     lambda: (issubclass(Pretender(base), base), issubclass(base, int), isinstance(1, base)),
     lambda: super(int, Proxy()).__self_class__, lambda: super(int, "a"), lambda: bool(Proxy()),
     lambda: (Module("m").x, Module("m")), lambda: (made, made.abc, dir(made)), lambda: type(sys).__new__(type(sys)).x,
     lambda: Documented(getter).__doc__, lambda: Documented(doc="Given.").__doc__, lambda: property(getter).__name__,
     lambda: classmethod(len).__name__, lambda: delattr(Power, "__doc__"), lambda: delattr(Power, "__module__"),
     raising, lambda: only(b=1, a=2), defines, lambda: (x for x in "").throw(StopIteration(1)),
     lambda: list.__len__(1), lambda: {}.get(key=1), lambda: [].sort(1), lambda: setattr(range(1), "stop", 2))
try: type("A", (), {"x": Unnamable()})
except Exception as error: print(repr(error), getattr(error, "__notes__", None))
