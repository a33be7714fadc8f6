import gc
from collections import Counter
from functools import partial

class View:
    def refresh(self, reason):
        pass

listeners = []

def census():
    gc.collect()
    return Counter(type(o).__name__ for o in gc.get_objects())

base = census()
for _ in range(300):
    listeners.append(partial(View().refresh, "changed"))
for name, n in sorted((census() - base).items()):
    if n >= 100:
        print(name, "+%d" % round(n, -2))
