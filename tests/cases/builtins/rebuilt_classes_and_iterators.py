# A class gets new bases, a closure new cells, and an iterator a copy.
# python: 3.8+
import copy
def show(*actions):
    for action in actions:
        try: print(repr(action()))
        except Exception as error: print(type(error).__name__, error)

class Old: pass
class New:
    def __len__(self): return 2
class Middle(Old): pass
class Leaf(Middle): pass
class Dropping(type):
    def __new__(cls, name, bases, names): return super().__new__(cls, name, bases, {})
def drops_cell():
    class A(metaclass=Dropping):
        def method(self): return __class__
def counts():
    count = 1
    def add():
        nonlocal count
        count += 1
    exec(add.__code__, {}, closure=add.__closure__)
    return count
def copied(iterator):
    next(iterator)
    return list(copy.deepcopy(iterator)), list(iterator)
leaf, gaps = Leaf(), memoryview(b"abcd")[::2]
show(*[lambda bases=bases: setattr(Middle, "__bases__", bases) for bases in ((), [New], (1,), (Leaf,), (New, New), (New, Old))],
     lambda: (Leaf.__mro__, len(leaf), New.__subclasses__(), Middle.__base__),
     lambda: setattr(Middle, "__bases__", (Old,)), lambda: len(leaf), New.__subclasses__, drops_cell,
     lambda: property(len).__get__("abc", 1), lambda: __builtins__.len is len,
     lambda: b"".join([gaps]), lambda: b"" + gaps, lambda: b"".find(gaps), lambda: str(gaps, "ascii"),
     lambda: (BlockingIOError(1, "a", 3).characters_written, str(BlockingIOError(1, "a", 3))))
show(*[lambda each=each: copied(each) for each in (iter([1, 2]), iter((1, 2)), reversed([1, 2]), reversed("ab"), enumerate([3, 4], 1),
                                                   zip([1, 2], (3, 4)), map(abs, [1, -2]), filter(None, [1, 0, 2]))])
import sys
if sys.version_info >= (3, 11):
    show(counts, lambda: exec("", closure=()), lambda: exec(counts.__code__, closure=()))
