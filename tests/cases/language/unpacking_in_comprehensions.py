# python: 3.15+
import sys

rows = [[1, 2, 3], (4,), range(5, 12)]
flat = [*row for row in rows]
print(flat, sys.getsizeof(flat), {*row for row in rows}, list(*row for row in rows))
print({**each for each in ({"a": 1}, {"a": 2, "b": 3})})
