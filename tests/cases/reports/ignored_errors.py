# python: 2.7+
# stderr
import weakref


class Failing(object):
    def __del__(self):
        raise ValueError("in __del__")


def generator():
    try:
        yield 1
    finally:
        raise ValueError("in finally")


def callback(reference):
    raise KeyError("in a callback")


Failing()
next(generator())
target = set()
reference = weakref.ref(target, callback)
del target
