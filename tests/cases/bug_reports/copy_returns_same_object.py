from copy import copy, deepcopy

samples = [(1, 2), (1, []), frozenset([1]), "text", b"raw", range(3), [1], 2.5]
for s in samples:
    print("%-16r copy:%-6s deepcopy:%s" % (s, copy(s) is s, deepcopy(s) is s))

t = (1, 2, 3)
print(tuple(t) is t, t[:] is t, t + () is t)
nan = float("nan")
print(nan == nan, [nan] == [nan], nan in [float("nan")])
