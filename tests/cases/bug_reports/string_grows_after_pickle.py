import pickle
from sys import getsizeof

def build():
    return "".join(["gr\xfc\xdfe "] * 50)

s = build()
print("fresh", getsizeof(s))
s.encode("utf-8")
print("after encode", getsizeof(s))
pickle.dumps(s)
print("after pickle", getsizeof(s))
print("equal string", getsizeof(build()))
