import contextlib, io, weakref

opened = weakref.WeakSet()

def source(n):
    f = io.StringIO("line %d" % n)
    opened.add(f)
    return f

with contextlib.ExitStack() as stack:
    for n in range(100):
        stack.enter_context(source(n)).read()
    print("inside", len(opened))
print("outside", len(opened))
