def show(*texts):
    for text in texts:
        try:
            print(text, "->", repr(eval(text, globals())))
        except Exception as error:
            print(text, "!!", type(error).__name__, error)


import collections.abc, copy, typing
from typing import *

T, K = TypeVar("T"), TypeVar("K", int, str)
class Box(Generic[T]):
    def __init__(self, item=None):
        self.item = item
class Pair(Box[int], Generic[K, T]):
    pass
class Numbers(List[int]):
    pass

show(*"""List; List[int]; Dict[str, List[int]]; Tuple[()]; Tuple[int, ...]; Tuple[int, str]; Callable[[int, str], None]
Callable[..., int]; Callable[[], T][int]; Callable[int]; Optional[int]; Union[int, str, int]; Union[int]; Union[None, int]
Union[int, Union[str, None]]; Union[int, str] == Union[str, int]; Union[()]; Optional[int, str]; List[int, str]; Dict[int]
List[int][str]; Dict[T, K][int, str]; Dict[T, List[T]][bytes]; Dict[T, K][int]; Optional[T][str]; List["Box"]; List["1 +"]
List[None]; List[1]; List[(1, 2),]; List[int] is List[int]; List[int] == List[str]; List(); List[int](); DefaultDict(list)
Type[Box]; Sized[int]; Iterator[int]; Generator[int, None, None]; Generator[int]; Awaitable[int]
AbstractSet[int]; Deque[int]; Counter[str]; Mapping[str, Any]; Any; Any[int]; Any(); isinstance(1, Any); NoReturn
ClassVar[int]; List[ClassVar[int]]; List[Generic]; List[Optional]; Optional(); isinstance(1, Optional)
isinstance([], List); isinstance([], List[int]); issubclass(list, Sequence); issubclass(List, Sequence); isinstance(len, Callable)
isinstance(1, Union[int, str]); T; K.__constraints__; TypeVar("C", covariant=True); TypeVar("B", bound="Box").__bound__
TypeVar("X", int); TypeVar("X", covariant=True, contravariant=True); T.__name__; T.__module__; AnyStr; AnyStr.__module__
T | None; List[int] | None; None | List[int]; Box[int]; Box[int]().__orig_class__; Box[int, str]; Box[T][str]; Box[int].__origin__
Pair.__parameters__; Pair.__orig_bases__; Pair.__mro__; Pair[int, str].__args__; Numbers.__mro__; Numbers[int]; Numbers([1])
Generic[int]; Generic[T, T]; Generic[()]; Generic[T][int]; type("A", (Generic,), {}); List[int].__name__; List[int].append
type(List).__name__; type(List[int]).__name__; type(Callable).__name__; type(Optional).__name__; type(Optional[int]).__name__
get_origin(List[int]); get_origin(List); get_origin(int); get_origin(Optional[int]); get_args(Callable[[int], str]); get_args(int)
Literal[1, "a", True]; Literal[1] == Literal[True]; Literal[Literal[1], 2, 1]; Literal[[]]; Final[int]; ClassVar[Final[int]]
Annotated[int, "m"]; Annotated[Annotated[T, 1], 2][str]; Annotated[int]; get_args(Annotated[int, 1]); Annotated[int, 1]("5")
NewType("Id", int)(5); NewType("Id", int).__supertype__; NewType("Id", int).__name__; cast(int, "a"); IO[str]; TextIO; BinaryIO.__mro__
copy.copy(List[int]) == List[int]; copy.deepcopy(T) is T; {List[int]: 1}[List[int]]; TYPE_CHECKING; overload(show)()
list[T][int]; dict[T, list[K]][int, str]; list[int][int]; list[T][int, str]; list[T].__parameters__; List[list[T]][int]; list[List[T]][int]
list[int] == list[int]; list[len]; list[None]; isinstance(list[int], type); issubclass(list, list[int]); copy.deepcopy(list[int])
(int | list[T])[str]; (int | None).__args__; int | "a"; (int | str) | "a"; (int | str) == Union[str, int]; get_origin(int | str)
isinstance(1, int | list[int]); Optional[int | str]; Optional[list[int]]; Self; Never[int]; TypeGuard[int]; Required[int]
""".replace("\n", "; ").strip("; ").split("; "))
