import weakref
from sys import getsizeof

class A:
    __slots__ = ['value']

class B:
    __slots__ = ['value', '__weakref__']

for k in A, B:
    o = k()
    try:
        print(k.__name__, getsizeof(o), weakref.ref(o)() is o)
    except TypeError as err:
        print(k.__name__, getsizeof(o), err)
