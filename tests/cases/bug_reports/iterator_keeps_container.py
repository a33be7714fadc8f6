import weakref

class Table(dict):
    pass

t = Table(a=1, b=2)
ref = weakref.ref(t)
keys = t.keys()
del t
print("view:", ref() is not None)
it = iter(keys)
del keys
print("iterator:", next(it), ref() is not None)
print("exhausted:", list(it), ref() is not None)
