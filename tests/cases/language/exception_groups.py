# python: 3.11+
import sys
import weakref


def attempt(action):
    try:
        print(repr(action()))
    except BaseException as error:
        print(type(error).__name__, error)


def sample():
    return ExceptionGroup("all", [KeyError(1), ExceptionGroup("inner", [OSError(2), KeyError(3)]), ValueError(4)])


class Coded(ExceptionGroup):
    def __new__(cls, message, members, code):
        made = super().__new__(cls, message, members)
        made.code = code
        return made

    def derive(self, members):
        return Coded(self.message, members, self.code)


group = sample()
group.add_note("noted")
print(group, group.message, group.exceptions, sys.getsizeof(group), weakref.ref(group)() is group)
print([each.__name__ for each in ExceptionGroup.__mro__], ExceptionGroup[int], sys.getsizeof(Coded("c", [group], 1)))
print(type(BaseExceptionGroup("b", [KeyError()])), sys.getsizeof(BaseExceptionGroup("b", (SystemExit(),))))
for condition in KeyError, (OSError, ValueError), TypeError, Exception, lambda e: e.args == (3,), 5, int, callable:
    attempt(lambda: group.split(condition))
    attempt(lambda: group.subgroup(condition))
print(group.subgroup(KeyError).__notes__, Coded("c", [KeyError(), OSError()], 7).split(KeyError)[1].code)
for arguments in ("a",), (1, []), ("a", []), ("a", {KeyError()}), ("a", [KeyError]), ("a", [SystemExit()]):
    attempt(lambda: ExceptionGroup(*arguments))


def handle(raised, first, second=lambda error: None):
    try:
        raise raised
    except* KeyError as keys:
        print("keys", repr(keys), sys.exception() is keys, keys.__traceback__ is None)
        if first == "again":
            raise
        first(keys)
    except* (OSError, ValueError) as others:
        print("others", repr(others))
        second(others)
    else:
        print("never")
    finally:
        print("finally", "keys" in locals())
    return sys.exception()


def fail(error):
    raise TypeError("new")


def explicit(error):
    raise error


for raised in sample, lambda: KeyError(0), lambda: TypeError(0), lambda: ExceptionGroup("g", [KeyError(), TypeError()]):
    for first in id, fail, "again", explicit:
        attempt(lambda: handle(raised(), first))
try:
    handle(sample(), fail, fail)
except ExceptionGroup as error:
    print(repr(error), repr(error.exceptions[0].__context__))
for caught in ExceptionGroup, 5:
    try:
        try:
            raise sample()
        except* caught:
            pass
    except TypeError as error:
        print(error)
for source in ("except* A: return", "except* A: pass\n except B: pass", "except*: pass",
               "except* A:\n  for x in y: break"):
    try:
        compile("def f():\n try: pass\n " + source, "f", "exec")
    except SyntaxError as error:
        print(error.msg)
