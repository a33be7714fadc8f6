# python: 3.12+
def show(*texts):
    for text in texts:
        try:
            print(text, "->", repr(eval(text, globals())))
        except Exception as error:
            print(text, "!!", type(error).__name__, error)


import gc, sys, typing

type Table[K: int, *V, **P] = dict[K, Later]
type Plain = int | None
class Later[T: (int, str)]:
    pass
def first[T](items: list[T]) -> T: ...
K, V, P = Table.__type_params__

show(*"""Table; Table.__value__; Table.__parameters__; Table[int, str]; Table.__module__; Plain | str; Plain[int]; K; V; P
K.__bound__; K.__constraints__; K.__infer_variance__; K.__covariant__; K.__module__; K.__default__; P.args; type(K); type(Table)
[sys.getsizeof(each) for each in (K, V, P, Table, P.args)]; [type(each).__name__ for each in gc.get_referents(K)]
setattr(K, "__name__", 1); setattr(Table, "x", 1); Later.__orig_bases__; Later.__mro__; Later[int]; Later[int]().__orig_class__
Later.__type_params__[0].__constraints__; hasattr(Later, "__slots__"); typing.get_type_hints(first); K.evaluate_bound(1)
typing.TypeVar("T", int, str).evaluate_constraints(4); [*Table]; typing.TypeVar(1); typing.TypeVar("T", bound=(1,))
typing.TypeVar("T", covariant=True, infer_variance=True); typing.TypeVarTuple("Ts"); sentinel("NONE") | int
""".replace("\n", "; ").strip("; ").split("; "))
