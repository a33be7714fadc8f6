from __future__ import annotations


def f(a: List[ int ], b: 'quoted', c: Dict[str,(int)], d: Callable[[int,...],None], e: A|B&C, g: (1+2)*-3**4,
      h: Literal["it's", b"x", 0x10, 1e3], i: x.y.z[1:2, ::3], j: Tuple[()], k: (a, b), m: f(1, *r, k=2, **w),
      n: lambda x, y=1, *z, w: x if y else not z, o: [x for x in y if z], p: {1: 2, **q}, r: a < b is not c or d and e,
      s: Tuple[int,], t: {1, 2}, u: (2 ** 3) ** 4 - (5 - 6)) -> ...: pass


class Holder:
    __private: __Kind = 1
    plain: Holder


top: Missing
for name, text in f.__annotations__.items():
    print(name, text)
print(Holder.__annotations__, __annotations__, [name for name in globals() if "annot" in name])
