# python: 3.14+
def show(*texts):
    for text in texts:
        try:
            print(text, "->", repr(eval(text, globals())))
        except Exception as error:
            print(text, "!!", type(error).__name__, error)


import dataclasses, functools, inspect, sys, typing
from annotationlib import *
from typing import Callable, List, Optional

count: int = 0
def link(a: Missing, b: list[Missing] = None, *c: Missing | int, d: Optional[Missing.part]) -> int: ...
def odd(a: (x + 1) * -y ** 2, b: f(1, k=[z]), c: t[1:2, ...], d: "text", e: Callable[[A], B], g: (a, b), *h: *Ts): ...
def outer():
    def inner(a: soon, b: list[soon]): ...
    found = get_annotations(inner, format=Format.FORWARDREF)
    soon = str
    return found["a"].evaluate(), found["b"].__args__[0].evaluate()

@dataclasses.dataclass
class Node:
    value: int
    next: Node | None = None
    children: List[Node] = dataclasses.field(default_factory=list)
    total: typing.ClassVar[Node] = 0
@dataclasses.dataclass(slots=True, frozen=True)
class Leaf:
    parent: Optional[Leaf]
class Link(typing.NamedTuple):
    next: Link | None
class Tree(typing.TypedDict):
    left: typing.NotRequired[Tree]
class Methods:
    @classmethod
    def make(cls) -> Methods: ...
    @staticmethod
    def check(a: int): ...
type Alias = list[Unknown]

def texts(owner):
    found = get_annotations(owner, format=Format.FORWARDREF)
    return {name: hint.evaluate(format=Format.STRING) if isinstance(hint, ForwardRef) else type(hint) for name, hint in found.items()}

show(*"""get_annotations(link); get_annotations(link, format=Format.STRING); get_annotations(odd, format=Format.STRING); texts(link); texts(odd)
outer(); Node(1, Node(2)); [field.type for field in dataclasses.fields(Node)]; Node.__doc__; typing.get_type_hints(Node)
Node.__init__.__annotations__; dataclasses.fields(Node)[1].type.evaluate(); Leaf(None); dataclasses.fields(Leaf)[0].type; Leaf.__doc__
Link(None); Link.__annotations__; Tree.__optional_keys__; Tree.__annotations__; get_annotations(Tree, format=Format.STRING)
vars(Methods)["make"].__annotations__; vars(Methods)["check"].__annotate__(1); __import__("__main__").__annotations__
call_evaluate_function(Alias.evaluate_value, Format.STRING); call_evaluate_function(Alias.evaluate_value, Format.FORWARDREF)
ForwardRef("int").evaluate(); ForwardRef("gone").evaluate(); ForwardRef("list[gone]").evaluate(format=Format.FORWARDREF); ForwardRef(1)
ForwardRef("a", module="m") | None; ForwardRef("a") == ForwardRef("a"); list(Format); type_repr(len); annotations_to_string({"a": Node})
get_annotations(1); get_annotations(int); get_annotations(link, format=2); get_annotations(link, format=9); get_annotations(lambda: 1)
inspect.signature(link, annotation_format=Format.STRING); typing.get_type_hints(link, format=Format.STRING)
typing.evaluate_forward_ref(ForwardRef("List['int']"), globals=globals()); sys.getsizeof(ForwardRef("a"))
get_annotations(functools.wraps(link)(lambda: 1), format=Format.STRING)
""".replace("\n", "; ").strip("; ").split("; "))
