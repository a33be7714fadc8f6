# python: 3.8+
import gc

class Positive:
    def __init__(self):
        self.values = {}
    def __get__(self, obj, owner=None, /):
        return self if obj is None else self.values[obj]
    def __set__(self, obj, value):
        self.values[obj] = abs(value)

class Account:
    balance = Positive()

for n in range(100):
    Account().balance = n
gc.collect()
print(f"{len(Account.balance.values)=}")
