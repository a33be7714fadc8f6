# not: 3.13t 3.14t
import gc
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
def plain():
    @dataclass
    class Point:
        x: int
        y: list = field(default_factory=list)
def frozen():
    @dataclass(frozen=True, order=True)
    class Point:
        x: int = 0
def generic():
    class Box(Generic[T]):
        pass

for define in plain, frozen, generic:
    define()
    gc.collect()
    define()
    print(define.__name__, gc.collect())
