# python: 3.8+
def show(*texts):
    for text in texts:
        try:
            print(text, "->", repr(eval(text, globals())))
        except Exception as error:
            print(text, "!!", type(error).__name__, error)


import abc, collections, functools, inspect, typing
from inspect import Parameter, Signature, signature

def full(a, b: int = 1, /, c="x", *rest: str, d, e: typing.List[int] = None, **more) -> "done":
    """First.

        Indented.
    Last.
    """
def simple(a, b=2, *, c): ...
@functools.wraps(simple)
def wrapper(*args, **kwargs): ...
class Base(abc.ABC):
    def __init__(self, size, name=""): self.size = size
    def __call__(self, x): "Calls."
    @classmethod
    def make(cls, n): ...
    @staticmethod
    def check(n): ...
    @property
    def area(self): return 1
class Child(Base):
    def __call__(self, x): ...
class Shape(abc.ABC):
    @abc.abstractmethod
    def draw(self): ...
def numbers():
    yield 1
async def task(): ...
def applied(bound):
    bound.apply_defaults()
    return bound, bound.args, bound.kwargs
P, Row = Parameter, collections.namedtuple("Row", "a b")

show(*"""signature(full); signature(full).parameters["e"]; signature(simple).parameters; [str(each.kind) for each in signature(full).parameters.values()]
signature(full).parameters["rest"].kind; P.KEYWORD_ONLY.description; P.empty; signature(wrapper); signature(wrapper, follow_wrapped=False)
signature(Base); signature(Child); signature(Base(1)); signature(Base.make); signature(Base.check); signature(Base.__init__); signature(Shape); signature(Row)
signature(lambda: 1); signature(1); signature(functools.partial(simple, 1)); signature(functools.partial(simple, a=1)); signature(functools.partial(full, 1, c=2))
signature(full).bind(1, 2, 3, 4, d=5, z=6); applied(signature(full).bind(1, d=2)); signature(simple).bind(1, c=3).arguments
signature(simple).bind(); signature(simple).bind(1); signature(simple).bind(1, 2); signature(simple).bind(1, 2, 3); signature(simple).bind(1, a=1); signature(simple).bind(1, c=1, z=1)
signature(full).bind(a=1, d=1); signature(simple).bind_partial(b=1).kwargs; signature(simple) == signature(wrapper); signature(simple).replace(return_annotation=int)
P("a", P.VAR_POSITIONAL, default=1); P("1", 1); P("a", 9); P("a", 1).replace(default=2); Signature([P("a", 3), P("b", 1)]); Signature([P("a", 1, default=1), P("b", 1)])
Signature([P("a", 1), P("a", 1)]); signature(full).format(max_width=20); inspect.getfullargspec(full); inspect.getfullargspec(Base(1).__call__)
inspect.getcallargs(simple, 1, c=2); inspect.getargs(full.__code__); inspect.getdoc(full); inspect.getdoc(Child.__call__)
inspect.unwrap(wrapper) is simple; inspect.isabstract(Shape); inspect.isabstract(Base); type(inspect.getattr_static(Base(1), "area")); inspect.getattr_static(Base(1), "size")
inspect.getattr_static(Base, "nothing"); [name for name, _ in inspect.getmembers(Base, inspect.isfunction)]; inspect.getmro(Child); inspect.get_annotations(full)
inspect.isgeneratorfunction(functools.partial(numbers)); inspect.iscoroutinefunction(task); inspect.isawaitable(numbers()); inspect.getgeneratorstate(numbers())
inspect.getgeneratorlocals(1); inspect.isdatadescriptor(Base.area); inspect.ismethoddescriptor(str.join); inspect.getmodule(simple).__name__; inspect.CORO_CLOSED
""".replace("\n", "; ").strip("; ").split("; "))
