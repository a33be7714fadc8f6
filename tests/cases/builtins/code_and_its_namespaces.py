# eval, exec and compile take buffers, code of functions, and namespaces of the program's own.
def show(*actions):
    for action in actions:
        try: print(repr(action()))
        except Exception as error: print(type(error).__name__, error)

class Echo(dict):
    def __missing__(self, key): return key
def outer():
    x = 1
    return lambda: x
def plain(a=2): return a, y
def run(source, **names):
    exec(source, names)
    return names["A"]
Function = type(plain)
show(lambda: (eval(bytearray(b"2")), eval(memoryview(b"3")), eval(compile(memoryview(b"1"), b"f", "eval"))),
     lambda: eval("abc, (lambda: xyz)()", Echo()), lambda: eval((lambda: y).__code__, {"y": 3}), lambda: eval(plain.__code__),
     lambda: eval("len", {"__builtins__": {}}), lambda: eval("(lambda: len)()", {"__builtins__": {"len": 3}}),
     lambda: run("import sys", __builtins__={}), lambda: run("class A: pass", __builtins__={}),
     lambda: run("class A: pass").__module__, lambda: exec("", []), lambda: exec("", {}, 1), lambda: eval("", []),
     lambda: compile(1, "f", "eval"), lambda: compile("", 1, "eval"), lambda: compile("", "f", 1),
     lambda: __import__(""), lambda: __import__("sys", level=-1),
     lambda: Function(plain.__code__, {"y": 4}, "other", (5,))(), lambda: Function(1, {}), lambda: Function(plain.__code__, 1),
     lambda: Function(outer().__code__, {}), lambda: Function(outer().__code__, {}, None, None, (1,)),
     lambda: Function(outer().__code__, {}, None, None, (type(outer().__closure__[0])(7),))(),
     lambda: setattr(plain, "__code__", outer().__code__), lambda: setattr(plain, "__code__", (lambda a: -a).__code__), plain,
     lambda: __build_class__(lambda: None, "A", int).__mro__, lambda: __build_class__(1, "A"),
     lambda: type(iter([]))(), lambda: type(x for x in "")(), lambda: type(len)())
import builtins
builtins.__build_class__ = lambda body, name, *bases, **keywords: (name, bases, keywords)
class A(int, x=1): pass
print(A)
