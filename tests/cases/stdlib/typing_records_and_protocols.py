# python: 3.8+
def show(*texts):
    for text in texts:
        try:
            print(text, "->", repr(eval(text, globals())))
        except Exception as error:
            print(text, "!!", type(error).__name__, error)


import collections.abc, sys
from typing import *

T = TypeVar("T")
class Point(NamedTuple):
    """A point."""
    x: int
    y: "Optional[Point]" = None
    def norm(self):
        return self.x
class Movie(TypedDict):
    title: str
class Rated(Movie, total=False):
    stars: "List[Movie]"
@runtime_checkable
class Closes(Protocol):
    def close(self): ...
@runtime_checkable
class Named(Protocol):
    name: str
class Quiet(Protocol[T]):
    def get(self) -> T: ...
class Measured(collections.abc.Sized, Protocol):
    pass
class File:
    def __init__(self):
        self.name = "f"
    def close(self): ...
class Explicit(Closes):
    def __init__(self, a):
        self.a = a
def define(text):
    exec(text, globals())
def find(a: "Point", b: List["File"] = None, *, c: None = 1) -> "Dict[str, 'Point']": ...

show(*r"""Point(1); Point(1).norm(); Point._fields; Point._field_defaults; Point.__annotations__; Point.__doc__; Point.__mro__
get_type_hints(Point); sys.getsizeof(Point(1)); Point.__module__; NamedTuple("P", [("a", int)])(1); NamedTuple("P", [("a", int)]).__annotations__
define("class A(NamedTuple):\n a: int = 1\n b: int"); define("class A(NamedTuple):\n a: int\n def _asdict(self): pass")
Movie(title="x"); type(Rated(title="x")); Rated.__annotations__; Rated.__total__; Rated.__mro__; sorted(Rated.__required_keys__)
Rated.__optional_keys__; get_type_hints(Rated); isinstance({}, Movie); TypedDict("D", {"a": int}, total=False).__total__; is_typeddict(Movie)
define("class B(TypedDict):\n a: NotRequired[int]\n b: Annotated[Required[int], 1]"); B.__optional_keys__; get_type_hints(B)
isinstance(File(), Closes); isinstance(1, Closes); issubclass(File, Closes); issubclass(Point, Named); isinstance(File(), Named)
isinstance(1, Named); isinstance(File(), Quiet); issubclass(File, Quiet); Closes(); Explicit(1).a; isinstance(Explicit(1), Closes)
isinstance(File(), Explicit); isinstance(File(), collections.abc.Sized); Quiet[int]; Quiet.__parameters__; runtime_checkable(File)
define("class C(File, Protocol): pass"); is_protocol(Closes); get_protocol_members(Named); isinstance(1.5, SupportsInt)
isinstance("", SupportsFloat); issubclass(int, SupportsIndex); SupportsAbs[int]; get_type_hints(find); get_type_hints(len); get_type_hints(1)
get_type_hints(File); get_type_hints(no_type_check(lambda: 1)); ForwardRef("a") == ForwardRef("a"); ForwardRef("a").__forward_arg__
define("def lost(a: 'Nowhere'): pass"); get_type_hints(lost); get_type_hints(lost, {"Nowhere": int}); get_type_hints(lost, None, {"Nowhere": str})
""".replace("\n", "; ").strip("; ").split("; "))
if sys.version_info >= (3, 11):
    class Cell(NamedTuple, Generic[T]):
        item: T
    class Bag(TypedDict, Generic[T]):
        item: T
    show("Cell[int](1)", "Cell.__bases__", "Cell.__parameters__", "Bag[int]", "Bag.__mro__")
