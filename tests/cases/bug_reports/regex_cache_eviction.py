import gc, re, weakref

first = re.compile(r"user-0\b")
print("cached:", re.compile(r"user-0\b") is first)
refs = []
for i in range(1, 601):
    refs.append(weakref.ref(re.compile(r"user-%d\b" % i)))
print("still cached:", re.compile(r"user-0\b") is first)
print("alive:", sum(r() is not None for r in refs))
re.purge()
gc.collect()
print("after purge:", sum(r() is not None for r in refs))
