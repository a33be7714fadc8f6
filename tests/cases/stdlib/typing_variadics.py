# python: 3.11+
def show(*texts):
    for text in texts:
        try:
            print(text, "->", repr(eval(text, globals())))
        except Exception as error:
            print(text, "!!", type(error).__name__, error)


import sys
from typing import *

T, P, Ts = TypeVar("T"), ParamSpec("P"), TypeVarTuple("Ts")
class Array(Generic[T, *Ts]):
    pass
class Hook(Generic[P, T]):
    pass

show(*"""P; Ts; P.args; P.kwargs == P.kwargs; P.__bound__; Callable[P, T]; Callable[P, T][[int, str], None]; Callable[P, T][..., int]
Callable[Concatenate[int, P], T][[str], int]; Concatenate[int, str]; Hook[[int], str]; Hook[..., str]; Hook[int]; Hook[P, T][[], int]
Array[int]; Array[int, str, bytes]; Array[()]; Array.__parameters__; Array.__orig_bases__; Tuple[*Ts][int, str]; Tuple[*Ts][()]
tuple[T, *Ts][int, str, str]; tuple[*Ts, T][*tuple[int, ...]]; Tuple[T, *Ts, T][*tuple[int, str]]; [*tuple[int]]; Unpack[Ts]
List[T][*Ts]; Callable[[*Ts], T][int, str, None]; sys.getsizeof(T); sys.getsizeof(P); sys.getsizeof(Ts); sys.getsizeof(int | str)
TypeVar("D", default=int).__default__; T.has_default(); Dict[T, TypeVar("D", default=int)][str]; NoDefault; get_origin(P.args)
Generic[TypeVar("D", default=int), T]; assert_never(1); assert_type(1, str); NewType("Id", int); NewType("Id", int) | None
TypeAliasType("A", list[T], type_params=(T,))[int]; TypeAliasType("A", int).__value__; TypeAliasType("A", int)[int]
""".replace("\n", "; ").strip("; ").split("; "))

@overload
def twice(x: int) -> int: ...
@overload
def twice(x: str) -> str: ...
@final
def twice(x): return x * 2
show("len(get_overloads(twice))", "twice.__final__", "dataclass_transform(order_default=True)(twice).__dataclass_transform__")
