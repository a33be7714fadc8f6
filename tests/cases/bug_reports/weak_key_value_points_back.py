import gc
from weakref import WeakKeyDictionary

class Model: pass

class State:
    def __init__(self, owner):
        self.owner = owner

states = WeakKeyDictionary()
for i in range(10):
    m = Model()
    states[m] = State(m if i % 2 else None)
del m
gc.collect()
print("expected 0, got", len(states))
