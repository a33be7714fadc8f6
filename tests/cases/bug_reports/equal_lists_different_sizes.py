from sys import getsizeof

a = [0] * 9
b = [0 for _ in range(9)]
c = list((0,) * 9)
d = []
d += a
e = list(x for x in a)
print(a == b == c == d == e)
for label, v in zip("abcde", (a, b, c, d, e)):
    print(label, getsizeof(v))
