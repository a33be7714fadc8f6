def show(*texts):
    for text in texts:
        try:
            print(text, "->", repr(eval(text, globals())))
        except Exception as error:
            print(text, "!!", type(error).__name__, error)


import abc, collections, copy, dataclasses, inspect, sys
from dataclasses import *
from typing import ClassVar, List, Optional

@dataclass(order=True)
class Item:
    name: str
    tags: List[str] = field(default_factory=list, compare=False, metadata={"a": 1})
    price: Optional[float] = None
    made: "ClassVar[int]" = 0
    scale: InitVar[int] = 1
    total: int = field(init=False, repr=False, default=0)
    def __post_init__(self, scale):
        self.total = scale
@dataclass(frozen=True)
class Key:
    a: int
    b: tuple = ()
@dataclass
class Nest:
    item: object
Row = collections.namedtuple("Row", "key")
loop = Nest(None)
loop.item = [loop]
def define(text):
    scope = dict(globals())
    exec(text, scope)
    return scope["A"]

show(*r"""Item("a"); Item("a", scale=3).total; Item("a") < Item("b"); Item("a") == 1; Item("a") < 1; Item(); hash(Item("a")); loop
Item.__doc__; Key.__doc__; inspect.signature(Item); list(vars(Key)); Key.__dataclass_params__; Key.__init__.__qualname__
Key.__eq__.__name__; Key.__repr__.__qualname__; Key.__init__.__defaults__; Item.__init__.__code__.co_varnames; Key.__init__.__module__
[each.name for each in fields(Item)]; list(Item.__dataclass_fields__); fields(Item)[1].metadata; fields(Key)[0].metadata; fields(1)
fields(Key)[0].default is MISSING; sys.getsizeof(fields(Key)[0]); field(default=1, default_factory=2); repr(fields(Key)[1]).split(",")[:3]
hash(Key(1)) == hash((1, ())); setattr(Key(1), "a", 2); delattr(Key(1), "z"); copy.deepcopy(Key(1)); Key.__match_args__
asdict(Nest({"k": [Key(1), Row(Key(2))]})); astuple(Nest((Key(1), {1: {2}}))); asdict(Key(1), dict_factory=list); asdict(Key)
sys.getsizeof(asdict(Nest(list(range(9))))["item"]); sys.getsizeof(astuple(Nest(list(range(9))))[0]); sys.getsizeof(asdict(Item("a")))
asdict(Nest(collections.defaultdict(list, a=[Key(1)]))); replace(Key(1), a=2); replace(Item("a"), total=1); replace(Key(1), z=1); replace(1)
is_dataclass(Key); is_dataclass(Key(1)); is_dataclass(1); make_dataclass("M", ["a", ("b", int), ("c", int, 3)])(1, 2); make_dataclass("M", ["a"])
make_dataclass("M", ["a"]).__doc__; make_dataclass("M", ["if"]); make_dataclass("M", ["a", "a"]); make_dataclass("M", [(1, 2, 3, 4)])
make_dataclass("M", ["c"], bases=(Nest,))(1, 2); make_dataclass("M", [], slots=True).__slots__; dataclass(order=True, eq=False)(type("A", (), {}))
define("@dataclass\nclass A:\n a: int = 1\n b: int"); define("@dataclass\nclass A:\n a: list = []"); define("@dataclass\nclass A:\n a = field()")
define("@dataclass\nclass A(Key):\n pass"); define("@dataclass(frozen=True)\nclass A(Nest):\n pass")
define("@dataclass(order=True)\nclass A:\n def __lt__(s, o): pass"); define("@dataclass(unsafe_hash=True)\nclass A:\n def __hash__(s): pass")
define("@dataclass(frozen=True)\nclass A:\n def __setattr__(s): pass"); define("@dataclass\nclass A:\n self: int")(1)
define("@dataclass\nclass A:\n a: int = 1\n _: KW_ONLY\n b: int").__doc__; define("@dataclass(kw_only=True)\nclass A:\n a: int")(1)
define("@dataclass\nclass A(Exception):\n code: int")(4); define("@dataclass(slots=True, frozen=True)\nclass A:\n a: int = 1")().__getstate__()
list(vars(define("@dataclass(slots=True, weakref_slot=True)\nclass A:\n a: int"))); define("@dataclass(slots=True)\nclass A:\n a: int = field(doc='d')").__slots__
define("@dataclass\nclass A(abc.ABC):\n @abc.abstractmethod\n def f(s): pass").__abstractmethods__; define("@dataclass(init=False)\nclass A:\n a: int").__doc__
""".replace("\n", "; ").strip("; ").split("; "))
