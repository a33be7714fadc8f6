def show(*texts):
    for text in texts:
        try:
            print(text, "->", repr(eval(text, globals())))
        except Exception as error:
            print(text, "!!", type(error).__name__, error)


import inspect, types

class Meta(type):
    def __new__(metaclass, name, bases, namespace, **options):
        return super().__new__(metaclass, name, bases, dict(namespace, **options))
    def __init__(cls, *arguments, **options):
        pass
    def __getattr__(cls, name):
        if name == "size":
            return "of the class"
        raise AttributeError(name)
class Thing(metaclass=Meta):
    @types.DynamicClassAttribute
    def size(self):
        return 3
class Stand:
    def __mro_entries__(self, bases):
        return (dict,)
class Defaults(dict):
    def __missing__(self, name):
        return name.upper()
@types.coroutine
def pause():
    return (yield "paused")
async def task():
    return await pause()
def adder(n):
    return lambda x=1: x + n
def replaced():
    return 1
replaced.__code__ = (lambda: 2).__code__
running = task()
F, code = types.FunctionType, adder(1).__code__

show(*"""types.new_class("A", (), {"metaclass": Meta, "k": 1}, lambda namespace: namespace.update(a=2)).k; types.new_class("A"); types.new_class("A", (Stand(),)).__mro__
types.prepare_class("A", (Thing,)); types.resolve_bases((int, Stand())); types.get_original_bases(Thing); Thing().size; Thing.size; setattr(Thing(), "size", 1)
running.send(None); running.send(5); inspect.isawaitable(pause()); types.coroutine(1); F(code, {}, "named", (5,), adder(2).__closure__)(); F(code, {})
F(code, {}, None, None, ()); F(code, {}, None, None, (1,)); F(code, {}, 1); F((lambda: anything).__code__, Defaults())(); replaced(); setattr(replaced, "__code__", code)
types.CellType(1).cell_contents; types.MethodType(adder, 4)()(); types.SimpleNamespace({"a": 1}, b=2); types.SimpleNamespace(a=1).__replace__(b=2)
types.MappingProxyType({1: 2})[1]; types.ModuleType("m").__annotations__
""".replace("\n", "; ").strip("; ").split("; "))
